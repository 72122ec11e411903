"""Woods and rough ground, on what the other layers left clear."""

import numpy as np

from systems.frontline.mapgen.draft import BUILDINGS, CLEAR, HEAVY_WOODS, LIGHT_WOODS, ROUGH, Draft
from systems.frontline.mapgen.grid import highest

MIDDLE_WOODS = (20, 32)  # least and most percent: cover to advance by, but no wall
COPSES = 16  # percent of the ground that has no other cover within two hexes
HEAVY_SHARE = 35  # percent of the woods


def plant_woods(draft: Draft) -> None:
    grid, share = draft.grid, draft.character.woods
    free = (draft.terrain == CLEAR) & (draft.roads == 0) & ~draft.bases & (draft.elevation < 3)
    free[draft.relays] = False
    growth = draft.noise(5) + draft.noise(3) + draft.noise(2)
    woods = highest(growth, free & ~draft.middle, share)
    woods |= highest(growth, free & draft.middle, min(max(share, MIDDLE_WOODS[0]), MIDDLE_WOODS[1]))
    bare = free & ~grid.grown(grid.grown(woods | (draft.terrain >= BUILDINGS[0])))
    woods |= highest(draft.noise(1), bare, COPSES)
    draft.terrain[woods] = LIGHT_WOODS
    shelter = grid.count(woods).astype(np.int32)
    draft.terrain[highest(growth + 200 * shelter, woods, HEAVY_SHARE) & (shelter >= 2)] = HEAVY_WOODS


def scatter_rocks(draft: Draft) -> None:
    """Mostly at the feet of cliffs, and on high ground."""
    free = (draft.terrain == CLEAR) & (draft.roads == 0) & ~draft.bases
    free[draft.relays] = False
    level = draft.elevation.astype(np.int32)
    rise = np.maximum(draft.grid.around(draft.elevation).max(axis=0) - level, 0)
    draft.terrain[highest(draft.noise(1) + 50 * rise * rise + 25 * level, free, draft.character.rough)] = ROUGH
