"""The emblems of Ranks, in relief. Each lies in the XY plane, within about 17 by 15 pixels of the origin."""

from collections.abc import Sequence

from tools.art.kit import Model, Point, corners, place, polar
from tools.art.palette import DARK, STEEL, TEAM, Paint
from tools.art.spec import SIDES

GOLD = Paint("#FFC533", glow=0.15, edge=0.25)
SILVER = Paint("#E4ECF6", glow=0.1)
BRONZE = Paint("#E8935A", glow=0.1)
IVORY = Paint("#F4ECD6", glow=0.1)
RUBY = Paint("#E5352F", glow=0.15, edge=0.08)
WOOD = Paint("#C98F52", glow=0.1)
VIOLET = Paint("#C9A2FF", glow=0.1)


def marshal(m: Model) -> None:
    """A crown."""
    m.slab(_mirrored([(0, 10), (5, -1), (14, 6), (11, -8), (0, -8)]), 2.4, GOLD)
    m.box((0, -10.5, 1.5), (25, 5.5, 3.6), GOLD, 1)
    for x, y in ((-13.5, 7), (0, 11), (13.5, 7)):
        m.ball((x, y, 1.8), 2.7, GOLD)
    with m.placed(place((0, -2.6, 2.4))):
        _gem(m, _diamond(3.4, 4.4), 2, RUBY)


def general(m: Model) -> None:
    """A star."""
    with m.placed(place((0, -1.6, 0))):
        _gem(m, [polar(7.2 if i % 2 else 16.5, 90 + 36 * i).xy for i in range(10)], 4.5, GOLD)


def colonel(m: Model) -> None:
    """An eagle."""
    for side in SIDES:
        for tip, root in (((17, 11), 4), ((16.5, 4.5), 1), ((13.5, -1.5), -2)):
            feather = [(1, root + 1), (1, root - 4), (tip[0] - 2, tip[1] - 4.6), tip]
            m.slab([(side * x, y) for x, y in feather], 1.8 + root * 0.1, GOLD, 0.6)
    m.slab(_mirrored([(0, -3), (6.5, -12), (2.5, -11.5), (0, -14.5)]), 2, GOLD, 0.6)
    m.slab([(0, -8), (4, 0), (2.6, 10), (0.5, 12.5), (-3, 12), (-6.5, 8.5), (-2.6, 7.8), (-4, 0)], 3.4, GOLD)


def major(m: Model) -> None:
    """Three diamonds."""
    for x, y in ((0, 6), (-8.4, -5.5), (8.4, -5.5)):
        with m.placed(place((x, y, 0))):
            _gem(m, _diamond(7.2, 8.6), 3.6, SILVER)


def captain(m: Model) -> None:
    """Two bars."""
    for side in SIDES:
        m.box((0, side * 6.2 - 0.5, 1), (27, 8.6, 5), SILVER, 1.5)


def lieutenant(m: Model) -> None:
    """One bar, level so that it is not read as a numeral."""
    m.box((0, -0.5, 1), (27, 9.4, 5), SILVER, 1.5)


def sergeant(m: Model) -> None:
    """Two chevrons."""
    for y in (13, 1.5):
        m.slab(_mirrored([(0, y), (14, y - 8), (14, y - 15), (0, y - 7)]), 2.2, BRONZE)


def miner(m: Model) -> None:
    """A pick."""
    with m.placed(place((1, 0, 0), (0, 0, -38))):
        m.box((0, -2.5, 1), (4.6, 29, 3), WOOD, 0.9)
        m.slab(_mirrored([(0, 11.5), (8.5, 9), (16.5, 0.5), (7.5, 4), (0, 5)]), 3.4, SILVER, 0.7)


def scout(m: Model) -> None:
    """An eye."""
    m.slab(_mirrored([(0, 10), (6, 9), (12, 5.5), (17, 0), (12, -5.5), (6, -9), (0, -10)]), 1.8, SILVER)
    m.slab(_disc(7.4), 2.6, Paint("#1FB889", glow=0.1), 0.6)
    m.slab(_disc(3.6), 3, DARK, 0.3)
    m.ball((-2.2, 2, 3), 1.4, SILVER)


def spy(m: Model) -> None:
    """A hat over a mask."""
    m.slab(_mirrored([(0, 11.5), (6, 13.5), (9, 3.5), (0, 3.5)]), 2, VIOLET)
    m.slab(_mirrored([(0, 3.6), (13, 3.6), (16.5, -0.6), (0, -0.6)]), 2.6, VIOLET, 0.7)
    m.slab(_mirrored([(0, -4.4), (13.5, -3), (11.5, -11), (5, -13.5), (0, -10)]), 1.6, SILVER, 0.6)
    for side in SIDES:
        m.slab([(side * x, y) for x, y in ((2.4, -8), (9.8, -5.8), (8.6, -9.4), (5, -10.4))], 1.8, DARK, 0.1)


def bomb(m: Model) -> None:
    m.lump((-2.5, -3, 0), (11, 11, 6), Paint("#39404E"), rough=0, detail=2)
    m.lump((-6, 0.5, 4.8), (2.4, 2.4, 1), SILVER, rough=0)
    m.cyl((3, 3, 1.5), (7, 7, 1.5), 3.2, STEEL)
    for size, height, paint in ((6.4, 3.4, RUBY), (3.4, 4.2, GOLD)):
        with m.placed(place((9.5, 7.5, 0))):
            m.slab([polar(size * (0.55 if i % 2 else 1), 30 * i).xy for i in range(12)], height, paint, 0.1)


def flag(m: Model) -> None:
    m.box((-11, -1, 1), (3.2, 26, 3), DARK, 0.6)
    m.ball((-11, 11.6, 2), 2.6, GOLD)
    hoist, rise, dip = [(-9.5, 10, 1), (-9.5, -5, 1)], [(-1, 11, 4), (-1, -4, 4)], [(6, 9, 1), (6, -6, 1)]
    m.face([*hoist, *rise[::-1]], RUBY)
    m.face([*rise, *dip[::-1]], RUBY)
    m.face([*dip, (15.5, -5.5, 3), (10.5, 2, 2), (15.5, 9.5, 3)], RUBY)


def covered(m: Model) -> None:
    """The game's hexagon."""
    with m.placed(place(rot=(0, 0, 30))):
        rings = [corners(radius, z) for radius, z in ((7.5, 0), (9, 2), (12.5, 2), (14, 0))]
        m.face(corners(7.6, 0.1), TEAM._replace(code="#909090"))
        for i in range(3):
            m.band(rings[i], rings[i + 1], TEAM._replace(edge=0.5), bevel=i == 1)


def _mirrored(right: Sequence[Point]) -> list[Point]:
    """A whole outline from its right half, which starts and ends on the axis."""
    return [*right, *((-x, y) for x, y in right[-2:0:-1])]


def _diamond(x: float, y: float) -> list[Point]:
    return [(x, 0), (0, y), (-x, 0), (0, -y)]


def _disc(radius: float) -> list[Point]:
    return [polar(radius, 30 * i).xy for i in range(12)]


def _gem(m: Model, outline: Sequence[Point], height: float, paint: Paint) -> None:
    """Facets that rise from the outline to a point above the origin."""
    for i in range(len(outline)):
        m.face([(*outline[i - 1], 0.2), (*outline[i], 0.2), (0, 0, height)], paint)
