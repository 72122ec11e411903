"""Times the window: `python -m tools.benchmark [menus | ranks | blast | editor | MAP]...`, on a display.

It plays in the real window by sending signals, and times each frame until the driver has finished drawing.
"""

import os
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from random import Random
from statistics import fmean, median, quantiles
from time import perf_counter, sleep

import esper
from rich.console import Console
from rich.table import Table

from components.blast.arena import FLOOR
from components.blast.game import Game
from components.blast.scene import Stage
from components.blast.things import Bomb
from components.blast.view import Phase
from components.frontline.board import Hex
from components.frontline.scene import Ground, Knowledge, Preview
from components.input import Action, Hotspots, Signal
from components.link import Link
from components.match import Options
from components.overlays import OVERLAYS
from components.ranks.scene import Knowledge as RanksKnowledge
from components.scene import Camera
from components.settings import Settings
from game.app import App
from game.display import open_window
from game.frontline.hud.layout import layout
from game.modes import find_mode
from game.session import Session
from systems.blast.rounds import begin_round
from systems.blast.rules.layout import with_cell
from systems.frontline.rules.hexes import distance
from systems.scene.camera import ZOOMS, to_window
from systems.scene.frontline.layout import centre
from systems.scene.frontline.planning import may_order
from systems.scene.ranks.knowing import may_move, squares_open_to
from systems.scene.ranks.layout import centre as square_centre
from systems.world import the
from tools.benchmark_editor import editing

WINDOW = 1280, 720
FRAME = 1 / 60
ROUNDS = 4


class Player:
    """Each step of `script` pushes some signals, and names the activity that the next frame is charged to."""

    def __init__(self, app: App) -> None:
        self._app = app

    def _send(self, *signals: Signal) -> None:
        self._app.input.signals.extend(signals)

    def _tap(self, name: str, activity: str, x: float = 0, y: float = 0, frames: int = 4) -> Iterator[str]:
        self._send(Signal("press", name, x, y), Signal("release", name, x, y))
        yield from [activity] * frames

    def _click(self, name: str, value: object, activity: str) -> Iterator[str]:
        """On the button that gives an action, and then wait for whatever it opens to fill in."""
        spots = (spot for _entity, panel in esper.get_component(Hotspots) for spot in panel.spots)
        x, y, width, height = next(spot.rect for spot in spots if spot.action == Action(name, value))
        yield from self._tap("mouse_left", activity, x + width / 2, y + height / 2, frames=30)


class Browser(Player):
    def script(self) -> Iterator[str]:
        yield from ["settling"] * 30
        for mode, (name, value) in (("frontline", ("map", "large")), ("ranks", ("rule", ("army", "duel")))):
            yield from self._click("lobby", mode, "opening set-up")
            yield from self._click(name, value, "choosing")
            yield from self._click("start", None, "starting a match")
            yield from self._click("page", "pause", "menus")
            yield from self._click("page", "save", "menus")
            yield from self._click("save", None, "saving")
            yield from self._click("title", None, "back to the title")


class RanksPlayer(Player):
    def script(self) -> Iterator[str]:
        yield from ["settling"] * 60
        for key in ("F", "M", "F", "ENTER"):
            yield from self._tap(key, "setting up")
        known, random = the(RanksKnowledge), Random(1)
        while known.view.round < 40 and not known.view.outcome:
            if not (may_move(known) and the(Link).caught_up):
                yield "moves and fights"
                continue
            own = (piece for piece in known.view.pieces if piece.seat == known.view.seat)
            moves = [(piece.square, square) for piece in own for square in squares_open_to(known, piece)]
            for square in max(random.choices(moves, k=4), key=lambda move: move[1]):
                yield from self._tap(
                    "mouse_left", "picking", *to_window(the(Camera), self._app.viewport, *square_centre(square))
                )


