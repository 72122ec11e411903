"""Short ways to write figures and layers."""

from collections.abc import Iterable
from functools import cache
from math import atan2, hypot

from components.images import Figure, Point, Shape
from components.palette import WHITE
from components.scene import Layer


def figure(*shapes: Shape) -> Figure:
    return Figure(shapes)


def polygon(points: Iterable[Point], fill: str = "", line: str = "", width: float = 1) -> Shape:
    return Shape("polygon", tuple(points), fill, line, width)


def stroke(points: Iterable[Point], colour: str, width: float = 1) -> Shape:
    return Shape("path", tuple(points), "", colour, width)


def oval(x: float, y: float, rx: float, ry: float, fill: str = "", line: str = "", width: float = 1) -> Shape:
    return Shape("oval", ((x - rx, y - ry), (x + rx, y + ry)), fill, line, width)


def glow(x: float, y: float, rx: float, ry: float, colour: str, blur: float) -> Shape:
    return Shape("oval", ((x - rx, y - ry), (x + rx, y + ry)), colour, blur=blur)


def box(
    x: float, y: float, width: float, height: float, fill: str = "", line: str = "", radius: float = 0, blur: float = 0
) -> Layer:
    """A rounded box of any size, stretched from one small figure."""
    half_x, half_y = (min(side / 2, radius + 2 + 2 * blur) for side in (width, height))
    image = _small_box(half_x, half_y, fill, line, radius, blur)
    return Layer(image, x + half_x, y + half_y, grow=(width - 2 * half_x, height - 2 * half_y))


@cache
def _small_box(half_x: float, half_y: float, fill: str, line: str, radius: float, blur: float) -> Figure:
    corners = (-half_x, -half_y), (half_x, half_y)
    return figure(Shape("box", corners, fill, line, 1, min(radius, half_x, half_y), blur))


def segment(start: Point, end: Point, colour: str, width: float) -> Layer:
    """A line with round ends, for entities in the world."""
    across, down = end[0] - start[0], end[1] - start[1]
    return Layer(_dot(width), *start, colour, angle=atan2(down, across), grow=(hypot(across, down), 0))


@cache
def _dot(width: float) -> Figure:
    return figure(oval(0, 0, width / 2, width / 2, WHITE))
