"""Tiles of land and water, and what is drawn along their edges."""

import math
from typing import NamedTuple

from mathutils import Vector, geometry

from tools.art.kit import Model, corners
from tools.art.palette import CONCRETE, Paint
from tools.art.spec import APOTHEM, LEVEL, heading


class Soil(NamedTuple):
    code: str
    tufts: int = 0
    stones: int = 0


SOILS = {
    "meadow": Soil("#86A35E", tufts=5),
    "forest": Soil("#5F8453"),
    "dirt": Soil("#B3A880", tufts=3, stones=12),
    "paved": Soil("#A6A69C"),
    "ash": Soil("#8A8479", stones=12),
}


def tile(soil: Soil, seed: int) -> Model:
    m, paint = Model(seed), Paint(soil.code, edge=0.025)
    _facets(m, 0.965, paint, bump=0.02, vary=0.04)
    m.band(corners(0.965), corners(1.006, -0.025), paint, bevel=True)
    m.band(corners(1.006, -0.025), corners(1.006, -0.085), paint)
    for x, y in m.scatter(soil.tufts, 0.72, 0.3):
        for lean in (-1, 0, 1):
            tip = x + lean * 0.06, y, m.rng.uniform(0.08, 0.13)
            m.cyl((x + lean * 0.025, y, -0.01), tip, 0.022, Paint("#7F9F52"), end=0, sides=4, bevel=0)
    for x, y in m.scatter(soil.stones, 0.72, 0.15):
        r = m.rng.uniform(0.025, 0.055)
        m.lump((x, y, 0.005), (r, r, r * 0.7), Paint("#B9B49F"))
    return m


def grass(variant: int) -> Model:
    return tile(Soil("#98B263", tufts=2 + variant * 2, stones=variant), variant)


def shallow(variant: int) -> Model:
    return _water("#4CA3A8", "#9AD3CE", variant)


def deep(variant: int) -> Model:
    return _water("#2F7A90", "#5CA3B3", variant + 5)


def cliff(variant: int) -> Model:
    """One level of rock face, hanging below a tile."""
    m = Model(variant)
    m.cyl((0, 0, -LEVEL - 0.1), (0, 0, -0.06), 0.93, Paint("#5D5347"), sides=6, spin=math.pi / 6, bevel=0)
    rim, between = corners(0.91), m.rng.uniform
    for edge in (3, 4, 5):
        for i in range(4):
            x, y, _ = rim[edge].lerp(rim[(edge + 1) % 6], (i + 0.5) / 4)
            split = between(0.25, 0.42)
            courses = (0.05, split, between(0.13, 0.18)), (split - 0.02, LEVEL + 0.1, between(0.18, 0.28))
            for upper, lower, depth in courses:
                paint = Paint(m.rng.choice(("#A8957A", "#BBA686", "#988872")), edge=0.05)
                rot = 0, between(-4, 4), (edge - 4) * 60 + between(-12, 12)
                size = 0.28, depth, lower - upper
                m.box((x, y, -(upper + lower) / 2), size, paint, 0.025, top=(0.92, 0.85), rot=rot)
    return m


def column(facing: int) -> Model:
    """A neighbour one level up; only its shadow is baked."""
    m, (x, y) = Model(), heading(facing)
    m.prism((x * 2 * APOTHEM, y * 2 * APOTHEM, 0), LEVEL * 1.1, 1, CONCRETE)
    return m


def foam(facing: int) -> Model:
    m, rim = Model(facing), corners(1)
    shore = [rim[2].lerp(rim[1], i / 6) for i in range(7)]
    for width, z, code in ((0.3, 0.01, "#69B8B4"), (0.1, 0.02, "#A9DACF")):
        inner = [p * (1 - width * (m.rng.uniform(0.75, 1.3) if 0 < i < 6 else 1)) for i, p in enumerate(shore)]
        m.face([(p.x, p.y, z) for p in inner + shore[::-1]], Paint(code))
    return m.facing(facing)


def _water(code: str, glint: str, seed: int) -> Model:
    m = Model(seed)
    _facets(m, 0.98, Paint(code), bump=0.012, vary=0.05)
    m.band(corners(0.98), corners(1.012), Paint(code, edge=0.04), bevel=True)
    for x, y in m.scatter(3, 0.6, 0.45):
        m.box((x, y, 0.02), (m.rng.uniform(0.12, 0.26), 0.022, 0.004), Paint(glint), 0)
        m.box((x + 0.1, y - 0.07, 0.02), (0.08, 0.02, 0.004), Paint(glint), 0)
    return m


def _facets(m: Model, radius: float, paint: Paint, bump: float, vary: float) -> None:
    """A hexagon of uneven triangles with a level rim."""
    rim = [corner.xy for corner in corners(radius)]
    flat = rim + [(rim[i] + rim[i - 1]) / 2 for i in range(6)] + m.scatter(13, 0.7, 0.3)
    spots, _, triangles, *_ = geometry.delaunay_2d_cdt(flat, [], [], 0, 1e-4)
    points = [Vector((*spot, m.rng.uniform(-bump, bump) if spot.length < 0.72 else 0)) for spot in spots]
    for triangle in triangles:
        m.face([points[i] for i in triangle], paint, vary)
