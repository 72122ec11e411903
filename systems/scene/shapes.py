"""Circles, boxes, polygons and lines as entities, in world pixels with y running down.

Each function returns the entity. `level` is a number, or a whole `Level` to give a depth or an anchor as well.
With a `line` width, only the outline shows.
"""

from math import dist

import esper

from components.images import Point
from components.scene import Level, Position
from components.shapes import Rotation, Solid
from systems.scene.outlines import Outline, centroid, clockwise


def circle(x: float, y: float, radius: float, colour: str, level: int | Level, line: float = 0) -> int:
    return _spawn((x, y), Solid(colour, radius=radius, line=line), level)


def box(x: float, y: float, width: float, height: float, colour: str, level: int | Level, line: float = 0) -> int:
    """From its top left corner."""
    across, down = width / 2, height / 2
    corners = (-across, -down), (across, -down), (across, down), (-across, down)
    return _spawn((x + across, y + down), Solid(colour, corners, line=line), level)


def polygon(points: Outline, colour: str, level: int | Level, line: float = 0) -> int:
    """It may be concave, but must not cross itself. Its position is its centre of mass."""
    x, y = centroid(points)
    return _spawn((x, y), Solid(colour, clockwise([(px - x, py - y) for px, py in points]), line=line), level)


def line(start: Point, end: Point, colour: str, level: int | Level, width: float = 1) -> int:
    if start == end:
        return circle(*start, width / 2, colour, level)
    (x0, y0), (x1, y1), share = start, end, width / 2 / dist(start, end)
    x, y = (y1 - y0) * share, (x0 - x1) * share
    return polygon([(x0 + x, y0 + y), (x1 + x, y1 + y), (x1 - x, y1 - y), (x0 - x, y0 - y)], colour, level)


def _spawn(at: Point, solid: Solid, level: int | Level) -> int:
    return esper.create_entity(Position(*at), Rotation(), solid, level if isinstance(level, Level) else Level(level))
