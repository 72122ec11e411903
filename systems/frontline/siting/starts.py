"""The sets of starts that are worth trying: far apart, with room, and as like each other as the ground allows."""

from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from systems.frontline.mapgen.grid import Mask
from systems.frontline.mapgen.seating import MAX_APART
from systems.frontline.siting.walks import Cells, Costs, Walks

CANDIDATES, SHORTLIST = 32, 1200
YARD = 36  # dry hexes within 4 MP, with which a base is not cramped
LONGEST_WALK = 40  # MP between two starts, past which a match is mostly marching


def candidates(walks: Walks, land: Mask) -> Cells:
    """Hexes spread over the land, those with the most room for a base first."""
    grid = walks.grid
    room = (walks.ways & grid.around(land)).sum(0)
    easy = (walks.ways & grid.around(land & (walks.surcharge == 0)) & (grid.around(walks.floor) == walks.floor)).sum(0)
    free, roomy = land & walks.skirted() & (room >= 3), (room == 6) & (grid.around(room).sum(0) >= 26)
    best = free & roomy & (easy >= 4) & (walks.roads == 0)
    chosen, gap = list[int](), grid.distances(grid.nearest(0, 0)) + 99
    for tier, least in ((best, 3), (free & roomy, 2), (free & (room >= 5), 2), (free, 1)):
        while len(chosen) < CANDIDATES and (gaps := gap * tier).max() >= least:
            chosen.append(int(gaps.argmax()))
            gap = np.minimum(gap, grid.distances(chosen[-1]))
    return np.array(chosen, np.intp)


def line_ups(walks: Walks, land: Mask, cells: Cells, costs: Costs, sides: int) -> list[tuple[float, Cells]]:
    """Each is what counts against it and its indices in `cells`, best first. Seat 1 is the furthest from seat 0."""
    hexes = np.array([walks.grid.distances(cell)[cells] for cell in cells])
    sets = np.array(list(combinations(range(len(cells)), sides)))
    walk = _to_nearest(costs[:, cells], sets)
    flight = _to_nearest(hexes, sets).min(1)
    wanted = min(flight.max(), MAX_APART if sides == 2 else MAX_APART * 2 // 3)
    faults = 6 * np.abs(flight - wanted) / wanted + 3 * np.ptp(walk, axis=1) / walk.max(1)
    faults += np.maximum(walk.max(1) / LONGEST_WALK - 1, 0) * 2 + np.ptp(walks.floor[cells][sets], axis=1) / 4
    found, costs = [], costs[:, land]
    faults += 6 * (1 - np.minimum((costs <= 4).sum(1) / YARD, 1))[sets].max(1)
    for index in np.argsort(faults, kind="stable")[:SHORTLIST]:
        chosen = sets[index]
        first, last = costs[chosen].min(0), costs[chosen].max(0)
        shares = (costs[chosen] == first).sum(1)  # of the land, which each side reaches first
        lopsided = 2 * np.ptp(shares) / shares.max() + (last - first).min() / 2  # at the fairest meeting place
        order = np.argsort(-hexes[chosen[0], chosen[1:]], kind="stable")
        found.append((float(faults[index] + lopsided), chosen[[0, *order + 1]]))
    return sorted(found, key=lambda pair: pair[0])


def _to_nearest(between: NDArray[np.integer], sets: Cells) -> NDArray[np.integer]:
    """By set, then by start: how far off the nearest other start is."""
    apart = between[sets[:, :, None], sets[:, None, :]]
    nearest: NDArray[np.integer] = np.sort(apart, axis=2)[:, :, 1]
    return nearest
