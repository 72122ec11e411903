"""How far a mech is from doing what a lesson asks, from every hex and facing."""

from collections.abc import Iterable
from heapq import heappop, heappush

from components.frontline.board import Hex
from components.frontline.forecast import Pose
from systems.frontline.rules.hexes import neighbour
from systems.frontline.rules.land import is_open, on_map
from systems.frontline.rules.moving import exits
from systems.frontline.rules.orders import Situation

type Stand = tuple[Hex, int]  # a hex and a facing
type Costs = dict[Stand, int]  # MP to the nearest goal

FACINGS = range(6)
UNREACHABLE = 10**6


def costs_to(at: Situation, goals: Iterable[Stand]) -> Costs:
    """Dijkstra's search, backwards from the goals, over turns and forward steps."""
    land, taken = at.land, at.blocked | at.friends
    costs: Costs = {}
    frontier = sorted((0, goal) for goal in goals if on_map(land, goal[0]))
    while frontier:
        cost, (place, facing) = heappop(frontier)
        if (place, facing) in costs or place in taken or not is_open(land, place):
            continue
        costs[place, facing] = cost
        for turn in (-1, 1):
            heappush(frontier, (cost + 1, (place, (facing + turn) % 6)))
        behind = neighbour(place, (facing + 3) % 6)
        if on_map(land, behind) and (way := exits(land, behind)[facing]):
            heappush(frontier, (cost + way.cost, (behind, facing)))
    return costs


def cost_from(costs: Costs, pose: Pose) -> int:
    return costs.get((pose.hex, pose.facing), UNREACHABLE)
