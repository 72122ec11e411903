"""Work on a generated map of the largest size, from making it to playing it."""

from math import cos, sin

from components.editor import Hand
from components.input import Signal
from game.editor.opening import open_editor
from systems.scene.editor.hand import RADII
from systems.world import the
from tools.benchmark.bench import Bench
from tools.benchmark.frames import Player, Script, play

SIDE = 512  # hexes
STROKE, STROKES = 60, 2  # frames in a stroke, and strokes in an activity


def editor(bench: Bench) -> None:
    play(bench, _script)


def _script(player: Player) -> Script:
    app, path = player.app, player.bench.home / "large.toml"
    yield from player.go(lambda: open_editor(app), "opening the editor")
    yield from player.click("generated", True, "menus", 4)
    for field in ("columns", "rows"):
        yield from player.click("field", field, "menus", 4)
        player.send(*[Signal("edit", "MOTION_BACKSPACE")] * 3, Signal("text", str(SIDE)))
        yield "menus"
    yield from player.click("submit", None, "generating", 60)
    assert app.desk and app.desk.work.draft.rows == app.desk.work.draft.columns == SIDE
    yield from _paint(player)
    player.send(Signal("files", "save to", paths=(path,)))
    yield from player.wait("saving")
    assert path.exists()
    yield from player.drop(path, "opening")
    yield from player.click("playtest", None, "playtesting")
    assert app.session


def _paint(player: Player) -> Script:
    for radius in RADII:
        yield from _strokes(player, "_1", radius, f"painting, brush {2 * radius + 1}")
    yield from _strokes(player, "_4", 1, "raising, brush 3")
    yield from _strokes(player, "_6", 0, "laying roads")
    yield from player.tap("_2", "choosing")
    yield from player.tap("mouse_left", "filling", 640, 360, 30)
    player.send(Signal("press", "LCTRL"))
    for key in "Z" * 6 + "Y" * 6 + "Z" * 20:  # back to a map that is sound, and so can be saved
        yield from player.tap(key, "undo and redo", frames=10)
    player.send(Signal("release", "LCTRL"))


def _strokes(player: Player, tool: str, radius: int, activity: str) -> Script:
    """Arcs at 600 pixels a second, each with the next swatch. The pauses are when the problems are looked for."""
    yield from player.tap(tool, "choosing")
    the(Hand).radius = radius
    for stroke in range(STROKES):
        turns = (stroke * 2 + frame / 25 for frame in range(STROKE))
        points = [(650 + 280 * cos(turn), 370 + (220 - 50 * stroke) * sin(turn)) for turn in turns]
        player.send(Signal("press", "mouse_left", *points[0]))
        for point in points:
            yield activity
            player.send(Signal("move", "", *point))
        player.send(Signal("release", "mouse_left", *points[-1]))
        yield from player.wait("between strokes")
        yield from player.tap("E", "choosing")
