"""The geometry of polygons, which drawing and physics share."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from math import cos, dist, sin, tau

from components.images import Point

Outline = Sequence[Point]
LONGEST_MITRE = 4  # times the offset, at a sharp corner
SLIVER = 1e-9  # square pixels; less than this is a rounding error


def edges(points: Outline) -> Iterator[tuple[Point, Point]]:
    return zip(points, (*points[1:], points[0]), strict=True)


def turn(a: Point, b: Point, c: Point) -> float:
    """Twice the triangle's area. With y running down it is positive if the corners run clockwise."""
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def area(points: Outline) -> float:
    """Signed like `turn`."""
    return sum(turn(points[0], a, b) for a, b in edges(points)) / 2


def centroid(points: Outline) -> Point:
    (x, y), sixfold = points[0], 6 * area(points)
    weights = [(turn(points[0], a, b) / sixfold, a, b) for a, b in edges(points)]
    return sum(w * (x + a[0] + b[0]) for w, a, b in weights), sum(w * (y + a[1] + b[1]) for w, a, b in weights)


def clockwise(points: Outline) -> tuple[Point, ...]:
    return tuple(points if area(points) > 0 else reversed(points))


def round_outline(radius: float, sides: int) -> tuple[Point, ...]:
    return tuple((radius * cos(tau * side / sides), radius * sin(tau * side / sides)) for side in range(sides))


def is_convex(points: Outline) -> bool:
    """Of a clockwise outline that does not cross itself."""
    return all(turn(points[at - 2], points[at - 1], point) >= 0 for at, point in enumerate(points))


def crossing(points: Outline) -> tuple[int, int] | None:
    """Two edges that cross or touch, each by the index of its first point. Neighbours may share their corner."""
    for (first, (a, b)), (second, (c, d)) in combinations(enumerate(edges(points)), 2):
        if second - first in (1, len(points) - 1):
            meet = (_lies_on(d, a, b) or _lies_on(a, c, d)) if b == c else (_lies_on(c, a, b) or _lies_on(b, c, d))
        else:
            touch = _lies_on(a, c, d) or _lies_on(b, c, d) or _lies_on(c, a, b) or _lies_on(d, a, b)
            meet = touch or (turn(a, b, c) * turn(a, b, d) < 0 and turn(c, d, a) * turn(c, d, b) < 0)
        if meet:
            return first, second
    return None


def _lies_on(point: Point, a: Point, b: Point) -> bool:
    return turn(a, b, point) == 0 and min(a, b) <= point <= max(a, b)


def triangles(points: Outline) -> list[tuple[int, int, int]]:
    """Indices of triangles that fill a clockwise outline, found by clipping its ears."""
    if is_convex(points):
        return [(0, at, at + 1) for at in range(1, len(points) - 1)]
    left, found = list(range(len(points))), []
    while len(left) >= 3:
        corners = [(left[at - 2], left[at - 1], last) for at, last in enumerate(left)]
        # What rounding leaves without an ear has no area.
        ear = next((corner for corner in corners if _is_ear(points, corner, left)), None)
        if ear is None:
            break
        found.append(ear)
        left.remove(ear[1])
    return found


def _is_ear(points: Outline, corner: tuple[int, int, int], left: list[int]) -> bool:
    a, b, c = (points[index] for index in corner)
    others = (points[index] for index in left if index not in corner)
    return turn(a, b, c) > SLIVER and not any(
        min(turn(a, b, p), turn(b, c, p), turn(c, a, p)) >= -SLIVER for p in others
    )


def mitres(points: Outline) -> list[Point]:
    """How each corner of a clockwise outline moves when every edge moves out by 1."""
    normals = [((b[1] - a[1]) / dist(a, b), (a[0] - b[0]) / dist(a, b)) for a, b in edges(points)]
    moves = []
    for at, (x, y) in enumerate(normals):
        before_x, before_y = normals[at - 1]
        share = max(1 + x * before_x + y * before_y, 2 / LONGEST_MITRE**2)
        moves.append(((x + before_x) / share, (y + before_y) / share))
    return moves
