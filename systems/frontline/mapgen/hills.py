"""Ridges, plateaus and cliffs."""

import numpy as np

from systems.frontline.mapgen.draft import Draft
from systems.frontline.mapgen.grid import highest


def raise_hills(draft: Draft) -> None:
    grid = draft.grid
    low = grid.grown(draft.depth > 0) | draft.bases
    ridges = -np.abs(draft.noise(9))
    height = 2 * draft.noise(5) + 2 * ridges + draft.noise(3) // 2 - grid.count(low).astype(np.int32) * 20
    hill, plateau, peak = (highest(height, ~low, share) for share in draft.character.hills)
    # Where the rock is hard, a plateau reaches out over the slope below it and ends in a cliff.
    plateau |= hill & grid.grown(plateau) & (grid.count(~hill) > 0) & (draft.noise(4) > 0)
    for level, raised in enumerate((hill, plateau & ~draft.outskirts, peak & ~draft.outskirts), 1):
        company = grid.count(raised)
        draft.elevation[((raised & (company >= 2)) | (company >= 5)) & ~low] = level


def ease_cliffs(draft: Draft) -> None:
    """No step is higher than the two levels that a mech can climb, so only buildings ever bar the way."""
    np.minimum(draft.elevation, draft.grid.around(draft.elevation).min(axis=0) + 2, out=draft.elevation)
