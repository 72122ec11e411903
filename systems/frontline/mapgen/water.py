"""Rivers and lakes."""

import numpy as np

from systems.frontline.mapgen.draft import WATER, Draft
from systems.frontline.mapgen.grid import HEX, Field, Mask, highest

RIVERS_APART = 36 * HEX
BRAID_COLUMNS = 21  # a narrower mirrored map has no room for a river's two arms


def flood(draft: Draft) -> None:
    grid, ripple = draft.grid, draft.noise(3)
    hollows = 2 * draft.noise(5) + ripple - draft.middle * np.int32(120)
    wet = _rivers(draft, ripple) | highest(hollows, ~draft.outskirts, draft.character.lakes)
    wet = (wet | (grid.count(wet) >= 5)) & ~draft.bases
    company = grid.count(wet)
    wet &= company > 0
    draft.terrain[wet] = WATER
    draft.depth[wet] = 1
    draft.depth[wet & ((company == 6) | ((company >= 4) & (ripple > 40)))] = 2


def _rivers(draft: Draft, ripple: Field) -> Mask:
    grid = draft.grid
    stripe, gap = _borders(draft) if draft.sides == 3 else _contours(draft)
    # Of two neighbours in different stripes, the one nearer the line between them is wet.
    channel = ((grid.around(stripe) != stripe) & (grid.around(gap) >= gap)).any(axis=0)
    width = draft.character.river_width // (2 if draft.symmetry.mirrored or draft.sides > 2 else 1)
    wet = draft.symmetry.spread(channel | (grid.grown(channel) & (gap < width + ripple // 20)))
    if draft.sides == 3 and not draft.dice.chance(draft.character.central_river):
        wet &= ~draft.middle
    return wet


def _contours(draft: Draft) -> tuple[Field, Field]:
    """Rivers follow the course's contours, so they never break off or cross."""
    grid, course = draft.grid, _course(draft) if draft.sides == 2 else _course_for_four(draft)
    for start in draft.symmetry.starts:  # they go round a base
        side = 1 if course[grid.cell(start)] > 0 else -1
        yard = grid.disc(start, draft.base_radius + 1)
        course[yard] = side * np.clip(side * course[yard], 3 * HEX, RIVERS_APART - 3 * HEX)
    band = course // RIVERS_APART
    past = course - band * RIVERS_APART
    return band, np.minimum(past, RIVERS_APART - past)


def _borders(draft: Draft) -> tuple[Field, Field]:
    """Three rivers wind outwards between the three sides, from a meeting at the centre or from springs."""
    grid, dice, symmetry = draft.grid, draft.dice, draft.symmetry
    bends = dice.noise(grid, 4) // 4 + dice.noise(grid, 10) // 2
    first, second, third = (HEX * grid.distances(grid.cell(start)) for start in symmetry.starts)
    # The turn that takes the first start to the second takes the third to the first.
    onward, back = (bends[image.cells] for image in symmetry.images)
    claims = np.array([first + bends, third + onward, second + back])
    nearest, next_nearest, _ = np.sort(claims, axis=0)
    return claims.argmin(axis=0).astype(np.int32), (next_nearest - nearest) // 2


def _course_for_four(draft: Draft) -> Field:
    """A river that parts round islands between west and east, or else one along each flank."""
    grid, dice, symmetry = draft.grid, draft.dice, draft.symmetry
    bends = symmetry.even(dice.noise(grid, 4) // 4 + dice.noise(grid, 9) // 4 + dice.noise(grid, 48) // 2)
    bends -= bends[symmetry.centre]
    east, south = (np.abs(lengths - lengths[symmetry.centre]) for lengths in (grid.east, grid.south))
    course: Field = east - np.abs(bends + dice.roll(2 * HEX, 3 * HEX))
    if not dice.chance(draft.character.central_river):
        course = south - east * dice.roll(0, 2) // 8 + bends - int(south[grid.cell(symmetry.starts[0])]) // 3
    return course


def _course(draft: Draft) -> Field:
    """Roughly the signed distance from the nearest river to the centre."""
    grid, dice, symmetry = draft.grid, draft.dice, draft.symmetry
    bends = dice.noise(grid, 4) // 4 + dice.noise(grid, 9) // 4 + dice.noise(grid, 48)
    central = dice.chance(draft.character.central_river)
    flank = dice.roll(6 * HEX, 8 * HEX)
    if symmetry.mirrored:
        bends = symmetry.even(bends)
        bends -= bends[symmetry.centre]
        if central and grid.columns >= BRAID_COLUMNS:  # two arms that part round islands
            return np.abs(symmetry.along) - np.abs(bends + dice.roll(0, 3 * HEX))
        return symmetry.aside + bends + dice.pick((-1, 1)) * min(flank, grid.rows * HEX // 4)
    bends = symmetry.odd(bends)
    if central:
        return symmetry.along + symmetry.aside * dice.roll(-6, 6) // 8 + bends
    breadth = int(symmetry.aside[-1])
    if breadth < 6 * HEX:  # no room on the flanks: they cross behind the bases
        return symmetry.along + bends + RIVERS_APART // 2
    sideways = symmetry.aside + symmetry.along * dice.roll(-4, 4) // 8 + bends * 2 // 3
    return np.abs(sideways) - min(flank, breadth * 2 // 3)
