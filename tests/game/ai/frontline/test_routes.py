from heapq import heappop, heappush
from random import Random

import pytest

from game.ai.frontline.routes import BARRED, DistanceField, Entries
from systems.frontline.rules.hexes import distance
from systems.frontline.rules.land import is_open
from systems.frontline.rules.moving import exits
from tests.systems.frontline.kit import column, land_of, plain

PLENTY = 10**9


def cheapest_walk(land, start, goals):
    """By the real rules, or None if there is no way."""
    queue, done = [(0, start)], set()
    while queue:
        cost, place = heappop(queue)
        if place in goals:
            return cost
        if place not in done:
            done.add(place)
            for way in filter(None, exits(land, place)):
                heappush(queue, (cost + way.cost, way.to))
    return None


@pytest.mark.parametrize("seed", range(8))
def test_the_field_gives_the_cost_of_the_cheapest_real_walk(seed):
    random, columns = Random(seed), 7 + seed % 2
    words = [".", ".", "r", "w", "W", "t", "T1", "=", "L", ".1", ".2", ".4", ".-1"]
    picture = "\n".join(" ".join(random.choices(words, k=columns)) for _ in range(7))
    land = land_of(picture, road=[(x, 3) for x in range(columns)])
    places = [(x, y) for x in range(columns) for y in range(7) if is_open(land, (x, y))]
    goals = tuple(random.sample(places, 2))
    field = DistanceField(Entries(land), goals)
    for place in places:
        field.spread_past(place, 0, PLENTY)
        real = cheapest_walk(land, place, goals)
        assert field.cost(place) >= BARRED if real is None else field.cost(place) == real


def test_a_goal_that_is_cut_off_draws_a_mech_to_the_foot_of_the_cliff():
    field = DistanceField(Entries(land_of(column(".5 . . ."))), ((0, 0),))
    field.spread_past((0, 3), 0, PLENTY)
    assert field.cost((0, 1)) < field.cost((0, 2)) < field.cost((0, 3))


def test_a_far_goal_is_reached_in_instalments_and_steered_for_meanwhile():
    field, far = DistanceField(Entries(land_of(plain(60, 60).replace(".", "r"))), ((0, 0),)), (59, 59)
    instalments = 1
    while field.spread_past(far, 0, 2000) <= 0:
        instalments += 1
        assert field.cost(far) in (distance(far, (0, 0)), 2 * distance(far, (0, 0)))
    assert instalments > 4
    assert field.cost(far) == 2 * distance(far, (0, 0))


def test_a_near_goal_takes_the_same_work_on_any_size_of_map():
    fields = [DistanceField(Entries(land_of(plain(side, side))), ((10, 10),)) for side in (24, 200)]
    small, large = (field.spread_past((10, 15), 3, PLENTY) for field in fields)
    assert small == large
