"""Relays for three or four sides. Few hexes are fair to all, so they are set aside before the land is shaped."""

import numpy as np

from systems.frontline.mapgen.draft import CLEAR, Draft
from systems.frontline.mapgen.grid import Field, Mask
from systems.frontline.mapgen.relays import APART, BASE_ROOM, CRAMPED, HOME

ROOMY_FOR_THREE, ROOMY_FOR_FOUR = 11, 16  # hexes from the centre to a start, for the full number of relays
WET = 6  # what each hex of water at a site counts against it. Being a hex from the ideal place counts 10.


def reserve_relays(draft: Draft) -> None:
    """One near each start, one on each border between opponents, and one at the centre where there is room."""
    grid, symmetry = draft.grid, draft.symmetry
    hexes = np.array([grid.distances(grid.cell(start)) for start in symmetry.starts])
    own, other = hexes[0], hexes[1:].min(axis=0)
    out = grid.distances(symmetry.centre)
    radius = int(own[symmetry.centre])
    if draft.sides == 4 or radius >= ROOMY_FOR_THREE:
        _reserve(draft, out, out == 0)
    if draft.sides == 3:
        room = own <= radius + 1 if radius >= ROOMY_FOR_THREE else out == 3  # the nearest that are 5 hexes apart
        _reserve(draft, 10 * np.abs(out - radius * 2 // 3), (own == other) & room)
    else:
        _, between_neighbours, between_opponents = symmetry.images
        for mirror in (between_opponents, between_neighbours)[: 1 + (radius >= ROOMY_FOR_FOUR)]:
            axis = mirror.lands & (mirror.cells == np.arange(grid.size))
            _reserve(draft, 10 * np.abs(out - radius * 3 // 5), axis)
    _reserve(draft, 4 * np.abs(own - HOME) - 6 * other, (np.abs(own - HOME) <= 1) & (own < other))


def _reserve(draft: Draft, astray: Field, among: Mask) -> None:
    """Take the best site and its copies. Any water there gives way to an island or a ford."""
    grid, symmetry = draft.grid, draft.symmetry
    inland = (grid.neighbours != np.arange(grid.size)).all(axis=0)
    unfit = symmetry.spread(~inland) | ~symmetry.shared | grid.near(symmetry.starts, BASE_ROOM)
    gap = np.full(grid.size, APART, np.int32)
    for hexes in (grid.distances(image.cells) for image in symmetry.images):
        gap = np.where(hexes > 0, np.minimum(gap, hexes), gap)
    for relay in draft.relays:
        gap = np.minimum(gap, grid.distances(relay))
    faults = astray + WET * grid.count(draft.depth > 0).astype(np.int32) + CRAMPED * (APART - gap)
    cells = np.flatnonzero(among & ~unfit)
    sites = symmetry.copies(int(cells[faults[cells].argmin()]))
    draft.relays += sites
    yards = grid.near(map(grid.place, sites), 1)
    draft.terrain[yards], draft.depth[yards] = CLEAR, 0
    draft.outskirts |= yards
