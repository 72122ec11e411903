"""Matches in the window, played as a person would play them."""

from functools import partial
from random import Random

import esper

from components.blast.arena import FLOOR
from components.blast.game import Game
from components.blast.scene import Stage
from components.blast.things import Bomb
from components.blast.view import Phase
from components.frontline.board import Hex
from components.frontline.scene import Ground, Knowledge, Preview
from components.input import Signal
from components.link import Link
from components.match import Options
from components.overlays import OVERLAYS
from components.ranks.scene import Knowledge as RanksKnowledge
from components.scene import Camera, Menu
from game.frontline.hud.layout import layout
from game.session import Session
from systems.blast.rules.layout import with_cell
from systems.frontline.rules.hexes import distance
from systems.scene.camera import ZOOMS, to_window
from systems.scene.frontline.layout import centre
from systems.scene.frontline.planning import may_order
from systems.scene.ranks.knowing import may_move, squares_open_to
from systems.scene.ranks.layout import centre as square_centre
from systems.world import the
from tools.benchmark import inputs
from tools.benchmark.bench import Bench
from tools.benchmark.frames import Player, Script, labelled, play

ROUNDS = 2


def frontline(bench: Bench) -> None:
    def script(player: Player) -> Script:
        for size in ("40x40", "400x400"):
            yield from labelled(size, _skirmish(player, size))

    play(bench, script)


def crowd(bench: Bench) -> None:
    play(bench, _crowd)


def ranks(bench: Bench) -> None:
    play(bench, _ranks)


def blast(bench: Bench) -> None:
    play(bench, _blast)


def _skirmish(player: Player, size: str) -> Script:
    yield from player.start("frontline", Options(map=size, seed=player.bench.seed))
    yield from _scroll(player, "scrolling")
    for key in ["MINUS"] * 3 + ["EQUAL"] * (len(ZOOMS) - 1) + ["MINUS"] * (len(ZOOMS) - 1):
        yield from player.tap(key, "zooming", frames=12)
    yield from _scroll(player, "scrolling, zoomed right out")
    yield from _jump(player, "minimap jumps, zoomed right out")
    for _notch in range(ZOOMS.index(1)):
        yield from player.tap("EQUAL", "zooming", frames=12)
    yield from _jump(player, "minimap jumps")
    yield from player.tap("C", "minimap jumps", frames=30)
    for key in [*(overlay.key for overlay in OVERLAYS.values()), "T", "L", "ESCAPE"]:
        yield from player.tap(key, "overlays and menus")
        yield from player.tap(key, "overlays and menus")
    for _round in range(ROUNDS):
        yield from _orders(player, len(the(Preview).awaiting))
        yield from _end_turn(player)


def _scroll(player: Player, activity: str) -> Script:
    for key in ("RIGHT", "DOWN", "LEFT", "UP"):
        player.send(Signal("press", key))
        yield from player.wait(activity)
        player.send(Signal("release", key))


def _jump(player: Player, activity: str) -> Script:
    (x, y, width, height), dice = layout(player.app.viewport).minimap, Random(player.bench.seed)
    for _jump in range(8):
        across, down = dice.uniform(0.2, 0.8), dice.uniform(0.2, 0.8)
        yield from player.tap("mouse_left", activity, x + width * across, y + height * down, 12)


def _crowd(player: Player) -> Script:
    yield from player.start("frontline", Options(map=str(inputs.crowded_map(player.bench, 48)), seed=player.bench.seed))
    while the(Menu).pages:
        yield from player.tap("ESCAPE", "opening the match")
    for _round in range(ROUNDS):
        yield from _orders(player, 4)
        yield from _end_turn(player)


def _orders(player: Player, mechs: int) -> Script:
    """Each goes as far towards the enemy as it can, which moves the fog, and fires if it can."""

    def in_window(place: Hex) -> tuple[float, float]:
        return to_window(the(Camera), player.app.viewport, *centre(the(Ground), place))

    for _mech in range(mechs):
        known, places = the(Knowledge), sorted(the(Preview).paths)
        for place in places[::5]:
            player.send(Signal("move", "", *in_window(place)))
            yield "hovering over paths"
        foes = (unit.hex for unit in known.view.units if unit.seat != known.view.seat)
        if places:
            goal = min(places, key=partial(distance, next(foes, known.briefing.board.starts[1])))
            yield from player.tap("mouse_left", "planning", *in_window(goal))
        for key in ("G", "F", "SPACE"):
            yield from player.tap(key, "moving, fog and firing")
        while not the(Link).caught_up:
            yield "moving, fog and firing"
        yield from player.tap("TAB", "planning", frames=20)


def _end_turn(player: Player) -> Script:
    begun = the(Knowledge).view.round
    while not ((known := the(Knowledge)).view.outcome or (known.view.round > begun and the(Link).caught_up)):
        if may_order(known) and known.view.round == begun:  # with mechs still to move, it asks for a second press
            yield from player.tap("ENTER", "ending the turn", frames=10)
        else:
            yield "the bot's turn"
    yield from player.wait("the bot's turn")


def _ranks(player: Player) -> Script:
    yield from player.start("ranks", Options(seed=player.bench.seed))
    for key in ("F", "M", "F", "ENTER"):
        yield from player.tap(key, "setting up")
    known, dice = the(RanksKnowledge), Random(player.bench.seed)
    while known.view.round < 20 and not known.view.outcome:
        if not (may_move(known) and the(Link).caught_up):
            yield "moves and fights"
            continue
        own = (piece for piece in known.view.pieces if piece.seat == known.view.seat)
        moves = [(piece.square, square) for piece in own for square in squares_open_to(known, piece)]
        for square in max(dice.choices(moves, k=4), key=lambda move: move[1]):
            point = to_window(the(Camera), player.app.viewport, *square_centre(square))
            yield from player.tap("mouse_left", "picking", *point)


def _blast(player: Player) -> Script:
    """Four bots fight. As the round begins, a chain of twenty bombs is laid through the middle of the crates."""
    yield from player.start("blast", Options(("hard",) * 4, "classic", player.bench.seed))
    stage, session = the(Stage), player.app.session
    assert isinstance(session, Session)
    while stage.view.phase is not Phase.FIGHT:
        yield "before the fight"
    with session.match.world:
        _lay_chain(the(Game))
    yield from player.wait("fighting", 2)
    while any(bomb.number < 0 for bomb, _motion in stage.view.bombs) or stage.view.flames:
        yield "a chain of twenty bombs"
    yield from player.wait("fighting", 300)


def _lay_chain(game: Game) -> None:
    width = game.layout.width
    lanes = [row * width + column for row in (4, 6, 8) for column in range(2, 15)]
    for cell in (*lanes, 5 * width + 14, 7 * width + 2):
        game.ground = with_cell(game.ground, cell, FLOOR)
    for number, cell in enumerate([cell for cell in lanes if cell % width % 2 == 0][:20]):
        esper.create_entity(Bomb(-1 - number, 0, cell, 3, game.tick + (600 if number else 3)))
