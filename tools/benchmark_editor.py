"""The editor's part of `tools.benchmark`: some work on a generated map of the largest size."""

from collections.abc import Iterator
from math import cos, sin

from components.editor import Hand
from components.input import Signal
from game.app import App
from game.editor.kits import kits
from game.editor.opening import open_new
from systems.scene.editor.hand import RADII
from systems.world import the

SIDE = 512  # hexes
STROKE, STROKES = 60, 4  # frames in a stroke, and strokes in an activity


def editing(app: App) -> Iterator[str]:
    kit = kits()["frontline"]
    open_new(app, kit, kit.generate(SIDE, SIDE, 7))
    return _script(app)


def _script(app: App) -> Iterator[str]:
    send = app.input.signals.append

    def tap(key: str, activity: str, frames: int = 3) -> Iterator[str]:
        app.input.signals.extend((Signal("press", key, 640, 360), Signal("release", key, 640, 360)))
        yield from [activity] * frames

    def strokes(tool: str, radius: int, activity: str) -> Iterator[str]:
        """Arcs at 600 pixels a second, each with the next swatch. The pauses are when the problems are looked for."""
        yield from tap(tool, "choosing")
        the(Hand).radius = radius
        for stroke in range(STROKES):
            turns = (stroke * 2 + frame / 25 for frame in range(STROKE))
            points = [(650 + 280 * cos(turn), 370 + (220 - 50 * stroke) * sin(turn)) for turn in turns]
            send(Signal("press", "mouse_left", *points[0]))
            for point in points:
                yield activity
                send(Signal("move", "", *point))
            send(Signal("release", "mouse_left", *points[-1]))
            yield from ["between strokes"] * 30
            yield from tap("E", "choosing")

    yield from ["settling"] * 60
    for radius in RADII:
        yield from strokes("_1", radius, f"painting, brush {2 * radius + 1}")
    yield from strokes("_4", 1, "raising, brush 3")
    yield from strokes("_6", 0, "laying roads")
    send(Signal("press", "LCTRL"))
    for key in "Z" * 12 + "Y" * 12:
        yield from tap(key, "undo and redo", 10)
    send(Signal("release", "LCTRL"))
    yield from tap("_2", "choosing")
    yield from tap("mouse_left", "filling", 30)
