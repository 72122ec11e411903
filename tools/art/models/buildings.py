"""The four classes of building, three layouts each, and the rubble they leave."""

from collections.abc import Sequence

from tools.art.kit import Model, Point, place, polar
from tools.art.models.nature import broadleaf, conifer
from tools.art.models.parts import hazard_stripes
from tools.art.palette import BEACON, CONCRETE, DARK, LAMP, ROOF, STEEL, Paint
from tools.art.spec import SIDES

WINDOW = Paint("#2C4152", edge=0)
PLASTER, WHITEWASH = Paint("#E3D9C2"), Paint("#D8D3C6")
RED_TILES, SLATE = Paint("#96605A", edge=0.06), Paint("#77626A", edge=0.06)
SANDSTONE, BROWNSTONE, BRICK = Paint("#D3C2A4"), Paint("#B39C88"), Paint("#A87664")
GRANITE, PALE_GRANITE = Paint("#8E97A0"), Paint("#AEB6BC")
ARMOUR, ARMOUR_CAP = Paint("#88907D", edge=0.1), Paint("#626B61", edge=0.1)
STOREY = 0.24


def light_building(variant: int) -> Model:
    """Houses with pitched roofs."""
    m = Model(variant)
    if variant == 0:
        _house(m, (-0.2, 0.3), (0.6, 0.38), PLASTER, RED_TILES)
        _house(m, (0.2, -0.3), (0.52, 0.36), WHITEWASH, SLATE)
        broadleaf(m, -0.48, -0.25, 0.6)
    elif variant == 1:
        _house(m, (0.05, 0.3), (0.86, 0.4), WHITEWASH, RED_TILES)
        _house(m, (-0.3, -0.2), (0.56, 0.36), WHITEWASH, RED_TILES, turn=90)
        broadleaf(m, 0.38, -0.3, 0.7)
    else:
        _house(m, (-0.18, -0.16), (0.72, 0.46), BRICK, SLATE)
        _house(m, (0.46, 0.08), (0.42, 0.28), PLASTER, RED_TILES, turn=90)
        m.cyl((-0.2, 0.42, 0), (-0.2, 0.42, 0.55), 0.16, PALE_GRANITE)
        m.cyl((-0.2, 0.42, 0.55), (-0.2, 0.42, 0.67), 0.18, ROOF, end=0.03)
        conifer(m, 0.25, -0.55, 0.5)
    return m.facing(0.5)


def medium_building(variant: int) -> Model:
    """Flats and works of up to three storeys."""
    m = Model(variant + 1)
    if variant == 0:
        _block(m, (-0.08, 0.18), (0.9, 0.52), 3, SANDSTONE)
        _block(m, (0.2, -0.3), (0.56, 0.42), 1, BROWNSTONE)
    elif variant == 1:
        _block(m, (-0.3, 0), (0.48, 0.9), 3, BRICK)
        _block(m, (0.27, 0.2), (0.6, 0.48), 2, SANDSTONE)
        broadleaf(m, 0.35, -0.35, 0.6)
    else:
        height = _walls(m, (0, -0.1), (1.05, 0.68), 2, BROWNSTONE)
        for x in (-0.35, 0, 0.35):
            m.box((x, -0.1, height + 0.08), (0.37, 0.72, 0.17), ROOF, 0.01, top=(0.08, 1))
        for x, top in ((-0.25, 1.15), (0.08, 1.0)):
            m.cyl((x, 0.42, 0), (x, 0.42, top), 0.11, BRICK, end=0.075)
            m.cyl((x, 0.42, top - 0.07), (x, 0.42, top + 0.01), 0.088, DARK)
    return m.facing(0.5)


