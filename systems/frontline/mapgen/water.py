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
    """Rivers follow the course's contours, so they never break off or cross."""
    grid, course = draft.grid, _course(draft)
    for start in draft.symmetry.starts:  # they go round a base
        side = 1 if course[grid.cell(start)] > 0 else -1
        yard = grid.disc(start, draft.base_radius + 1)
        course[yard] = side * np.clip(side * course[yard], 3 * HEX, RIVERS_APART - 3 * HEX)
    band = course // RIVERS_APART
    past = course - band * RIVERS_APART
    gap = np.minimum(past, RIVERS_APART - past).astype(np.int16)
    # Of two neighbours with a contour between them, the nearer is wet.
    stripe = band.astype(np.int8)
    channel = ((grid.around(stripe) != stripe) & (grid.around(gap) >= gap)).any(axis=0)
    width = draft.character.river_width // (1 + draft.symmetry.mirrored)
    wet: Mask = channel | (grid.grown(channel) & (gap < width + ripple // 20))
    return wet | wet[draft.symmetry.twins]


def _course(draft: Draft) -> Field:
    """Roughly the signed distance from the nearest river to the centre."""
    grid, dice, symmetry = draft.grid, draft.dice, draft.symmetry
    bends = dice.noise(grid, 4) // 4 + dice.noise(grid, 9) // 4 + dice.noise(grid, 48)
    central = dice.chance(draft.character.central_river)
    flank = dice.roll(6 * HEX, 8 * HEX)
    if symmetry.mirrored:
        bends = symmetry.even(bends)
        bends -= bends[grid.nearest(0, 0)]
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
