"""Small white figures, to be tinted."""

from collections.abc import Sequence
from math import cos, radians, sin

from components.images import Figure, Point
from components.palette import WHITE
from systems.scene.drawing import figure, oval, polygon, stroke


def _lines(*paths: Sequence[Point], width: float = 2) -> Figure:
    return figure(*(stroke(path, WHITE, width) for path in paths))


def _turn(way: int) -> Figure:
    arc = [(way * (4 - 9 * cos(radians(a))), 6 - 9 * sin(radians(a))) for a in range(0, 91, 15)]
    return figure(stroke(arc, WHITE, 2), polygon([(way * 2, -8), (way * 8, -3), (way * 2, 2)], WHITE))


MENU = _lines(*([(-8, y), (8, y)] for y in (-5, 0, 5)))
TICK = _lines([(-4, 0), (-1, 3), (4, -3)])
ONWARD = _lines(*([(x, -7), (x + 7, 0), (x, 7)] for x in (-8, 1)), width=2.5)
LEFT, RIGHT = _turn(-1), _turn(1)
BACK = figure(stroke([(0, -7), (0, 2)], WHITE, 2), polygon([(-5, 1), (5, 1), (0, 8)], WHITE))
JUMP = _lines([(-6, 0), (0, -6), (6, 0)], [(-6, 6), (0, 0), (6, 6)])
UNDO = figure(
    stroke([(-3, -3), (3, -3), (6, -1), (7, 2), (5, 5), (2, 6), (-3, 6)], WHITE, 2),
    polygon([(-2, -8), (-8, -3), (-2, 2)], WHITE),
)
GO = figure(polygon([(-4, -6), (6, 0), (-4, 6)], WHITE))
NEXT = figure(polygon([(-6, -6), (3, 0), (-6, 6)], WHITE), stroke([(5, -6), (5, 6)], WHITE, 2))
SIGHTS = figure(
    oval(0, 0, 6, 6, line=WHITE, width=1.5),
    *(stroke([(3 * x, 3 * y), (8 * x, 8 * y)], WHITE, 1.5) for x, y in ((1, 0), (-1, 0), (0, 1), (0, -1))),
)
WARNING = figure(
    polygon([(0, -7), (8, 6), (-8, 6)], line=WHITE, width=1.5),
    stroke([(0, -2), (0, 2)], WHITE, 1.5),
    oval(0, 3.7, 0.9, 0.9, WHITE),
)
RING = figure(oval(0, 0, 7, 7, line=WHITE, width=1.5))
DISC = figure(oval(0, 0, 7, 7, WHITE))
BADGE = figure(polygon([(0, -12), (12, 0), (0, 12), (-12, 0)], WHITE, "#000000", 2))
COIN = figure(
    polygon([(8 * sin(radians(a)), 8 * cos(radians(a))) for a in range(0, 360, 60)], WHITE),
    oval(0, 0, 2.9, 2.9, "#202020"),
)
CROSS = _lines([(-3.5, -3.5), (3.5, 3.5)], [(-3.5, 3.5), (3.5, -3.5)], width=1.6)
UP = _lines([(-4, 2), (0, -2.5), (4, 2)], width=1.6)
EARLIER, LATER = (_lines([(-2 * way, -5), (3 * way, 0), (-2 * way, 5)]) for way in (-1, 1))
HIGHER, LOWER = (_lines([(-4, -2 * way), (0, 2 * way), (4, -2 * way)], width=1.6) for way in (-1, 1))
FOLDER = figure(polygon([(-8, -6), (-2.5, -6), (-0.5, -3.5), (8, -3.5), (8, 6), (-8, 6)], WHITE))
FILE = _lines([(2, -7), (-5, -7), (-5, 7), (5, 7), (5, -4), (2, -7), (2, -4), (5, -4)], width=1.3)
PASTE = _lines(
    [(-2.5, -5), (-5, -5), (-5, 6.5), (5, 6.5), (5, -5), (2.5, -5)],
    [(-2.5, -3), (-2.5, -6.5), (2.5, -6.5), (2.5, -3), (-2.5, -3)],
    width=1.4,
)
EYE = figure(oval(0, 0, 8, 5, line=WHITE, width=1.4), oval(0, 0, 2.2, 2.2, WHITE))
MAST = figure(
    stroke([(-4, 8), (0, -2), (4, 8)], WHITE, 1.6),
    oval(0, -3, 2, 2, WHITE),
    *(stroke([(4 * x, -7), (6 * x, -3), (4 * x, 1)], WHITE, 1.3) for x in (-1, 1)),
)
MINE = figure(
    oval(0, 0, 4.5, 4.5, WHITE),
    *(
        stroke([(-7 * sin(radians(a)), -7 * cos(radians(a))), (7 * sin(radians(a)), 7 * cos(radians(a)))], WHITE, 1.5)
        for a in (0, 60, 120)
    ),
)
