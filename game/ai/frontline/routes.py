"""How far each hex is from a goal, in MP, going round rivers and cliffs."""

import numpy as np
from numpy.typing import NDArray

from components.frontline.board import Hex, Land
from game.ai.frontline.fighters import Fighter
from systems.frontline.rules.hexes import distance, facing_towards, neighbour, within
from systems.frontline.rules.land import index_of, is_open
from systems.frontline.rules.moving import exits

BARRED = 2000  # MP for a step that cannot be taken: a goal that is cut off still draws a mech to the nearest place
UNREACHED = 2**30
FIELDS = 20
SURVEYED = 24  # hexes
ROUNDABOUT = 1.5  # MP for each hex as the crow flies
MARCHING = 0.85  # share of a mech's MP that is not spent on turning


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
        closed[[index_of(land, relay) for relay in board.relays]] = True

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
    """Spreads from the goals a ring at a time, only as far as it is asked about. Every answer is exact."""

    def __init__(self, entries: Entries, goals: tuple[Hex, ...]) -> None:
        self._entries, self._goals, self._land = entries, goals, entries.land
        self._edge = np.unique(np.array([index_of(self._land, goal) for goal in goals], np.int32))
        self._costs = np.full(len(entries.costs), UNREACHED, np.int32)
        self._costs[self._edge] = 0
        self._lookup, self._columns = self._costs.data, self._land.board.columns  # gives plain integers, and quickly
        self.radius = 0  # every cost up to this is final

    def cost(self, place: Hex) -> int:
        """MP to the nearest goal, turns aside."""
        index = place[1] * self._columns + place[0]
        while self._lookup[index] > self.radius and self._edge.size:
            self._spread()
        return self._lookup[index]

    def _spread(self) -> None:
        costs = self._costs
        reached = costs[self._edge]
        self.radius = int(reached.min())
        nearest = reached == self.radius
        ring = self._edge[nearest]
        origins, offered = self._entries.origins[ring], self._entries.costs[ring] + self.radius
        better = offered < costs[origins]
        origins = origins[better]
        fresh = np.unique(origins[costs[origins] == UNREACHED])
        np.minimum.at(costs, origins, offered[better])
        self._edge = np.concatenate((self._edge[~nearest], fresh))

    def headings(self, place: Hex) -> list[int]:
        """The facings in which the cheapest routes leave a hex."""
        here = self.cost(place)
        onward = [
            facing
            for facing, way in enumerate(exits(self._land, place))
            if way and way.cost + self._lookup[way.to[1] * self._columns + way.to[0]] == here
        ]
        return onward or [facing_towards(place, min(self._goals, key=lambda goal: distance(place, goal)))]


class Atlas:
    """The distance fields of one land, of which the latest used are kept."""

    def __init__(self, land: Land) -> None:
        self.land, self._entries = land, Entries(land)
        self._fields: dict[tuple[Hex, ...], DistanceField] = {}

    def field(self, goals: tuple[Hex, ...]) -> DistanceField:
        """A relay is reached from any hex beside it."""
        field = self._fields.pop(goals, None)
        if field is None:
            land = self.land
            rings = (place for goal in goals if goal in land.board.relays for place in within(goal, 1))
            field = DistanceField(self._entries, (*goals, *(place for place in rings if is_open(land, place))))
        self._fields[goals] = field
        if len(self._fields) > FIELDS:
            del self._fields[next(iter(self._fields))]
        return field

    def rounds(self, mech: Fighter, goal: Hex) -> float:
        """About how long a mech takes to get there. A far goal is judged as the crow flies, to bound the work."""
        hexes, pace = distance(mech.hex, goal), mech.pace
        cost = self.field((goal,)).cost(mech.hex) if hexes <= SURVEYED else ROUNDABOUT * hexes
        on_foot = cost / max(0.5, MARCHING * pace.run)
        return min(on_foot, (hexes - 1) / pace.jump) if pace.jump and hexes else on_foot