def heavy_building(variant: int) -> Model:
    """Grey towers."""
    m = Model(variant + 2)
    if variant == 0:
        _block(m, (0, 0), (1.04, 0.88), 2, GRANITE)
        _block(m, (-0.1, 0.1), (0.66, 0.56), 6, PALE_GRANITE)
        m.cyl((0.1, 0.25, 1.5), (0.1, 0.25, 1.95), 0.016, DARK, bevel=0)
    elif variant == 1:
        _block(m, (-0.32, 0.1), (0.48, 0.62), 6, GRANITE)
        _block(m, (0.36, -0.02), (0.46, 0.62), 4, PALE_GRANITE)
        _walls(m, (0, 0), (0.4, 0.4), 1, GRANITE)
        m.box((0, 0, 0.8), (0.3, 0.22, 0.16), STEEL)
    else:
        _block(m, (0, 0), (1.0, 0.86), 4, PALE_GRANITE)
        _block(m, (0.14, 0.16), (0.56, 0.42), 5, GRANITE)
        m.box((0, -0.5, 0.3), (0.5, 0.2, 0.04), STEEL, 0.01)
        m.cyl((-0.3, -0.22, 1), (-0.3, -0.22, 1.24), 0.11, BROWNSTONE)
        m.cyl((-0.3, -0.22, 1.24), (-0.3, -0.22, 1.31), 0.125, ROOF, end=0.02)
    return m.facing(0.5)


def hardened_building(variant: int) -> Model:
    """Squat olive bunkers: sloped walls, firing slits and a blast door."""
    m = Model(variant)
    if variant == 0:
        _casemate(m, (0, 0.05), (1.2, 0.95), 0.42)
        _cupola(m, (0.05, 0.1, 0.5), 0.27)
        _blast_door(m, (0, -0.46))
    elif variant == 1:
        m.prism((0, 0, 0), 0.32, 0.8, ARMOUR, end=0.66)
        m.prism((0, 0, 0.32), 0.08, 0.6, DARK)
        m.prism((0, 0, 0.4), 0.14, 0.7, ARMOUR_CAP, end=0.56)
        for angle in range(0, 360, 60):
            m.box(polar(0.7, angle, 0.23), (0.26, 0.13, 0.46), ARMOUR, top=(0.45, 1), rot=(0, 0, angle))
        _cupola(m, (0, 0, 0.54), 0.3)
        _blast_door(m, (0, -0.6))
    else:
        _casemate(m, (-0.2, 0.14), (0.86, 0.92), 0.56)
        _casemate(m, (0.42, -0.06), (0.6, 0.72), 0.3)
        _cupola(m, (0.44, -0.08, 0.38), 0.16)
        for y in (0, 0.15, 0.3):
            m.box((-0.2, y, 0.66), (0.36, 0.08, 0.06), STEEL, 0.012)
        _blast_door(m, (-0.2, -0.36))
    return m.facing(0.3 if variant != 1 else 0)


def rubble(variant: int) -> Model:
    m = Model(variant + 1)
    wall = (CONCRETE, BRICK, SANDSTONE)[variant]
    with m.placed(place(rot=(0, 0, (-12, -75, -35)[variant]))):
        broken_wall(m, (-0.36, 0.32), 0, (0.52, 0.4, 0.2, 0.28), wall)
        broken_wall(m, (-0.42, 0.18), -90, (0.36, 0.26, 0.12)[: 3 - variant % 2], wall)
        if variant == 2:
            broken_wall(m, (0.48, -0.25), 90, (0.3, 0.16), wall)
        m.lump((0, 0, 0), (0.4, 0.36, 0.14), Paint("#7B766E"), detail=2)
        m.box((0.1, -0.05, 0.15), (0.42, 0.3, 0.05), CONCRETE, 0.01, rot=(14, -18, 25 + 50 * variant))
        m.limb((0.1, 0, 0), (0.4, 0.15, 0.4), 0.04, 0.04, DARK)
    debris(m, 20, 0.66, (wall, ROOF, CONCRETE, Paint("#96685A")))
    return m


def broken_wall(m: Model, start: Point, turn: float, heights: Sequence[float], paint: Paint) -> None:
    with m.placed(place((*start, 0), (0, 0, turn))):
        for i, height in enumerate(heights):
            m.box((i * 0.19, 0, height / 2), (0.2, 0.09, height), paint, 0.012)


def debris(m: Model, count: int, radius: float, paints: Sequence[Paint]) -> None:
    between = m.rng.uniform
    for x, y in m.scatter(count, radius, 0.15):
        size = between(0.08, 0.24), between(0.08, 0.16), between(0.04, 0.1)
        m.box((x, y, 0.04), size, m.rng.choice(paints), 0.01, rot=(between(-25, 25), between(-25, 25), between(0, 180)))


