"""What mechs walk on: each theme's floor, and the fittings that lie on any of them."""

import itertools

from mathutils import Matrix

from tools.art.kit import Model, place, polar
from tools.art.models.blast.cell import HALF_H, HALF_W, in_pixels
from tools.art.models.board import facets, rectangle, tuft
from tools.art.palette import DARK, HAZARD, STEEL, Paint, unlit
from tools.art.spec import SIDES


def foundry(variant: int) -> Model:
    plate = Paint(("#959FA8", "#8C969F")[variant], edge=0.05)
    m = _tile(variant, plate, Paint("#737D88"))
    m.face(rectangle(HALF_W - 1.6, HALF_H - 1.6, 0), plate)
    for x, y in itertools.product(SIDES, repeat=2):
        m.cyl((26 * x, 20 * y, 0), (26 * x, 20 * y, 0.5), 1.4, Paint("#7E8893"), sides=8, bevel=0)
    for column, row in itertools.product(range(-2, 3), range(4)) if variant else ():
        turn = 0, 0, 40 * SIDES[(column + row) % 2]
        m.box((column * 9, row * 8.5 - 13, 0), (6, 1.6, 0.7), plate._replace(code="#949EA7"), 0, rot=turn)
    return in_pixels(m)


def meadow(variant: int) -> Model:
    lawn = Paint(("#84AA5E", "#79A057")[variant], edge=0.02)
    m = _tile(variant, lawn, Paint("#6C924E"))
    facets(m, HALF_W - 1.6, HALF_H - 1.6, lawn, variant)
    for spot in (((-15, 7), (13, -13)), ((16, 9), (-8, -9)))[variant]:
        tuft(m, spot, Paint("#7CA856", glow=0.15), 3.5)
    return in_pixels(m)


def glacier(variant: int) -> Model:
    snow = Paint(("#CCD7E0", "#C1CDD9")[variant], edge=0.04)
    m = _tile(variant, snow, Paint("#AEB8CB"))
    facets(m, HALF_W - 1.6, HALF_H - 1.6, snow, variant + 2)
    for x, y in m.scatter(3, 21, 17):
        m.lump((x, y, -0.4), (m.rng.uniform(2.5, 5), 2, 1.2), snow._replace(glow=0.06), detail=2)
    return in_pixels(m)


def ice() -> Model:
    sheet = Paint("#7CCBE6", edge=0.3)
    m = _tile(5, sheet, Paint("#57A9CF"))
    facets(m, HALF_W - 1.6, HALF_H - 1.6, sheet, 5)
    for x, y, length, width in ((-13, 6, 12, 6), (-3, 6, 12, 2), (15, -10, 8, 4), (8, -10, 8, 1.5)):
        gleam = [(x + way * length * 0.8 + side * width / 2, y + way * length, 0.05) for way, side in _ROUND]
        m.face(gleam, unlit("#C8F0FA"))
    return in_pixels(m)


def arrow(facing: int) -> Model:
    m = Model()
    m.box((0, 0, 0.4), (52, 42, 1), Paint("#A9B5BC"), 0.3)
    m.box((0, 0, 0.2), (48, 38, 2), Paint("#4E7F80"), 0)
    with m.placed(Matrix.Diagonal((1.08, 0.9, 1, 1)) @ place((0, 0, 1.2), (0, 0, -90 * facing))):
        for y in range(-16, 17, 4):
            m.box((0, y, 0), (38, 1, 0.2), Paint("#5C8E8C"), 0)
        outline = [(0, 18), (17, -1), (7, -1), (7, -17), (-7, -17), (-7, -1), (-17, -1)]
        m.slab(outline, 0.9, Paint("#B4F4DC", glow=0.05), 0.7)
    return in_pixels(m)


def mortar() -> Model:
    m = Model()
    with m.placed(Matrix.Diagonal((1, 0.82, 1, 1)) @ place((0, -1.5, 0))):
        m.cyl((0, 0, 0), (0, 0, 1.5), 28, DARK, 27, sides=16, bevel=0)
        for i in range(0, 16, 2):
            arc = [polar(radius, 22.5 * (i + step), 1.6) for radius, step in ((20, 0), (26, 0), (26, 1), (20, 1))]
            m.face(arc, HAZARD)
        profile = (20.5, 1.5), (18.5, 4), (15, 4), (13.5, 1.7)
        rings = [[polar(radius, 22.5 * i, z) for i in range(16)] for radius, z in profile]
        for outer, inner in itertools.pairwise(rings):
            m.band(inner, outer, Paint("#A9B1BC"))
        for i in range(6):
            m.face([polar(4, 60 * i + 50, 1.8), polar(15, 60 * i, 1.8), polar(15, 60 * i + 54, 1.8)], STEEL, 0.3)
        m.cyl((0, 0, 1.5), (0, 0, 2.2), 4.5, unlit("#FF5A3C"), bevel=0)
    return in_pixels(m)


_ROUND = (-1, -1), (-1, 1), (1, 1), (1, -1)


def _tile(seed: int, surface: Paint, groove: Paint) -> Model:
    """The groove and the chamfer round a cell, without its top."""
    m = Model(seed)
    m.face(rectangle(HALF_W + 4, HALF_H + 4, -0.4), groove)
    m.band(rectangle(HALF_W - 1.6, HALF_H - 1.6, 0), rectangle(HALF_W - 0.6, HALF_H - 0.6, -0.4), surface, bevel=True)
    return m
