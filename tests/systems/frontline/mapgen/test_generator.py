from collections import Counter
from functools import cache
from hashlib import sha256
from itertools import product

import pytest

from resources.frontline import load_tables
from systems.frontline.mapgen.generator import generate
from systems.frontline.rules.hexes import distance, neighbour, within
from systems.frontline.rules.land import depth_at, floor_at, index_of, is_open, on_map, survey, terrain_at
from systems.frontline.rules.moving import exits

TABLES = load_tables()
# Columns, rows and how many seeds.
SIZES = [(24, 20, 20), (8, 8, 20), (9, 8, 20), (9, 13, 8), (18, 14, 8), (20, 31, 4), (37, 46, 4), (61, 21, 2)]
SIZES += [(8, 1024, 1), (1024, 8, 1)]
every_size = pytest.mark.parametrize("size", SIZES, ids=lambda size: f"{size[0]}x{size[1]}")


@cache
def lands(columns, rows, seeds):
    return [survey(generate(columns, rows, seed), TABLES) for seed in range(seeds)]


def places(land):
    return product(range(land.board.columns), range(land.board.rows))


def key_at(land, place):
    return land.board.legend[land.board.terrain[index_of(land, place)]]


def roads_at(land, place):
    return {facing for facing in range(6) if land.board.roads[index_of(land, place)] >> facing & 1}


def census(board):
    return Counter({board.legend[index]: count for index, count in Counter(board.terrain).items()})


def reached(land, dry=False):
    seen = {land.board.starts[0]}
    waiting = list(seen)
    while waiting:
        for way in exits(land, waiting.pop()):
            if way and way.to not in seen and not (dry and way.wades):
                seen.add(way.to)
                waiting.append(way.to)
    return seen


@every_size
def test_the_map_is_the_same_from_both_starts(size):
    columns, rows, _ = size

    def twin(place):
        return columns - 1 - place[0], place[1] if columns % 2 else rows - 1 - place[1]

    for land in lands(*size):
        board = land.board
        assert board.starts == (twin(board.starts[1]), twin(board.starts[0]))
        for place in places(land):
            here, there = index_of(land, place), index_of(land, twin(place))
            assert all(grid[here] == grid[there] for grid in (board.terrain, board.elevation, board.depth))
            if board.roads[here]:
                onward = {neighbour(twin(place), facing) for facing in roads_at(land, twin(place))}
                assert {twin(neighbour(place, facing)) for facing in roads_at(land, place)} == onward


@every_size
def test_a_mech_can_walk_to_every_hex_it_can_stand_on(size):
    for land in lands(*size):
        assert reached(land) == {place for place in places(land) if is_open(land, place)}


@every_size
def test_there_is_a_dry_route_between_the_starts(size):
    for land in lands(*size):
        assert land.board.starts[1] in reached(land, dry=True)


@every_size
def test_starts_have_clear_level_room_and_are_near_enough_to_fight(size):
    for land in lands(*size):
        assert 5 <= distance(*land.board.starts) <= 34
        for start in land.board.starts:
            base = list(within(start, 2 if size[0] >= 12 else 1))
            assert all(on_map(land, place) for place in base)
            assert {(key_at(land, place), floor_at(land, place)) for place in base} == {("clear", 0)}


@every_size
def test_roads_join_up_over_open_ground_and_climb_gently(size):
    for land in lands(*size):
        for place in places(land):
            roads = roads_at(land, place)
            if not roads:
                assert key_at(land, place) != "bridge"
                continue
            assert key_at(land, place) in ("clear", "pavement", "bridge")
            for facing in roads:
                if on_map(land, to := neighbour(place, facing)):
                    assert (facing + 3) % 6 in roads_at(land, to)
                    assert abs(floor_at(land, to) - floor_at(land, place)) <= 1


@every_size
def test_water_and_its_banks_lie_at_level_zero(size):
    for land in lands(*size):
        board = land.board
        assert max(board.elevation) <= 3
        for place in places(land):
            wet = terrain_at(land, place).wet
            assert board.depth[index_of(land, place)] in ((1, 2) if wet else (0,))
            if wet:
                assert not any(board.elevation[index_of(land, by)] for by in within(place, 1) if on_map(land, by))


def test_roads_seldom_bend_sharply_or_change_level():
    stretches = sharp = sloping = 0
    for land in lands(*SIZES[0]):
        for place in places(land):
            if len(roads := roads_at(land, place)) == 2:
                ends = [to for facing in roads if on_map(land, to := neighbour(place, facing))]
                stretches += 1
                sharp += max(roads) - min(roads) in (1, 5)
                sloping += any(floor_at(land, to) > floor_at(land, place) for to in ends)
    assert sharp < stretches * 0.02
    assert sloping < stretches * 0.12


def test_most_quick_maps_have_every_terrain():
    assert sum(set(census(land.board)) == set(TABLES.terrain) for land in lands(*SIZES[0])) >= 15


def test_quick_maps_are_about_half_clear_and_mostly_low():
    for land in lands(*SIZES[0]):
        assert 0.4 < census(land.board)["clear"] / 480 < 0.7
        assert sum(level <= 1 for level in land.board.elevation) / 480 > 0.65


def test_the_middle_is_neither_a_wall_nor_a_bare_field():
    for land in lands(*SIZES[0]):
        middle = list(within((12, 10), 5))
        kinds = [terrain_at(land, place) for place in middle if not depth_at(land, place)]
        assert 0.1 < sum(kind.height > 0 for kind in kinds) / len(middle) < 0.5


def test_seeds_differ_in_character():
    counts = [census(land.board) for land in lands(*SIZES[0])]
    for key in ("water", "heavy_woods", "rough", "light_building"):
        assert max(count[key] for count in counts) >= 2 * min(count[key] for count in counts)


def test_the_largest_map_is_as_full_in_its_far_corner_as_a_quick_one():
    small, large = generate(24, 20, 3), generate(1024, 256, 3)
    corner = Counter(large.legend[large.terrain[row * 1024 + column]] for row in range(100) for column in range(200))
    assert set(corner) == set(TABLES.terrain)
    for key in corner.keys() - {"bridge"}:  # a quick map's roads all meet at its river
        assert 1 / 3 < (corner[key] / 20_000) / (census(small)[key] / 480) < 3, key


def test_any_whole_number_is_a_seed_of_its_own():
    seeds = (0, 1, -1, 256, 2**64, 2**64 + 1, -(2**64), 10**5000)
    assert len({generate(24, 20, seed).terrain for seed in seeds}) == len(seeds)


def test_a_seed_gives_the_same_bytes_everywhere():
    """The digest changes only when the generator is meant to make other maps."""
    digest = sha256()
    for board in (generate(24, 20, 7), generate(37, 46, -7), generate(60, 90, 2**70)):
        digest.update(board.terrain + board.elevation + board.depth + board.roads + repr(board.starts).encode())
    assert digest.hexdigest()[:16] == "dbd18923b01d9ee2"
