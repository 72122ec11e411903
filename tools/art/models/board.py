"""The Ranks board and the land round it, measured in screen pixels along X."""

import itertools
import math
import random

from mathutils import Vector

from tools.art.kit import Model, Point, place, polar
from tools.art.palette import CONCRETE, DARK, HAZARD, TEAM, Paint
from tools.art.spec import PITCH, PIXEL, SQUARE_H, SQUARE_W

NORTH = 1 / math.sin(PITCH)  # the length of ground that fills one pixel up the screen
HALF_X, HALF_Y = SQUARE_W / 2, SQUARE_H / 2 * NORTH
KERB = 14
KERB_SIDES = {"n": (0, 1), "s": (0, -1), "e": (1, 0), "w": (-1, 0)}
LAWNS = (Paint("#A2BB6B", edge=0.07), Paint("#8FAC5E", edge=0.07))
GROOVE, VERGE = Paint("#64803F"), Paint("#5C804E")
ROCK, STONE = Paint("#9A9C9A"), Paint("#6C7078", edge=0.12)


def square(variant: int) -> Model:
    m, lawn = Model(variant, PIXEL), LAWNS[variant % 2]
    m.face(rectangle(HALF_X + 4, HALF_Y + 4, -1), GROOVE)
    x, y = HALF_X - 2, HALF_Y - 2.4
    m.band(rectangle(x, y, 0), rectangle(HALF_X - 0.5, HALF_Y - 0.3, -1), lawn, bevel=True)
    facets(m, x, y, lawn, variant)
    for spot in m.scatter(2 + variant // 2, 31, 24):
        tuft(m, spot, Paint("#86A854"), 6)
    return m


def verge(variant: int) -> Model:
    """The facets that cross the cell's sides are the same in every variant, so any two meet without a seam."""
    m, count = Model(scale=PIXEL), 4

    def knot(column: int, row: int) -> Vector:
        rng = random.Random(f"{column % count} {row % count}")
        across, up = ((i + 0.5 + rng.uniform(-0.38, 0.38)) / count * 2 - 1 for i in (column, row))
        return Vector((HALF_X * across, HALF_Y * up, 0))

    for column, row in itertools.product(range(-2, count + 1), repeat=2):
        inner = 0 <= column < count - 1 and 0 <= row < count - 1
        m.rng.seed(f"{column % count} {row % count} {variant * inner}")
        _split(m, [knot(column + i, row + j) for i, j in ((0, 0), (1, 0), (1, 1), (0, 1))], VERGE, 0.045)
    m.rng.seed(variant + 11)
    for i, spot in enumerate(m.scatter(2 * variant, 31, 22)):
        tuft(m, spot, Paint(("#628F50", "#789C52")[i % 2], glow=0.2), m.rng.uniform(5, 8))
    for x, y in m.scatter(3 * (variant == 1), 14, 7):
        m.lump((x + 12, y - 14, 1), (1.4, 1.4, 1.2), Paint("#C9C98A"))
    return m


def lake(variant: int) -> Model:
    m, count = Model(variant + 3, PIXEL), 32
    between = m.rng.uniform
    # Rays from the centre to the sides of the four squares, corners included.
    rays = [polar(1, 360 * i / count) for i in range(count)]
    sides = [ray / max(abs(ray.x), abs(ray.y)) for ray in rays]
    reach = [
        0.88 / (ray.x**4 + ray.y**4) ** 0.25 + 0.05 * math.sin(math.tau * i / count * (3 + 2 * variant) + variant)
        for i, ray in enumerate(rays)
    ]

    def ring(share: float, z: float, rough: float) -> list[Vector]:
        """Lower rings lie further north, or the near bank would hide its beach."""
        spots = [ray * (length * share + between(-rough, rough)) for ray, length in zip(rays, reach, strict=True)]
        return [Vector((spot.x * 2 * HALF_X, spot.y * 2 * HALF_Y - z * 0.4, z)) for spot in spots]

    def rim(inset: float, z: float) -> list[Vector]:
        return [Vector((side.x * (2 * HALF_X - inset), side.y * (2 * HALF_Y - inset), z)) for side in sides]

    shore = ring(0.88, -9, 0.015)
    slopes = (
        (rim(0.4, -1), GROOVE, 0),
        (rim(2.2, 0), LAWNS[1], 0),
        (ring(1, 0, 0.012), Paint("#86A35E"), 0.05),
        (ring(0.97, -6.5, 0.012), Paint("#A8957A"), 0.16),
        (shore, Paint("#D2C497"), 0.06),
        (ring(0.835, -9, 0.016), Paint("#C4E8DE"), 0),
        (ring(0.73, -9, 0.03), Paint("#69B8B4"), 0.03),
        (ring(0.52, -9, 0.04), Paint("#4CA3A8"), 0.04),
        (ring(0.3, -9, 0.04), Paint("#398A9C"), 0.04),
    )
    outer = rim(-4, -1)
    for inner, paint, vary in slopes:
        for i in range(count):
            m.face([inner[i - 1], outer[i - 1], outer[i], inner[i]], paint, vary)
        outer = inner
    m.face(outer, Paint("#317F95"))
    for x, y in m.scatter(6, 44, 24):
        m.box((x, y, -8.8), (between(8, 15), 1.3, 0.1), Paint("#9AD3CE"), 0)
        m.box((x + 6, y - 4, -8.8), (4.5, 1.2, 0.1), Paint("#9AD3CE"), 0)
    for i in ((11, 28, 3), (5, 19, 15))[variant]:
        _rocks(m, shore[i] * 0.97)
    for i in ((17, 20, 21, 31), (1, 26, 29, 27))[variant]:
        _reeds(m, shore[i])
    for x, y in m.scatter(4, 11, 8):
        at = x + (-30, 28)[variant], y - 26, -8.7
        m.cyl(at, (*at[:2], -8.3), between(3, 4.4), Paint("#7DB85A"), sides=7, bevel=0)
    if variant:
        _islet(m, -8, 4)
    return m


def kerb(side: str) -> Model:
    """One long stone, so that no joint runs through the letter on it."""
    m, (x, y) = Model(scale=PIXEL), KERB_SIDES[side]
    at = x * (HALF_X + KERB / 2), y * (HALF_Y + KERB / 2 * NORTH)
    width, depth = (KERB, 2 * HALF_Y) if x else (SQUARE_W, KERB * NORTH)
    m.box((*at, -2.5), (width + 1.2, depth + 1.2, 4), Paint("#3A3F45"), 0)
    m.box((*at, -1), (width - 0.4, depth - 0.4, 7), STONE, 1.2)
    return m


def post() -> Model:
    """Its plinth is two kerbs wide, so that one sprite closes any corner of the frame."""
    m = Model(scale=PIXEL)
    m.box((0, 0, 0), (2 * KERB + 1, 2 * KERB * NORTH + 1, 9), STONE, 1.4)
    m.box((0, -3, 7.5), (20, 24, 7), CONCRETE, 1.2, top=(0.72, 0.72))
    m.cyl((-2, -5, 10), (-2, -5, 34), 1.1, DARK)  # any taller and it would cover the nearest coordinate
    m.ball((-2, -5, 35), 1.9, HAZARD)
    with m.placed(place((-1.2, -5, 25.5), (66, 0, 0))):
        m.slab([(0, -5.5), (15, 0), (0, 5.5)], 1, TEAM, 0.3)
    return m


def rectangle(x: float, y: float, z: float) -> list[Point]:
    return [(x, -y, z), (x, y, z), (-x, y, z), (-x, -y, z)]


def facets(m: Model, x: float, y: float, paint: Paint, variant: int) -> None:
    """Level ground in uneven triangles, reaching `x` and `y` from the centre."""

    def knot(column: int, row: int) -> Vector:
        rng = random.Random(f"{variant} {column} {row}")
        across, up = (i + rng.uniform(-0.35, 0.35) * (0 < i < 3) for i in (column, row))
        return Vector((x * (across / 1.5 - 1), y * (up / 1.5 - 1), 0))

    for column, row in itertools.product(range(3), repeat=2):
        _split(m, [knot(column + i, row + j) for i, j in ((0, 0), (1, 0), (1, 1), (0, 1))], paint, 0.045)


def _split(m: Model, quad: list[Vector], paint: Paint, vary: float) -> None:
    """Two facets, cut along the shorter diagonal."""
    a, b, c, d = quad
    for triangle in ((a, b, c), (a, c, d)) if (a - c).length < (b - d).length else ((a, b, d), (b, c, d)):
        m.face(triangle, paint, vary)


def tuft(m: Model, at: Point, paint: Paint, height: float) -> None:
    x, y = at
    for lean in (-1, 0, 1):
        tip = x + lean * 3.2, y, height * m.rng.uniform(0.7, 1.1)
        m.cyl((x + lean * 1.4, y, -0.5), tip, 1.2, paint, end=0, sides=4, bevel=0)


def _rocks(m: Model, at: Vector) -> None:
    m.cyl((at.x, at.y, -9), (at.x, at.y, -8.6), 11, Paint("#C4E8DE"), sides=7, bevel=0)
    m.lump((at.x, at.y, -6), (9, 8, 8), ROCK, 0.2)
    for _ in range(3):
        r = m.rng.uniform(3, 5)
        m.lump(at + polar(10, m.rng.uniform(150, 390)), (r, r, r), ROCK, 0.2)


def _islet(m: Model, x: float, y: float) -> None:
    for radius, top, code in (
        (24, -8.6, "#69B8B4"),
        (19, -8.4, "#C4E8DE"),
        (16, -6, "#D2C497"),
        (11.5, -3.5, "#86A35E"),
    ):
        m.cyl((x, y, -9), (x, y, top), radius, Paint(code), radius * 0.85, 7, 0, spin=radius, vary=0.05)
    m.lump((x - 2, y + 2, 2), (7, 7, 7.5), Paint("#6FA046"), 0.1, 2)
    m.lump((x + 6, y - 4, -3), (4.5, 4, 4), ROCK)


def _reeds(m: Model, at: Vector) -> None:
    for i, spot in enumerate(m.scatter(8, 6, 2.4)):
        foot = at + spot.to_3d()
        tip = foot + Vector((spot.x * 0.7, 0, m.rng.uniform(15, 24)))
        m.cyl(foot, tip, 1.2, Paint(("#5C9548", "#86AE4A")[i % 2]), end=0.3, sides=4, bevel=0)
        if i % 3 == 0:
            m.cyl(foot.lerp(tip, 0.78), tip, 1.3, Paint("#7A4E30"), sides=5, bevel=0)
