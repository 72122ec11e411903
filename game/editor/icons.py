"""White figures for the editor's tools."""

from components.images import Figure, Point
from components.palette import WHITE
from systems.scene.drawing import figure, oval, polygon, stroke


def _line(*points: Point, width: float = 1.7) -> Figure:
    return figure(stroke(points, WHITE, width))


def _all(*figures: Figure) -> Figure:
    return figure(*(shape for part in figures for shape in part.shapes))


def _solid(*points: Point) -> Figure:
    return figure(polygon(points, WHITE))


BRUSH = _all(_solid((7, -9), (9, -7), (1, 3), (-3, -1)), _solid((-4, 0.5), (-0.5, 4), (-3, 8), (-9, 9), (-7, 3)))
FILL = _all(
    _line((-2, -7), (5, 0), (-2, 7), (-9, 0), (-2, -7), (-4, -9)),
    _solid((-8, 1), (4, 1), (-2, 7)),
    _solid((8, 2), (10.2, 6.5), (8, 9), (5.8, 6.5)),
)
PICK = _all(
    _line((1, -4), (-7, 4), (-8, 8), (-4, 7), (4, -1)), _line((-1, -6), (6, 1)), _line((3, -3), (7, -7), width=4.5)
)
HEIGHT = _solid((-10, 7), (-3, -7), (1.5, 1), (4.5, -3), (10, 7))
DEPTH = _all(*(_line(*((x, y + 1.4 * (-1) ** (x // 3)) for x in range(-9, 10, 3))) for y in (-6, 0, 6)))
ROAD = _all(_line((-4, -8), (-8, 8)), _line((4, -8), (8, 8)), *(_line((0, y), (0, y + 2.5)) for y in (-8, -1.5, 5.5)))
FLAG = _all(_line((-6, 9), (-6, -8)), _solid((-6, -8), (8, -8), (5, -3.5), (8, 1), (-6, 1)))
MECH = _all(
    _solid((-4, -8), (4, -8), (4, 1), (-4, 1)),
    *(_line((7 * x, -6), (7 * x, -1), width=3) for x in (-1, 1)),
    *(_line((2.5 * x, 1), (4 * x, 8), (6 * x, 8), width=2.6) for x in (-1, 1)),
)
TARGET = figure(
    oval(0, 0, 8.5, 8.5, line=WHITE, width=1.6),
    oval(0, 0, 4.8, 4.8, line=WHITE, width=1.4),
    oval(0, 0, 1.6, 1.6, WHITE),
)
MIRROR = _all(_solid((-2, -7), (-2, 6), (-9, 6)), _line((2.5, -6), (2.5, 5.5), (8.5, 5.5), (2.5, -6), width=1.3))
REDO = _all(
    _line((3, -3), (-3, -3), (-6, -1), (-7, 2), (-5, 5), (-2, 6), (3, 6), width=2), _solid((2, -8), (8, -3), (2, 2))
)
RISE, FALL = (_line((-5, 2.5 * way), (0, -2.5 * way), (5, 2.5 * way), width=2.4) for way in (1, -1))
SHIELD = _line((0, -8), (7, -6), (6.5, 2), (4, 6), (0, 9), (-4, 6), (-6.5, 2), (-7, -6), (0, -8))
CLOCK = _all(figure(oval(0, 0, 8.5, 8.5, line=WHITE, width=1.6)), _line((0, -5), (0, 0), (4, 2)))
