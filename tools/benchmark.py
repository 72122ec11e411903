"""Times the window: `python -m tools.benchmark [MAP...]`, on a display (or under `xvfb-run`).

It plays a battle in the real window by sending signals, and times each frame until the driver has finished drawing.
"""

import os
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from statistics import median, quantiles
from time import perf_counter, sleep

from rich.console import Console
from rich.table import Table

from components.frontline.board import Hex
from components.frontline.scene import Ground, Knowledge, Preview
from components.input import Signal
from components.link import Link
from components.match import Options
from components.scene import Camera
from components.settings import Settings
from game.app import App
from game.display import open_window
from game.frontline.hud.layout import layout
from game.modes import find_mode
from game.screens.debug import OVERLAYS
from game.session import Session
from systems.frontline.rules.hexes import distance
from systems.scene.camera import ZOOMS, to_window
from systems.scene.frontline.layout import centre
from systems.scene.frontline.planning import may_order
from systems.world import the

WINDOW = 1280, 720
FRAME = 1 / 60
ROUNDS = 8


class Player:
    """Each step of `script` pushes some signals, and names the activity that the next frame is charged to."""

    def __init__(self, app: App) -> None:
        self._app = app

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

    def _send(self, *signals: Signal) -> None:
        self._app.input.signals.extend(signals)

    def _tap(self, name: str, activity: str, x: float = 0, y: float = 0, frames: int = 4) -> Iterator[str]:
        self._send(Signal("press", name, x, y), Signal("release", name, x, y))
        yield from [activity] * frames


def main(maps: list[str]) -> None:
    app = App(Settings(animation_speed=2, edge_scrolling=False))
    window = open_window(app, WINDOW)
    table = Table("Map", "Activity", "Frames drawn", "Median ms", "95th ms", "Worst ms", "Slowest system in the worst")
    for size in maps:
        app.open_match(Session(find_mode("frontline"), Options(map=size, seed=7)))
        window.on_update(0)
        script, frames = Player(app).script(), defaultdict(list)
        while True:
            with app.scene.world:
                activity = next(script, None)
            if activity is None:
                break
            begun = perf_counter()
            window.on_update(FRAME)
            window.ctx.finish()
            seconds, times = perf_counter() - begun, app.scene.overlays.frames[-1]
            if window.drew:
                frames[activity].append((1000 * seconds, max(times, key=times.__getitem__)))
            sleep(max(0, FRAME - seconds))
        for activity, timed in frames.items():
            costs = [cost for cost, _system in timed] * 2
            figures = median(costs), quantiles(costs, n=20)[-1], max(costs)
            table.add_row(size, activity, str(len(timed)), *(f"{figure:.1f}" for figure in figures), max(timed)[1])
    app.close()
    Console(width=120).print(table)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["CINDERHEX_HOME"] = home
        main(sys.argv[1:] or ["40x40", "250x250"])
