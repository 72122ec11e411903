"""Finding the line of one road, and laying it together with its copies."""

from heapq import heappop, heappush

import numpy as np

from systems.frontline.mapgen.draft import Draft
from systems.frontline.mapgen.grid import Mask
from systems.frontline.rules.hexes import distance

# What a road's builders would pay.
STEP, BEND, SLOPE, BANK, RIM, AVOIDED = 10, 4, 14, 6, 25, 40
BENT_BRIDGE, SHARP_JUNCTION, THROUGH_BASE, FORBIDDEN = 80, 120, 300, 5000
BY_LEVEL, BY_DEPTH = (0, 2, 30, 60), (0, 25, 40)
# Expected for each hex to go. The further above a step's cost, the quicker the search and the less careful the line.
HIGHWAY_HASTE, LANE_HASTE = 19, 42

ANY = 6  # the heading of a road that has not begun
_ONWARD = (*((facing, (facing + 1) % 6, (facing - 1) % 6) for facing in range(6)), tuple(range(6)))
_BESIDE = tuple(1 << (facing + 1) % 6 | 1 << (facing - 1) % 6 for facing in range(6))  # the exits at 60° to a facing


class Roadworks:
    def __init__(self, draft: Draft) -> None:
        self._grid, self._symmetry = draft.grid, draft.symmetry
        self.haste = HIGHWAY_HASTE
        cost = STEP + np.array(BY_LEVEL, np.int16)[draft.elevation] + np.array(BY_DEPTH, np.int16)[draft.depth]
        cost[draft.grid.grown(draft.depth > 0)] += BANK
        rim = cost.reshape(draft.grid.rows, draft.grid.columns)
        rim[[0, -1]] += RIM
        rim[:, [0, -1]] += RIM
        cost[draft.grid.near(draft.symmetry.starts, draft.base_radius - 1)] += THROUGH_BASE
        cost[draft.relays] += FORBIDDEN
        # Memory views, because they read one cell much faster than arrays do.
        self._cost, self._level, self._depth = cost.data, draft.elevation.data, draft.depth.data
        self._roads, self._ways = draft.roads.data, [way.data for way in draft.grid.neighbours]

    def avoid(self, cells: Mask, cost: int = AVOIDED) -> None:
        np.asarray(self._cost)[cells] += cost

    def open(self, cell: int, facing: int) -> None:
        """Add an exit. One that leaves the map is copied only to where it does so too."""
        leaves = self._ways[facing][cell] == cell
        for copy, way in self._symmetry.exits(cell, facing):
            if not leaves or self._ways[way][copy] == copy:
                self._roads[copy] |= 1 << way

    def run_off(self, cell: int) -> None:
        if (facing := self._grid.way_out(cell)) is not None:
            self.open(cell, facing)

    def lay(self, cell: int, goal: int, join: bool = False, heading: int = ANY) -> list[int]:
        """Lay a road to the goal, or with `join` only as far as the first road on the way. Returns its cells."""
        cells = [cell]
        for facing in self._line(cell, heading, goal, join):
            self.open(cell, facing)
            cell = self._ways[facing][cell]
            self.open(cell, (facing + 3) % 6)
            cells.append(cell)
        return cells

    def _line(self, start: int, first_heading: int, goal: int, join: bool) -> tuple[int, ...]:
        """The facing of each step, by A* over cells and headings. It bends 60° at most, and is empty if it cannot."""
        roads, ways, cost, level, depth = self._roads, self._ways, self._cost, self._level, self._depth
        place, target = self._grid.place, self._grid.place(goal)
        frontier: list[tuple[int, int, int, tuple[int, ...]]] = [(0, 0, start, ())]
        seen: set[tuple[int, int]] = set()
        while frontier:
            _, spent, cell, line = heappop(frontier)
            if cell == goal or (join and roads[cell] and cell != start):
                return line
            heading = line[-1] if line else first_heading
            if (cell, heading) in seen:
                continue
            seen.add((cell, heading))
            for facing in _ONWARD[heading]:
                to = ways[facing][cell]
                if to == cell:
                    continue
                total = spent + cost[to] + (SLOPE if level[to] != level[cell] else 0)
                if heading not in (facing, ANY):
                    total += BENT_BRIDGE if depth[cell] else BEND
                if roads[cell] & _BESIDE[facing] or roads[to] & _BESIDE[facing - 3]:
                    total += SHARP_JUNCTION
                if roads[to] and depth[to]:
                    total += BENT_BRIDGE
                to_go = 0 if join and roads[to] else distance(place(to), target)
                heappush(frontier, (total + self.haste * to_go, total, to, (*line, facing)))
        return ()
