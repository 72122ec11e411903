"""How far each hex is from a goal, in MP, going round rivers and cliffs."""

import numpy as np
from numpy.typing import NDArray

from components.frontline.board import Hex, Land
from systems.frontline.rules.hexes import distance, facing_towards, neighbour
from systems.frontline.rules.land import index_of
from systems.frontline.rules.moving import exits

BARRED = 2000  # MP for a step that cannot be taken: a goal that is cut off still draws a mech to the nearest place
UNREACHED = 2**30
RING_WORK = 100  # what a ring costs however small it is, in hexes


class Entries:
    """The rules' `exits` for the whole map at once, turned about: for each hex, the six steps that lead into it."""

    def __init__(self, land: Land) -> None:
        board, moving = land.board, land.tables.rules.moving
        kinds = np.frombuffer(land.terrain, np.uint8)
        floor, roads = np.asarray(land.floor), np.frombuffer(board.roads, np.uint8)
        depth = np.frombuffer(board.depth, np.uint8) * np.array([kind.wades for kind in land.kinds])[kinds]
        base = 1 + np.array(moving.wading, np.int16).take(depth, mode="clip")
        surcharge = np.array([kind.cost for kind in land.kinds], np.int16)[kinds]
        closed = np.array([kind.strength > 0 for kind in land.kinds])[kinds]

        self.land = land
        self.origins = np.empty((kinds.size, 6), np.int32)
        self.costs = np.empty((kinds.size, 6), np.int32)
        for side in range(6):
            origin = self.origins[:, side] = _neighbours(board.columns, board.rows, side)
            climb = abs(floor - floor[origin])
            by_road = roads >> side & roads[origin] >> (side + 3) % 6 & 1
            cost = base + climb + surcharge * (by_road == 0)
            self.costs[:, side] = np.where(closed | (climb > moving.max_climb), BARRED, cost)


def _neighbours(columns: int, rows: int, side: int) -> NDArray[np.intp]:
    """The index of each hex's neighbour on one side. Where that is off the map, the hex's own."""
    across, down = np.array([neighbour((column, 0), side) for column in range(columns)]).T
    own = np.arange(columns * rows).reshape(rows, columns)
    row = np.arange(rows)[:, None] + down
    inside = (across >= 0) & (across < columns) & (row >= 0) & (row < rows)
    return np.where(inside, row * columns + across, own).ravel()


class DistanceField:
    """Spreads from the goals a ring at a time, only as far as it is needed, and goes on from there when asked again."""

    def __init__(self, entries: Entries, goals: tuple[Hex, ...]) -> None:
        self.entries, self.goals, self._land = entries, goals, entries.land
        self._edge = np.array([index_of(self._land, goal) for goal in goals], np.int32)
        self._costs = np.full(len(entries.costs), UNREACHED, np.int32)
        self._costs[self._edge] = 0
        self._lookup = self._costs.data  # gives plain integers, and quickly
        self._radius = 0  # every cost up to this is final
        self._ready = False

    def spread_past(self, place: Hex, margin: int, work: int) -> int:
        """Spread until `margin` MP beyond a hex, or until the work is used up. Returns the work that is left."""
        costs, index = self._costs, index_of(self._land, place)
        while work > 0 and self._edge.size and self._radius < self._lookup[index] + margin:
            reached = costs[self._edge]
            self._radius = int(reached.min())
            nearest = reached == self._radius
            ring = self._edge[nearest]
            origins, offered = self.entries.origins[ring], self.entries.costs[ring] + self._radius
            better = offered < costs[origins]
            origins = origins[better]
            fresh = np.unique(origins[costs[origins] == UNREACHED])
            np.minimum.at(costs, origins, offered[better])
            self._edge = np.concatenate((self._edge[~nearest], fresh))
            work -= RING_WORK + ring.size
        self._ready = self._lookup[index] <= self._radius
        return work

    def cost(self, place: Hex) -> int:
        """MP to the nearest goal, turns aside. As the crow flies, until the field reaches the hex last asked for."""
        if self._ready:
            return min(self._lookup[index_of(self._land, place)], self._radius + 1)
        return min(distance(place, goal) for goal in self.goals)

    def headings(self, place: Hex) -> list[int]:
        """The facings in which the cheapest routes leave a hex."""
        here = self.cost(place)
        onward = {
            facing: way.cost + beyond
            for facing, way in enumerate(exits(self._land, place))
            if way and (beyond := self.cost(way.to)) < here
        }
        if not onward:
            return [facing_towards(place, min(self.goals, key=lambda goal: distance(place, goal)))]
        least = min(onward.values())
        return [facing for facing, cost in onward.items() if cost == least]
