from heapq import heappop, heappush
from random import Random

import pytest

from game.ai.frontline.routes import BARRED, DistanceField, Entries
from systems.frontline.rules.land import is_open
from systems.frontline.rules.moving import exits
from tests.systems.frontline.kit import column, land_of, plain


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
        real = cheapest_walk(land, place, goals)
        assert field.cost(place) >= BARRED if real is None else field.cost(place) == real


def test_a_goal_that_is_cut_off_draws_a_mech_to_the_foot_of_the_cliff():
    field = DistanceField(Entries(land_of(column(".5 . . ."))), ((0, 0),))
    assert field.cost((0, 1)) < field.cost((0, 2)) < field.cost((0, 3))


def test_a_field_spreads_only_as_far_as_it_is_asked():
    field = DistanceField(Entries(land_of(plain(200, 200))), ((10, 10),))
    assert field.cost((10, 15)) == field.radius == 5


def test_what_was_asked_before_changes_no_answer():
    entries = Entries(land_of("\n".join([". r T . .1 w . t"] * 8)))
    places, spread = [(x, y) for x in range(8) for y in range(8)], DistanceField(entries, ((0, 0),))
    spread.cost((7, 7))
    assert [DistanceField(entries, ((0, 0),)).headings(place) for place in places] == list(map(spread.headings, places))
