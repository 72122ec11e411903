"""What a map is like to walk over, by the rules of movement, with each relay's mast in the way."""

from heapq import heappop, heappush
from itertools import product

from systems.frontline.rules.hexes import neighbour, within
from systems.frontline.rules.land import floor_at, index_of, is_open, on_map, terrain_at
from systems.frontline.rules.moving import exits


def places(land):
    return product(range(land.board.columns), range(land.board.rows))


def key_at(land, place):
    return land.board.legend[land.board.terrain[index_of(land, place)]]


def roads_at(land, place):
    return {facing for facing in range(6) if land.board.roads[index_of(land, place)] >> facing & 1}


def standing_room(land):
    return {place for place in places(land) if is_open(land, place)} - set(land.board.relays)


def walk(land, start, dry=False):
    """MP to each hex that can be reached, leaving out turns."""
    costs, frontier = {}, [(0, start)]
    while frontier:
        cost, place = heappop(frontier)
        if place not in costs:
            costs[place] = cost
            for way in exits(land, place):
                if way and way.to not in costs and way.to not in land.board.relays and not (dry and way.wades):
                    heappush(frontier, (cost + way.cost, way.to))
    return costs


def beside(land, relay):
    """The dry hexes from which a relay is taken."""
    ring = (neighbour(relay, facing) for facing in range(6))
    return [place for place in ring if is_open(land, place) and not terrain_at(land, place).wades]


def to_relays(land, costs):
    return [min(costs[place] for place in beside(land, relay)) for relay in land.board.relays]


def marches(land):
    """For each start, the MP to every relay and then to every other start, nearest first."""
    board, rows = land.board, []
    for start in board.starts:
        costs = walk(land, start)
        relays = sorted(to_relays(land, costs))
        rows.append(relays + sorted(costs[other] for other in board.starts if other != start))
    return rows


def unfairness(land):
    """The most MP by which any side's march is longer than the like march of another."""
    return max(max(like) - min(like) for like in zip(*marches(land), strict=True))


def head_start(land):
    """The most MP by which one of the first two sides wins a race to a relay by more than the other wins its like."""
    first, second = (to_relays(land, walk(land, start)) for start in land.board.starts[:2])
    leads = sorted(mine - theirs for mine, theirs in zip(first, second, strict=True))
    return max(abs(lead + like) for lead, like in zip(leads, reversed(leads), strict=True))


def has_clear_level_base(land, start, radius=2):
    return all(
        on_map(land, place) and (key_at(land, place), floor_at(land, place)) == ("clear", floor_at(land, start))
        for place in within(start, radius)
    )
