"""Short ways to write figures and layers."""

from collections.abc import Iterable
from functools import cache, lru_cache
from math import atan2, hypot

from components.images import Figure, Point, Shape
from components.palette import WHITE
from components.scene import Layer

WHOLE_BOX = 6000  # square pixels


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


def box(x: float, y: float, width: float, height: float, fill: str = "", line: str = "", radius: float = 0) -> Layer:
    """A rounded box. A large or plain one is stretched from a small figure; one quad draws faster than nine."""
    if width * height <= (WHOLE_BOX if radius > 1 else WHOLE_BOX // 20):
        return Layer(_small_box(width / 2, height / 2, fill, line, radius, width / 2, height / 2), x, y)
    half_x, half_y = (min(side / 2, radius + 2) for side in (width, height))
    image = _small_box(half_x, half_y, fill, line, radius)
    return Layer(image, x + half_x, y + half_y, grow=(width - 2 * half_x, height - 2 * half_y))


@lru_cache(maxsize=1024)
def _small_box(half_x: float, half_y: float, fill: str, line: str, radius: float, x: float = 0, y: float = 0) -> Figure:
    corners = (x - half_x, y - half_y), (x + half_x, y + half_y)
    return figure(Shape("box", corners, fill, line, 1, min(radius, half_x, half_y)))


def segment(start: Point, end: Point, colour: str, width: float) -> Layer:
    """A line with round ends, for entities in the world."""
    across, down = end[0] - start[0], end[1] - start[1]
    return Layer(_dot(width), *start, colour, angle=atan2(down, across), grow=(hypot(across, down), 0))


@cache
def _dot(width: float) -> Figure:
    return figure(oval(0, 0, width / 2, width / 2, WHITE))