def _walls(m: Model, at: Point, size: Point, storeys: int, wall: Paint) -> float:
    """Walls with rows of windows, a few of them lit. Returns their height."""
    (x, y), (width, depth), height = at, size, storeys * STOREY + 0.06
    m.box((x, y, height / 2), (width, depth, height), wall, 0.015)
    for storey in range(storeys):
        for length, across, turn in ((width, depth, 0), (depth, width, 90)):
            count = max(1, int(length / 0.17))
            with m.placed(place((x, y, 0.18 + storey * STOREY), (0, 0, turn))):
                for i in range(count):
                    paint = LAMP if m.rng.random() < 0.14 else WINDOW
                    m.box(((i - (count - 1) / 2) * 0.155, 0, 0), (0.09, across + 0.012, 0.11), paint, 0)
    return height


def _house(m: Model, at: Point, size: Point, wall: Paint, roof: Paint, turn: float = 0) -> None:
    width, depth = size
    with m.placed(place((*at, 0), (0, 0, turn))):
        height = _walls(m, (0, 0), size, 1, wall)
        m.box((0, 0, height + 0.1), (width + 0.08, depth + 0.1, 0.2), roof, 0.01, top=(1, 0.06))
        m.box((width / 4, 0.06, height + 0.2), (0.07, 0.07, 0.18), wall, 0.008)


def _block(m: Model, at: Point, size: Point, storeys: int, wall: Paint) -> None:
    """Walls under a flat roof with a parapet and some plant."""
    width, depth = size
    with m.placed(place((*at, _walls(m, at, size, storeys, wall)))):
        m.box((0, 0, 0), (width - 0.04, depth - 0.04, 0.03), ROOF, 0)
        for s in SIDES:
            m.box((s * width / 2, 0, 0.01), (0.05, depth + 0.05, 0.07), wall, 0.01)
            m.box((0, s * depth / 2, 0.012), (width + 0.04, 0.05, 0.07), wall, 0.01)
        m.box((-width / 5, depth / 8, 0.06), (0.18, 0.14, 0.11), CONCRETE, 0.012)
        m.cyl((width / 4, -depth / 8, 0), (width / 4, -depth / 8, 0.07), 0.055, STEEL)


def _casemate(m: Model, at: Point, size: Point, height: float) -> None:
    (width, depth), sill = size, height - 0.12
    with m.placed(place((*at, 0))):
        m.box((0, 0, sill / 2), (width, depth, sill), ARMOUR, 0.03, top=(0.82, 0.82))
        m.box((0, 0, sill + 0.04), (width * 0.74, depth * 0.74, 0.1), DARK, 0)
        m.box((0, 0, height + 0.02), (width * 0.84, depth * 0.84, 0.12), ARMOUR_CAP, 0.03, top=(0.86, 0.86))
        for s in SIDES:
            for t in SIDES:
                corner = s * width * 0.4, t * depth * 0.4, height / 2
                m.box(corner, (0.24, 0.24, height), ARMOUR, top=(0.55, 0.55))


def _cupola(m: Model, at: Point, radius: float) -> None:
    with m.placed(place(at)):
        m.cyl((0, 0, 0), (0, 0, 0.07), radius, ARMOUR, end=radius * 0.92, sides=8)
        m.cyl((0, 0, 0.07), (0, 0, 0.12), radius * 0.82, DARK, sides=8)
        m.cyl((0, 0, 0.12), (0, 0, 0.21), radius * 0.92, ARMOUR, end=radius * 0.5, sides=8)
        m.ball((0, 0, 0.23), 0.035, BEACON)


def _blast_door(m: Model, at: Point) -> None:
    with m.placed(place((*at, 0))):
        m.box((0, 0, 0.16), (0.5, 0.3, 0.32), ARMOUR_CAP, top=(0.85, 1))
        m.box((0, -0.15, 0.12), (0.3, 0.02, 0.24), DARK, 0)
        hazard_stripes(m, (0, -0.09, 0.325), 0.36, 0.08, 5)
