"""Towns on the battlefield's roads, and villages where the lanes begin."""

from collections.abc import Sequence

import numpy as np

from systems.frontline.mapgen.draft import (
    BUILDINGS,
    CLEAR,
    HARDENED_BUILDING,
    HEAVY_BUILDING,
    LIGHT_BUILDING,
    MEDIUM_BUILDING,
    PAVEMENT,
    RUBBLE,
    Draft,
)
from systems.frontline.mapgen.grid import HEX
from systems.frontline.rules.hexes import distance

# From the centre outwards. A smaller place has only the first few.
TOWN = (
    *(HEAVY_BUILDING, MEDIUM_BUILDING, LIGHT_BUILDING, RUBBLE, HARDENED_BUILDING, LIGHT_BUILDING, MEDIUM_BUILDING),
    *(PAVEMENT, LIGHT_BUILDING, LIGHT_BUILDING),
)
VILLAGE = (MEDIUM_BUILDING, LIGHT_BUILDING, LIGHT_BUILDING, LIGHT_BUILDING)
TOWN_RADIUS = 3
HEXES_A_PLOT = 24  # so that a town does not fill a tiny map


def settle(draft: Draft, lane_ends: Sequence[int]) -> None:
    dice, character = draft.dice, draft.character
    plots = TOWN[: min(character.plots, draft.grid.size // HEXES_A_PLOT)]
    for _ in range(character.towns if draft.grid.size >= 300 else 1):
        _build(draft, _town_centre(draft), plots)
    for end in lane_ends:
        _build(draft, end, plots if dice.chance(30 + 20 * character.towns) else VILLAGE[: dice.roll(2, len(VILLAGE))])


def _town_centre(draft: Draft) -> int:
    """A road hex with room about it, away from the bases and other towns, best at a junction near the middle."""
    grid = draft.grid
    first, second, *_ = draft.symmetry.starts
    field = np.array(grid.disc(grid.place(draft.symmetry.centre), min(12, distance(first, second))))
    cells = field[(draft.roads[field] > 0) & (draft.depth[field] == 0)]
    if not len(cells):
        return grid.cell(first)
    ring = grid.neighbours[:, cells]
    rings = grid.neighbours[:, ring]
    free = (draft.terrain[rings] == CLEAR) & ~draft.outskirts[rings] & (draft.elevation[rings] < 2) & (rings != ring)
    built = draft.terrain[rings] >= BUILDINGS[0]
    score = free.sum(axis=(0, 1)) - 3 * built.sum(axis=(0, 1)) + 4 * (np.bitwise_count(draft.roads[cells]) > 2)
    score -= (np.abs(grid.east[cells]) + np.abs(grid.south[cells])) // HEX
    return int(cells[(score + [draft.dice.roll(0, 10) for _ in cells]).argmax()])


def _build(draft: Draft, centre: int, plots: Sequence[int]) -> None:
    """Fill the lots nearest the centre, those on a street first, and pave the streets between them."""
    grid, terrain, roads, bases = draft.grid, draft.terrain.data, draft.roads.data, draft.bases.data
    level = draft.elevation[centre]
    cells = np.array(grid.disc(grid.place(centre), TOWN_RADIUS - (len(plots) < 7)))
    cells = cells[(draft.terrain[cells] == CLEAR) & ~draft.outskirts[cells] & (draft.roads[cells] == 0)]
    rings = grid.neighbours[:, cells].T
    far = (grid.east[cells] - grid.east[centre]) ** 2 + (grid.south[cells] - grid.south[centre]) ** 2
    far += 2 * HEX**2 * ((draft.elevation[cells] != level) * 2 + (draft.roads[rings].max(axis=1, initial=0) == 0))
    lots = sorted(
        (gap + draft.dice.roll(0, 2 * HEX**2), cell, ring)
        for gap, cell, ring in zip(far.tolist(), cells.tolist(), rings.tolist(), strict=True)
    )
    waiting = list(reversed(plots))
    for _, cell, ring in lots:
        if not waiting:
            break
        if terrain[cell] == CLEAR and _put(draft, cell, waiting[-1]):
            waiting.pop()
            for street in (copy for other in ring if roads[other] for copy in draft.symmetry.copies(other)):
                if terrain[street] == CLEAR and not bases[street]:
                    terrain[street] = PAVEMENT


def _put(draft: Draft, cell: int, kind: int) -> bool:
    """Build on a lot and its copies, unless that could wall some ground off."""
    terrain, lots = draft.terrain.data, draft.symmetry.copies(cell)
    for lot in lots:
        ring = draft.grid.neighbours[:, lot].tolist()
        # With one unbroken arc of open neighbours, any way through the lot can go round it instead.
        passable = [other != lot and terrain[other] not in BUILDINGS for other in ring]
        arcs = sum(passable[facing] and not passable[facing - 1] for facing in range(6))
        walls_off = arcs > 1 or any(other != lot and other in lots for other in ring)
        if terrain[lot] != CLEAR or (kind in BUILDINGS and walls_off):
            return False
    draft.terrain[lots] = kind
    return True
