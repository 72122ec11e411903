"""Walls and crates. Their depth and height add up to little more than a cell, so they hide no lane."""

import itertools

from mathutils import Vector

from tools.art.kit import Model, place
from tools.art.models.blast.cell import HALF_H, HALF_W, in_pixels
from tools.art.palette import DARK, HAZARD, Paint
from tools.art.spec import CELL_W, SIDES

DEPTH, HEIGHT = 43, 16  # of a wall
MIDDLE = DEPTH / 2 - HALF_H
CRATE_W, CRATE_D, CRATE_H = 57, 37, 16
CRATE_MIDDLE = CRATE_D / 2 - HALF_H + 2.5
SNOW = Paint("#E6ECF4")


def foundry_wall() -> Model:
    m, iron = _footing(Paint("#232934")), Paint("#333C4E", edge=0.09)
    m.box((0, MIDDLE, 8), (63, DEPTH - 1, 14), iron, 2.2)
    m.box((0, MIDDLE, 15.5), (44, 29, 5), Paint("#414C63", edge=0.07), 1.2, top=(0.8, 0.74))
    for x, y in itertools.product(SIDES, repeat=2):
        m.prism((25.5 * x, MIDDLE + 15 * y, 15), 1.4, 2.6, Paint("#8D97A6"))
    front = -HALF_H + 0.4
    m.box((0, front + 0.5, 7.5), (56, 1.2, 8), DARK, 0)
    for x in range(-27, 20, 14):
        bar = (x, 4), (x + 7, 4), (x + 12, 11), (x + 5, 11)
        m.face([(across, front - 0.2, z) for across, z in bar], HAZARD._replace(glow=0.4))
    return _block(m)


def meadow_wall() -> Model:
    m, stone = _footing(Paint("#343A42")), Paint("#5C646F", edge=0.1)
    for x, width in ((-21, 20.5), (0, 20.5), (21, 20.5)):
        m.box((x, MIDDLE, 5), (width, DEPTH - 1, 9), Paint("#606772", edge=0.06), 1.2)
    m.box((0, MIDDLE, 12.2), (63.4, DEPTH - 1, 6), stone, 1.8)
    m.box((0, MIDDLE, 16.4), (52, 33, 3), Paint("#6E7680", edge=0.08), 0.6, top=(0.7, 0.62))
    for x, y, size in ((-25, -19, 4.6), (-19, -21, 3), (-27, -13, 2.6), (25, 11, 3.2)):
        m.lump((x, y, 15.2), (size, size * 0.7, 0.9), Paint("#66884E"), detail=2)
    return _block(m)


def glacier_wall() -> Model:
    m, rock = _footing(Paint("#222F4C")), Paint("#3E5682")
    outline = (-1, -1), (-0.3, -1), (0.4, -1), (1, -1), (1, 0), (1, 1), (0.3, 1), (-0.4, 1), (-1, 1), (-1, 0)

    def ring(inset: float, z: float, rough: float) -> list[Vector]:
        insets = [inset + m.rng.uniform(0, rough) for _ in outline]
        return [
            Vector((x * (HALF_W - gap), MIDDLE + y * (DEPTH / 2 - gap * 0.7), z - m.rng.uniform(0, rough * 0.7)))
            for (x, y), gap in zip(outline, insets, strict=True)
        ]

    rings = ring(0.3, 0, 0), ring(0.3, 13.5, 1.6), ring(3, 17, 2), ring(13, 20.5, 4)
    for (lower, upper), paint in zip(itertools.pairwise(rings), (rock, Paint("#6882AC"), rock), strict=True):
        for i in range(len(outline)):
            m.face([upper[i - 1], lower[i - 1], lower[i]], paint, 0.2)
            m.face([upper[i - 1], lower[i], upper[i]], paint, 0.2)
    for i in range(len(outline)):
        m.face([(0, MIDDLE, 20.5), rings[-1][i - 1], rings[-1][i]], Paint("#536C98"), 0.1)
    return _block(m)


def foundry_crate() -> Model:
    """A loose stack of firebricks."""
    m = Model(3)
    m.box((0, CRATE_MIDDLE, 4), (CRATE_W - 4, CRATE_D - 3, 8), Paint("#4A2C26"), 0)
    bonds = ((-19.5, 19), (0, 19), (19.5, 19)), ((-24.4, 9.2), (-9.8, 19), (9.8, 19), (24.4, 9.2))
    for course, row in itertools.product(range(3), range(4)):
        for x, width in bonds[(course + row) % 2]:
            if course == 2 and (row, round(x)) in ((3, -10), (3, 24), (1, 10), (0, -20)):
                continue
            at = x, CRATE_MIDDLE + (row - 1.5) * 9.4, 2.7 + course * 5.4 + m.rng.uniform(-0.2, 0.5)
            clay = Paint(m.rng.choice(("#C8744E", "#D6885C", "#BC6848")), edge=0.12)
            m.box(at, (width - 0.5, 8.6, 5), clay, 0.8, rot=(0, 0, m.rng.uniform(-2, 2) * course))
    return _block(m)


def meadow_crate() -> Model:
    return _block(_timber(("#B98446", "#C48F4E", "#AE7A40"), Paint("#DDB06A", edge=0.12)))


def glacier_crate() -> Model:
    m = _timber(("#8E5238", "#9A5C3E", "#844A34"), Paint("#B97C52", edge=0.1))
    for x, y, size in ((-20, 7.5, 8), (-11, 10.5, 6), (-24, 1, 4.5), (23, -18, 4.6)):
        m.lump((x, y, CRATE_H + 0.6), (size, size * 0.6, 2.2), SNOW, 0.08, 2)
    return _block(m)


def _block(m: Model) -> Model:
    """The sun lights a front nearly as well as a top, so the lower parts are darkened to make a block stand up."""
    for i, face in enumerate(m.faces):
        height = sum(point.z for point in face.points) / len(face.points)
        m.faces[i] = face._replace(gain=face.gain * min(1, 0.42 + 0.75 * (height / HEIGHT) ** 3))
    return in_pixels(m)


def _footing(paint: Paint) -> Model:
    """It closes the gaps between neighbouring walls."""
    m = Model(2)
    m.box((0, 0, 0.25), (CELL_W, 2 * HALF_H, 0.5), paint, 0)
    return m


def _timber(planks: tuple[str, ...], batten: Paint) -> Model:
    m, x, y = Model(1), CRATE_W / 2 - 3, CRATE_D / 2 - 2.5
    with m.placed(place((0, CRATE_MIDDLE, 0))):
        m.box((0, 0, 6.5), (CRATE_W - 5, CRATE_D - 5, 13), Paint("#4A2F1C"), 0)
        for i in range(6):
            m.box(((i - 2.5) * 8.8, 0, 7.2), (8, CRATE_D - 2.4, 14.4), Paint(planks[i % 3], edge=0.04), 0.4)
        for side in SIDES:
            m.box((0, side * y, CRATE_H - 2), (CRATE_W - 1, 5, 4), batten, 0.7)
            m.box((side * x, 0, CRATE_H / 2 + 0.1), (6, CRATE_D + 0.4, CRATE_H + 0.2), batten, 0.7)
            m.box((0, 0, CRATE_H - 1.4 + 0.2 * side), (56, 5, 2), batten, 0.6, rot=(0, 0, 30 * side))
            for end in SIDES:
                m.prism((side * x, end * y, CRATE_H), 0.5, 1.1, Paint("#5A4632"))
        m.box((0, -y, 1.8), (CRATE_W - 1, 5, 3.6), batten, 0.7)
    return m
