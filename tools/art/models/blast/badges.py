"""Pick-ups: a coloured badge that faces the camera, with one bold emblem. Sizes are screen pixels."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from tools.art.kit import SCREEN, Model, Point, place, polar
from tools.art.palette import Paint
from tools.art.spec import PIXEL

WHITE, INK = Paint("#F4F4EE", glow=0.1), Paint("#1C2230", edge=0.1)
GOLD = Paint("#FFD23E", glow=0.1)


class Design(NamedTuple):
    field: str
    emblem: Callable[[Model], None]


def badge(design: Design) -> Model:
    m = Model(scale=PIXEL)
    m.slab(_rounded(20, 8), 2, WHITE._replace(glow=0), 1)
    m.slab(_rounded(17.4, 6), 2.6, Paint(design.field, glow=0.1), 0.5)
    with m.placed(place((0, 0, 2.6))):
        design.emblem(m)
    return m.moved(SCREEN)


def shadow_caster() -> Model:
    """A flat plate just off the ground, since the badge's own shadow would fall a cell away."""
    m = Model(scale=PIXEL)
    with m.placed(place((0, -17, 3))):
        m.slab(_rounded(20, 9), 1, INK, 0.2)
    return m


def _rounded(half: float, radius: float) -> list[Point]:
    centres = [polar((half - radius) * 2**0.5, 45 + 90 * corner) for corner in range(4)]
    return [(centre + polar(radius, 90 * i + 22.5 * step)).xy for i, centre in enumerate(centres) for step in range(5)]


def _disc(x: float, y: float, radius: float) -> list[Point]:
    return [(x + spot.x, y + spot.y) for spot in (polar(radius, 18 * i) for i in range(20))]


def _mirrored(right: Sequence[tuple[float, float]]) -> list[Point]:
    """An outline from its right half, which starts and ends on the axis."""
    return [*right, *((-x, y) for x, y in right[-2:0:-1])]


def _bomb(m: Model) -> None:
    m.slab(_disc(-2, -3, 11.5), 2, INK, 1.4)
    m.slab([(1, 7), (8, 0), (11, 3.5), (4.5, 10)], 1.6, INK, 0.5)
    m.slab(_disc(-6, 1, 2.8), 2.3, WHITE, 0.2)
    with m.placed(place((10, 9.5, 0))):
        m.slab([polar((6.4, 3.2)[i % 2], 36 * i).xy for i in range(10)], 2, GOLD, 0.3)


def _range(m: Model) -> None:
    right = (0, -14), (6.5, -12.5), (11, -7), (11.5, 0), (8.5, 8), (5.5, 3.5)
    left = (0.5, 15.5), (-5, 8), (-5.5, 2), (-9.5, 5.5), (-11.5, -2), (-10.5, -8), (-6, -12.5)
    m.slab([*right, *left], 1.6, GOLD, 0.7)
    m.slab([(0, -12), (4.5, -10), (5.5, -5.5), (0.5, 3), (-5, -5.5), (-4, -10)], 2.2, WHITE, 0.4)


def _speed(m: Model) -> None:
    m.slab([(-2, 15), (9, 15), (3.5, 4), (11.5, 4), (-6, -16), (-1.5, -2.5), (-10.5, -2.5)], 1.8, WHITE, 0.7)


def _kick(m: Model) -> None:
    with m.placed(place((0, 0.5, 0), (0, 0, 16))):
        m.slab([(-10, 13), (2, 13), (2, 2), (10, -0.5), (13.5, -4), (13.5, -8), (-10, -8)], 1.8, WHITE, 0.7)
        m.slab([(-10.5, -8), (14, -8), (14, -12), (0, -12), (-1, -10.5), (-3, -12), (-10.5, -12)], 2, INK, 0.4)
        m.slab([(-10, 8.5), (2, 8.5), (2, 6), (-10, 6)], 2, INK, 0.2)


def _shield(m: Model) -> None:
    right = (0, 14.5), (6, 11.5), (12.5, 11), (12, -1), (7.5, -9.5), (0, -15)
    m.slab(_mirrored(right), 1.6, WHITE, 0.7)
    m.slab([(x * 0.7, y * 0.7) for x, y in right], 1.9, Paint("#126C84"), 0.2)


DESIGNS = {
    "bomb": Design("#5C8CFF", _bomb),
    "range": Design("#DC3428", _range),
    "speed": Design("#22A044", _speed),
    "kick": Design("#D63CA4", _kick),
    "shield": Design("#14B0C4", _shield),
}
