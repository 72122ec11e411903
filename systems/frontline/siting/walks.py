"""What walking costs, for every hex at once. It is `rules.moving.exits` as arrays; a test keeps them alike."""

import numpy as np
from numpy.typing import NDArray

from components.frontline.board import Board
from components.frontline.tables import Tables
from systems.frontline.mapgen.grid import Grid, Mask
from systems.frontline.rules.land import survey

type Costs = NDArray[np.int16]
type Cells = NDArray[np.intp]

FAR = 9999  # MP: there is no way


class Walks:
    def __init__(self, board: Board, tables: Tables) -> None:
        land, moving = survey(board, tables), tables.rules.moving
        self.grid = grid = Grid(board.columns, board.rows)
        kinds, self.floor = np.frombuffer(land.terrain, np.uint8), np.asarray(land.floor)
        self.roads = np.frombuffer(board.roads, np.uint8)
        self.surcharge, strength, wades, wet = np.array(
            [(min(kind.cost, 99), kind.strength > 0, kind.wades, kind.wet) for kind in land.kinds], np.int16
        )[kinds].T
        depth = np.frombuffer(board.depth, np.uint8) * wades
        self.dry: Mask = (strength == 0) & (wet == 0)
        climb, facings = np.abs(grid.around(self.floor) - self.floor), np.arange(6, dtype=np.uint8)[:, None]
        by_road = self.roads >> facings & grid.around(self.roads) >> (facings + 3) % 6 & 1
        wading = np.array(moving.wading, np.int16)[np.minimum(depth, len(moving.wading) - 1)]
        # By facing, then by cell.
        self.ways: Mask = (grid.neighbours != np.arange(grid.size)) & (climb <= moving.max_climb)
        self.ways &= (strength == 0) & (grid.around(strength) == 0)
        cost = 1 + climb + self.surcharge * (by_road == 0) + wading
        self.entering: Costs = np.where(self.ways, cost, FAR).astype(np.int16)  # from the neighbour that way

    def mainland(self) -> Mask:
        """The dry hexes of the region that has the most, among which a mech can walk."""
        facings, cells = np.nonzero(self.ways[:3])
        others, region = self.grid.neighbours[facings, cells], np.arange(self.grid.size)
        while (apart := region[cells] != region[others]).any():
            cells, others = cells[apart], others[apart]
            ends = region[cells], region[others]
            region[np.maximum(*ends)] = np.minimum(*ends)
            while (region != (merged := region[region])).any():
                region = merged
        largest: Mask = region == np.bincount(region, self.dry).argmax()
        return self.dry & largest

    def costs_from(self, sources: Cells) -> Costs:
        """MP by source, then by cell."""
        costs = np.full((self.grid.size, len(sources)), FAR, np.int16)
        costs[sources, np.arange(len(sources))] = 0
        while True:
            before = costs.copy()
            for beside, entering in zip(self.grid.neighbours, self.entering, strict=True):
                np.minimum(costs, costs.take(beside, 0) + entering[:, None], out=costs)
            if np.array_equal(before, costs):
                return np.ascontiguousarray(costs.T)

    def skirted(self) -> Mask:
        """Where something solid cuts no way, since the hexes that it leads to form one arc that can be walked."""
        linked = self.ways & np.roll(self.ways, -1, 0)
        for facing in range(6):
            linked[facing] &= self.ways[(facing + 2) % 6, self.grid.neighbours[facing]]
        one_arc: Mask = self.ways.sum(0) - linked.sum(0) <= 1
        return one_arc
