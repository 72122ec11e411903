"""Keeps the middles of moving bodies out of fixed polygons, by sweeping each one's path before it is taken.

pymunk pushes a body out of a convex part by the nearest side. Once a middle is inside, that may be the far side of the
wall, or a seam between the triangles of a concave one.
"""

from collections.abc import Iterator

import numpy as np
import pymunk

from components.shapes import Body, Table, Walls
from systems.scene.outlines import edges

GAP = 1e-4  # pixels from a wall at which a middle is stopped; less than any radius, so that the body touches it


def build(walls: Walls, body: Body) -> None:
    """Make a wall of a body that has been fixed."""
    polygons = (part for part in body.parts if isinstance(part, pymunk.Poly))
    outlines = ([body.body.local_to_world(corner) for corner in part.get_vertices()] for part in polygons)
    rows = [_side(a, b) for outline in outlines for a, b in edges(outline)]
    walls.of_body[body.body.id], walls.sides = np.array(rows).reshape(-1, 5), None


def demolish(walls: Walls, body: Body) -> None:
    if walls.of_body.pop(body.body.id, None) is not None:
        walls.sides = None


def _side(start: tuple[float, float], end: tuple[float, float]) -> tuple[float, ...]:
    a, b = pymunk.Vec2d(*start), pymunk.Vec2d(*end)
    out = (a - b).perpendicular_normal()
    return *out, out.dot(a), out.cross(a), out.cross(b)


def sweep(walls: Walls, starts: Table, ends: Table) -> Iterator[tuple[int, Table]]:
    """The row of each path that enters a wall, and where it ends instead, having slid along that wall."""
    if not walls.of_body:
        return
    if walls.sides is None:
        walls.sides = np.concatenate(list(walls.of_body.values()))
    for row, (stop, out) in _entries(walls.sides, starts, ends).items():
        slid = ends[row] + out * (out @ (stop - ends[row]))
        cornered = _entries(walls.sides, stop[None], slid[None])
        yield row, cornered[0][0] if cornered else slid


def _entries(sides: Table, starts: Table, ends: Table) -> dict[int, tuple[Table, Table]]:
    """By the path's row: the point just short of the first side that it goes in by, and that side's way out."""
    outs, lines = sides[:, :2], sides[:, 2]
    before, after = outs @ starts.T, outs @ ends.T
    entered = (before >= lines[:, None]) & (after < lines[:, None])
    if not entered.any():
        return {}
    crossed, rows = entered.nonzero()
    height, fall = before[crossed, rows] - lines[crossed], before[crossed, rows] - after[crossed, rows]
    paths, (out_x, out_y, _line, first, last) = ends[rows] - starts[rows], sides[crossed].T
    x, y = (starts[rows] + paths * (height / fall)[:, None]).T
    along = out_x * y - out_y * x
    hits = ((first - GAP <= along) & (along <= last + GAP)).nonzero()[0]
    shares = np.maximum(height - GAP, 0) / fall
    return {
        int(rows[hit]): (starts[rows[hit]] + paths[hit] * shares[hit], outs[crossed[hit]])
        for hit in sorted(hits, key=lambda hit: -shares[hit])  # so that the first of a row is kept
    }
