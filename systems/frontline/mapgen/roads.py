"""The road network: a highway between the bases, and lanes that join it from ever further out."""

import numpy as np

from systems.frontline.mapgen.draft import BRIDGE, Draft
from systems.frontline.mapgen.grid import COLUMN, HEX
from systems.frontline.mapgen.ring_road import ring_road
from systems.frontline.mapgen.roadworks import LANE_HASTE, Roadworks
from systems.frontline.rules.hexes import facing_towards

SITES_APART = 14 * HEX
SHORTEST_LANE, LONGEST_LANE = 5, 28  # hexes
RING_ROOM = 18  # hexes each way, for a second road between the bases
SOUTH_WEST, NORTH_WEST = 4, 5


def build_roads(draft: Draft) -> list[int]:
    """Returns the cells where lanes begin inland, one of each set of copies."""
    works = Roadworks(draft)
    if draft.sides == 2:
        _highway(draft, works)
    else:
        ring_road(draft)
    works.haste = LANE_HASTE
    ends = [site for site in _sites(draft) if _lane(draft, works, site)]
    _grade(draft)
    draft.terrain[(draft.roads > 0) & (draft.depth > 0)] = BRIDGE
    return [end for end in ends if draft.grid.way_out(end) is None]


def _highway(draft: Draft, works: Roadworks) -> None:
    """It passes through the edge of each base, so there is always a dry way between them."""
    grid, dice, symmetry = draft.grid, draft.dice, draft.symmetry
    start = grid.cell(symmetry.starts[0])
    along, aside = int(symmetry.along[start]), int(symmetry.aside[start])
    side = dice.pick((-1, 1))
    gate = symmetry.cell_at(along, aside + side * draft.base_radius * COLUMN)
    behind = symmetry.cell_at(along - 6 * HEX, aside + side * dice.roll(2, 4) * HEX)
    if not draft.depth[behind]:
        works.run_off(behind)
        works.lay(behind, gate)
    (_across_the_mirror if symmetry.mirrored else _across_the_centre)(draft, works, gate, side)


def _across_the_mirror(draft: Draft, works: Roadworks, gate: int, side: int) -> None:
    """One road to the middle column, where it meets its twin, and a second if there is room."""
    grid = draft.grid
    works.avoid(np.abs(grid.east) <= COLUMN)  # or a road would run beside its twin
    south = int(grid.south[gate]) + side * draft.dice.roll(-2, min(4, grid.rows // 6)) * HEX
    cells = works.lay(gate, _low_ground(draft, 0, south))
    second = _low_ground(draft, 0, south - side * 11 * HEX)
    if min(grid.rows, grid.columns) >= RING_ROOM and not draft.roads[second]:
        works.lay(second, cells[len(cells) // 3], join=True, heading=NORTH_WEST if side < 0 else SOUTH_WEST)


def _across_the_centre(draft: Draft, works: Roadworks, gate: int, side: int) -> None:
    """Straight through the centre, or in a ring round it, which also spares a long bridge."""
    grid, symmetry = draft.grid, draft.symmetry
    centre = grid.nearest(-1, 0)
    centre = min(centre, symmetry.twin(centre), key=lambda cell: int(symmetry.along[cell]))
    facing = facing_towards(grid.place(symmetry.twin(centre)), grid.place(centre))
    ahead = grid.neighbours[facing]
    if min(grid.rows, grid.columns) >= RING_ROOM and (draft.depth[ahead[ahead[centre]]] or draft.dice.chance(25)):
        works.avoid(grid.near((grid.place(centre), grid.place(symmetry.twin(centre))), 2))
        bend = _low_ground(draft, int(symmetry.along[gate]) // 3, side * 5 * HEX)
        cells = works.lay(gate, bend)
        onward = facing_towards(grid.place(cells[max(len(cells) - 2, 0)]), grid.place(bend))
        works.lay(bend, symmetry.twin(cells[len(cells) // 4]), heading=onward)
    else:
        works.open(centre, (facing + 3) % 6)
        works.lay(centre, gate, heading=facing)


def _low_ground(draft: Draft, along: int, aside: int) -> int:
    """The driest, lowest cell near a point."""
    cells = [draft.symmetry.cell_at(along, aside + shift * HEX) for shift in (0, 1, -1, 2, -2)]
    return min(cells, key=lambda cell: (draft.outskirts[cell], draft.depth[cell], draft.elevation[cell] > 1))


def _sites(draft: Draft) -> list[int]:
    """Dry places scattered evenly over one side's part of the map and along its edge, from the centre outwards."""
    grid, dice, symmetry = draft.grid, draft.dice, draft.symmetry
    long, wide = (int(lengths.max()) // SITES_APART + 1 for lengths in (symmetry.along, symmetry.aside))
    stray = SITES_APART // 4
    sites = {
        symmetry.cell_at(
            -along * SITES_APART - SITES_APART // 2 + dice.roll(-stray, stray),
            aside * SITES_APART + dice.roll(-stray, stray),
        )
        for along in range(0 if draft.sides == 2 else -long, long)
        for aside in range(-wide, wide + 1)
    }
    unfit = (draft.depth > 0) | (grid.count(draft.depth > 0) > 1) | draft.outskirts | (draft.elevation == 3)
    fit = (site for site in sites if not unfit[site] and (draft.sides == 2 or site == symmetry.copies(site)[-1]))
    return sorted(fit, key=lambda site: (int(grid.east[site]) ** 2 + int(grid.south[site]) ** 2, site))


def _lane(draft: Draft, works: Roadworks, site: int) -> bool:
    """Join a site to the nearest road, unless that is very near, very far or across a lake."""
    grid = draft.grid
    column, row = grid.place(site)
    left, top = max(column - LONGEST_LANE, 0), max(row - LONGEST_LANE, 0)
    window = draft.roads.reshape(grid.rows, grid.columns)[top : row + LONGEST_LANE, left : column + LONGEST_LANE]
    down, across = np.divmod(np.flatnonzero(window > 0), window.shape[1])
    if not len(down):
        return False
    cells = (down + top) * grid.columns + across + left
    gaps = (grid.east[cells] - grid.east[site]) ** 2 + (grid.south[cells] - grid.south[site]) ** 2
    goal = int(cells[gaps.argmin()])
    halfway = grid.nearest(*(int(lengths[site] + lengths[goal]) // 2 for lengths in (grid.east, grid.south)))
    if gaps.min() < (SHORTEST_LANE * HEX) ** 2 or draft.depth[halfway] > 1:
        return False
    works.run_off(site)
    works.lay(site, goal, join=True)
    return True


def _grade(draft: Draft) -> None:
    """Cut roads down to level 1, and through any hump one hex long. Cut back the cliffs that would hide them."""
    grid, elevation = draft.grid, draft.elevation
    cells = np.flatnonzero(draft.roads)
    elevation[cells] = np.minimum(elevation[cells], 1)
    exits = draft.roads[cells] >> np.arange(6, dtype=np.uint8)[:, None] & 1
    elevation[cells] &= (elevation[grid.neighbours[:, cells]] & exits).max(axis=0)
    np.minimum.at(elevation, grid.neighbours[:, cells].ravel(), np.tile(elevation[cells] + 1, 6))
