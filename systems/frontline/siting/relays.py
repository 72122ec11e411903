"""Relays for a set of starts: one at home for each side, and others that all reach at the same cost."""

import numpy as np

from systems.frontline.mapgen.grid import Mask
from systems.frontline.mapgen.relays import APART, BASE_ROOM, HOME
from systems.frontline.siting.walks import FAR, Cells, Costs, Walks

ROOMY = 200  # hexes of land, for three relays between two sides rather than one
SLACK = 3  # MP by which a shared relay may be further than the nearest fair one, and lose nothing by it


def relay_sites(walks: Walks, land: Mask) -> Cells:
    """With ground to stand by it, and never in a gap."""
    return np.flatnonzero(land & walks.skirted() & ((walks.ways & walks.grid.around(land)).sum(0) >= 3))


def beside(walks: Walks, costs: Costs, sites: Cells) -> Costs:
    """A relay is taken from any hex next to it, so that is the walk that counts. By source, then by site."""
    nearest: Costs = costs[:, walks.grid.neighbours[:, sites]].min(1)
    return nearest


def raise_relays(walks: Walks, sites: Cells, starts: Cells, costs: Costs) -> tuple[float, list[int]]:
    """`costs` are by start, then by site. Returns what counts against the relays, and their cells."""
    grid, sides, walk = walks.grid, len(starts), costs.astype(np.int32)
    from_starts = np.min([grid.distances(start)[sites] for start in starts], 0)
    faults = (walks.roads[sites] > 0) * 3.0 + np.minimum(walks.surcharge[sites], 2) + FAR * (from_starts < 2)
    faults += 12 * np.maximum(BASE_ROOM + 1 - from_starts, 0)
    gap, taken = np.full(len(sites), APART), list[int]()

    def crowding() -> np.ndarray:
        return np.asarray(faults + 4 * (APART - gap) ** 2 + FAR * (gap < 2))

    def take(index: int) -> None:
        taken.append(index)
        np.minimum(gap, grid.distances(sites[index])[sites], out=gap)

    for number in range(3 if sides == 2 and len(sites) >= ROOMY else 1):
        lead = walk[:, taken].sum(1)[:, None] + walk  # so that one relay makes up for another
        detour = np.maximum(walk.max(0) - walk.max(0).min() - SLACK * bool(number), 0)
        astray = 12 * np.ptp(walk, axis=0) + 8 * np.ptp(lead, axis=0) + detour + crowding()
        if astray.min() < FAR:
            take(int(astray.argmin()))
    # A home relay's cost to its own side and to the nearest other. The sides' are matched in both.
    rivals = [np.delete(walk, seat, 0).min(0) for seat in range(sides)]
    reach, shared = int(walk.max(0).min()), len(taken)
    owns, leads = np.meshgrid(range(1, 2 * HOME), range(max(1, reach // 2), 2 * reach + 2, 1 + reach // 6))
    owns, leads = owns.reshape(-1, 1), leads.reshape(-1, 1)
    nearby = [np.flatnonzero((walk[seat] <= 3 * HOME) & (walk[seat] < rivals[seat])) for seat in range(sides)]
    if all(map(len, nearby)):
        misses = [
            20 * np.abs(walk[seat, near] - owns) + 3 * np.abs(rivals[seat][near] - owns - leads)
            for seat, near in enumerate(nearby)
        ]
        taste = (3 * np.abs(owns - min(HOME - 1, reach // 2 + 1)) - np.minimum(leads, reach)).ravel()
        aim = (
            taste + sum((miss + crowding()[near]).min(1) for miss, near in zip(misses, nearby, strict=True))
        ).argmin()
        for miss, near in zip(misses, nearby, strict=True):
            if (astray := miss[aim] + crowding()[near]).min() < FAR:
                take(int(near[astray.argmin()]))
    if len(taken) < shared + sides:  # all have a home relay, or none
        del taken[shared:]
    wanting = 4 * (len(taken) == shared) + 4 * (not shared)
    return unfairness(walk[:, taken], shared) / 2 + wanting + faults[taken].sum() / 40, sites[taken].tolist()


def unfairness(walk: np.ndarray, shared: int) -> int:
    """In MP, between the best and the worst placed side: at each shared relay, and at their own."""
    homes = np.diagonal(walk[:, shared:])
    return int(np.ptp(walk[:, :shared], axis=0).sum() + (np.ptp(homes) if len(homes) else 0))