class FrontlinePlayer(Player):
    def script(self) -> Iterator[str]:
        yield from ["settling"] * 60
        for key in ("RIGHT", "DOWN", "LEFT", "UP"):
            self._send(Signal("press", key))
            yield from ["scrolling"] * 60
            self._send(Signal("release", key))
        minimap = layout(self._app.viewport).minimap
        for key in ["MINUS"] * 3 + ["EQUAL"] * (len(ZOOMS) - 1) + ["MINUS"] * 2:
            yield from self._tap(key, "zooming")
            for share in (0.3, 0.7):
                yield from self._tap(
                    "mouse_left", "minimap jumps", minimap.x + minimap.width * share, minimap.y + minimap.height * share
                )
        yield from self._tap("C", "minimap jumps", frames=30)
        for key in [*(overlay.key for overlay in OVERLAYS.values()), "T", "L", "ESCAPE"]:
            yield from self._tap(key, "overlays and menus")
            yield from self._tap(key, "overlays and menus")
        for _round in range(ROUNDS):
            yield from self._turn()

    def _turn(self) -> Iterator[str]:
        for _mech in the(Preview).awaiting:
            known, places = the(Knowledge), sorted(the(Preview).paths)
            for place in places[::5]:
                self._send(Signal("move", "", *self._window(place)))
                yield "hovering"
            goal = next(
                (unit.hex for unit in known.view.units if unit.seat != known.view.seat), known.briefing.board.starts[1]
            )
            if places:
                yield from self._tap(
                    "mouse_left", "planning", *self._window(min(places, key=lambda place: distance(place, goal)))
                )
            for key in ("G", "F", "SPACE"):
                yield from self._tap(key, "moving and firing")
            while not the(Link).caught_up:
                yield "moving and firing"
            yield from self._tap("TAB", "planning", frames=20)
        if not the(Knowledge).view.outcome:
            yield from self._tap("ENTER", "the bot's turn")
        while not (the(Knowledge).view.outcome or (may_order(the(Knowledge)) and the(Link).caught_up)):
            yield "the bot's turn"
        yield from ["the bot's turn"] * 20

    def _window(self, place: Hex) -> tuple[float, float]:
        return to_window(the(Camera), self._app.viewport, *centre(the(Ground), place))


class BlastWatcher(Player):
    """Four bots fight. As each round begins, a chain of twenty bombs is laid through the middle of the crates."""

    def script(self) -> Iterator[str]:
        stage = the(Stage)
        for _round in range(ROUNDS):
            while stage.view.phase is not Phase.FIGHT:
                yield "between fights"
            self._lay_chain()
            yield from ["fighting"] * 2
            while any(bomb.number < 0 for bomb, _motion in stage.view.bombs) or stage.view.flames:
                yield "a chain of twenty bombs"
            yield from ["fighting"] * 300
            assert isinstance(self._app.session, Session)
            with self._app.session.match.world:
                begin_round(the(Game))
            yield from ["between fights"] * 2

    def _lay_chain(self) -> None:
        assert isinstance(self._app.session, Session)
        with self._app.session.match.world:
            game = the(Game)
            width = game.layout.width
            lanes = [row * width + column for row in (4, 6, 8) for column in range(2, 15)]
            for cell in (*lanes, 5 * width + 14, 7 * width + 2):
                game.ground = with_cell(game.ground, cell, FLOOR)
            for number, cell in enumerate([cell for cell in lanes if cell % width % 2 == 0][:20]):
                esper.create_entity(Bomb(-1 - number, 0, cell, 3, game.tick + (600 if number else 3)))


def _open(app: App, part: str) -> Iterator[str]:
    if part == "menus":
        app.open_title()
        return Browser(app).script()
    if part == "editor":
        return editing(app)
    if part == "blast":
        app.open_match(Session(find_mode("blast"), Options(("hard",) * 4, "classic", 7)))
        return BlastWatcher(app).script()
    if part == "ranks":
        app.open_match(Session(find_mode("ranks"), Options(seed=7)))
        return RanksPlayer(app).script()
    app.open_match(Session(find_mode("frontline"), Options(map=part, seed=7)))
    return FrontlinePlayer(app).script()


def main(parts: list[str]) -> None:
    app = App(Settings(animation_speed=2, edge_scrolling=False), keeps=True)
    window = open_window(app, WINDOW)
    table = Table(
        "Part", "Activity", "Frames drawn", "Median ms", "95th ms", "Worst ms", "Rate", "Slowest in the worst"
    )
    for part in parts:
        script, frames = _open(app, part), defaultdict(list)
        window.on_update(0)
        while True:
            with app.scene.world:
                activity = next(script, None)
            if activity is None:
                break
            begun = perf_counter()
            window.on_update(FRAME)
            window.ctx.finish()
            seconds = perf_counter() - begun
            times = next(reversed(app.scene.overlays.frames), {"changing scenes": seconds})
            if window.drew or seconds > FRAME:
                frames[activity].append((1000 * seconds, max(times, key=times.__getitem__)))
            sleep(max(0, FRAME - seconds))
        for activity, timed in frames.items():
            costs = [cost for cost, _system in timed] * 2
            rate = 1000 / fmean(max(cost, 1000 * FRAME) for cost in costs)  # frames a second, if none is made up for
            figures = median(costs), quantiles(costs, n=20)[-1], max(costs), rate
            table.add_row(part, activity, str(len(timed)), *(f"{figure:.1f}" for figure in figures), max(timed)[1])
    app.close()
    Console(width=120).print(table)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["CINDERHEX_HOME"] = home
        main(sys.argv[1:] or ["menus", "40x40", "250x250", "ranks", "blast", "editor"])
