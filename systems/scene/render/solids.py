"""Cuts a `Solid` into the same quads as any image, so that shapes of every size and colour share a few white ones."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from math import ceil, log2, sqrt

from components.images import Bitmap, Figure, Point
from components.palette import WHITE
from components.scene import Layer
from components.shapes import Solid
from systems.scene.drawing import figure, oval
from systems.scene.outlines import mitres, round_outline, triangles

BLANK = Bitmap(b"\xff\xff\xff", (1, 1), (4, 4))  # filtering from it into its clear border is what smooths an edge
LARGEST_DISC = 64  # device pixels of radius; a larger circle is a polygon
DISCS_AN_OCTAVE = 3
MOST_SIDES = 720
Patch = tuple[tuple[Point, Point, Point, Point], int, int]  # two corners and the two opposite; each pair's coverage


def as_disc(solid: Solid, scale: float) -> Layer | None:
    """A small filled circle, as the next larger of a few discs, in device pixels."""
    radius = solid.radius * scale
    if solid.points or solid.line or radius > LARGEST_DISC:
        return None
    drawn = 2 ** (ceil(DISCS_AN_OCTAVE * log2(max(radius, 1))) / DISCS_AN_OCTAVE)
    return Layer(_disc(drawn), tint=solid.colour, scale=max(radius, 0.5) / drawn)


@cache
def _disc(radius: float) -> Figure:
    return figure(oval(0, 0, radius, radius, WHITE))


def patches(solid: Solid, scale: float) -> Iterator[Patch]:
    """In device pixels: the inside, and a rim one pixel wide across which it fades out."""
    radius = solid.radius * scale
    points = [(x * scale, y * scale) for x, y in solid.points] or round_outline(
        radius, min(MOST_SIDES, 8 + ceil(6 * sqrt(radius)))
    )
    half = max(0.5, solid.line * scale / 2)
    stops = (
        ((-half - 0.5, 0), (0.5 - half, 1), (half - 0.5, 1), (half + 0.5, 0)) if solid.line else ((-0.5, 1), (0.5, 0))
    )
    moves = mitres(points)
    rings = [
        ([(x + out * dx, y + out * dy) for (x, y), (dx, dy) in zip(points, moves, strict=True)], coverage)
        for out, coverage in stops
    ]
    if not solid.line:
        inner = rings[0][0]
        yield from (((inner[a], inner[b], inner[c], inner[c]), 1, 1) for a, b, c in triangles(points))
    for (inner, within), (outer, without) in pairwise(rings):
        for at in range(len(points)) if inner != outer else ():
            yield (inner[at - 1], inner[at], outer[at - 1], outer[at]), within, without
