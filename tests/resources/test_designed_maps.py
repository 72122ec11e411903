from itertools import combinations

import pytest
from msgspec.structs import replace

from resources.frontline import load_tables
from resources.frontline_maps import read_map, read_map_file, shipped_maps
from systems.frontline.rules.hexes import distance, neighbour
from systems.frontline.rules.land import floor_at, on_map, survey
from tests.systems.frontline.mapgen import measures


@pytest.fixture(scope="module", params=shipped_maps())
def land(request):
    return survey(read_map(shipped_maps()[request.param]), load_tables())


def test_there_are_maps_for_every_number_of_sides_and_one_is_a_region():
    files = [read_map_file(path) for path in shipped_maps().values()]
    assert sorted(len(file.board.starts) for file in files) == [2, 2, 2, 3, 4, 4]
    assert (37, 46) in {(file.board.columns, file.board.rows) for file in files}
    assert all(file.description for file in files)


def test_a_mech_can_walk_to_every_hex_and_dry_to_every_start(land):
    starts = land.board.starts
    assert set(measures.walk(land, starts[0])) == measures.standing_room(land)
    assert set(starts) <= set(measures.walk(land, starts[0], dry=True))


def test_every_side_walks_as_far_to_the_relays_and_to_its_neighbours(land):
    assert measures.unfairness(land) <= 2


def test_the_first_two_starts_make_a_fair_duel(land):
    duel = survey(replace(land.board, starts=land.board.starts[:2]), land.tables)
    assert measures.unfairness(duel) <= 2
    assert measures.head_start(duel) <= 2


def test_the_measures_notice_a_start_moved_towards_the_middle():
    board = read_map(shipped_maps()["kiln-pass"])
    (column, row), other = board.starts
    land = survey(replace(board, starts=((column + 4, row), other)), load_tables())
    assert measures.unfairness(land) > 2 and measures.head_start(land) > 2


def test_each_start_has_room_for_a_base_and_a_relay_near_it(land):
    for start in land.board.starts:
        assert measures.has_clear_level_base(land, start)
        assert 5 <= min(distance(start, relay) for relay in land.board.relays) <= 7


def test_relays_are_spread_out_off_the_roads_with_ground_round_them(land):
    relays = land.board.relays
    assert min(distance(*pair) for pair in combinations(relays, 2)) >= 5
    for relay in relays:
        assert not measures.roads_at(land, relay)
        assert sum(abs(floor_at(land, by) - floor_at(land, relay)) <= 2 for by in measures.beside(land, relay)) >= 4


def test_roads_climb_one_level_at_a_time(land):
    for place in measures.places(land):
        onward = (neighbour(place, facing) for facing in measures.roads_at(land, place))
        assert all(abs(floor_at(land, to) - floor_at(land, place)) <= 1 for to in onward if on_map(land, to))


@pytest.mark.parametrize("key", ["cinder-eye", "harrow-vale"])
def test_with_four_sides_team_mates_start_nearest_each_other(key):
    land = survey(read_map(shipped_maps()[key]), load_tables())
    starts = land.board.starts
    for seat, start in enumerate(starts):
        costs = measures.walk(land, start)
        assert costs[starts[seat ^ 2]] < min(costs[starts[seat ^ foe]] for foe in (1, 3))
