from collections import Counter
from functools import cache
from hashlib import sha256
from itertools import combinations

import pytest

from resources.frontline import load_tables
from systems.frontline.mapgen.generator import generate
from systems.frontline.rules.hexes import distance, neighbour, within
from systems.frontline.rules.land import depth_at, floor_at, index_of, on_map, survey, terrain_at
from tests.systems.frontline.mapgen.measures import (
    beside,
    has_clear_level_base,
    key_at,
    places,
    roads_at,
    standing_room,
    to_relays,
    unfairness,
    walk,
)

TABLES = load_tables()
# Columns, rows and how many seeds.
SIZES = [(24, 20, 20), (8, 8, 20), (9, 8, 20), (9, 13, 8), (18, 14, 8), (20, 31, 4), (37, 46, 4), (61, 21, 2)]
SIZES += [(8, 1024, 1), (1024, 8, 1)]
SIZES += [(38, 46, 4), (25, 20, 8)]
# The same, and how many sides.
CROWDED = [
    (*size, sides) for sides in (3, 4) for size in ((24, 20, 12), (25, 21, 4), (38, 46, 3), (80, 20, 1), (26, 70, 1))
]
ROOMY = [size for size in SIZES + CROWDED if size[0] >= 18 and size[1] >= 14]


def sizes(chosen):
    return pytest.mark.parametrize("size", chosen, ids=lambda size: "x".join(map(str, size[:2] + size[3:])))


every_size = sizes(SIZES + CROWDED)


@cache
def lands(columns, rows, seeds, sides=2):
    return [survey(generate(columns, rows, seed, sides), TABLES) for seed in range(seeds)]


def census(board):
    return Counter({board.legend[index]: count for index, count in Counter(board.terrain).items()})


@sizes(SIZES)
def test_the_map_is_the_same_from_both_starts(size):
    columns, rows, _ = size

    def twin(place):
        return columns - 1 - place[0], place[1] if columns % 2 else rows - 1 - place[1]

    for land in lands(*size):
        board = land.board
        assert board.starts == (twin(board.starts[1]), twin(board.starts[0]))
        assert set(map(twin, board.relays)) == set(board.relays)
        for place in places(land):
            here, there = index_of(land, place), index_of(land, twin(place))
            assert all(grid[here] == grid[there] for grid in (board.terrain, board.elevation, board.depth))
            if board.roads[here]:
                onward = {neighbour(twin(place), facing) for facing in roads_at(land, twin(place))}
                assert {twin(neighbour(place, facing)) for facing in roads_at(land, place)} == onward


@every_size
def test_a_mech_can_walk_to_every_hex_it_can_stand_on(size):
    for land in lands(*size):
        assert set(walk(land, land.board.starts[0])) == standing_room(land)


@every_size
def test_there_is_a_dry_route_between_the_starts(size):
    for land in lands(*size):
        assert set(land.board.starts) <= set(walk(land, land.board.starts[0], dry=True))


@every_size
def test_starts_have_clear_level_room_and_are_near_enough_to_fight(size):
    for land in lands(*size):
        starts = land.board.starts
        assert all(5 <= distance(*pair) <= (40 if len(starts) == 4 else 34) for pair in combinations(starts, 2))
        assert all(has_clear_level_base(land, start, 2 if size[0] >= 12 else 1) for start in starts)


@every_size
def test_relays_stand_off_the_roads_with_dry_ground_round_them(size):
    for land in lands(*size):
        assert len(set(land.board.relays)) == len(land.board.relays) >= 3
        for relay in land.board.relays:
            assert key_at(land, relay) in ("clear", "pavement") and not roads_at(land, relay)
            assert len(beside(land, relay)) >= 4


@pytest.mark.parametrize(
    ("size", "counts"),
    [
        ((24, 20, 20), {6}),
        ((25, 20, 8), {5, 6}),
        ((18, 14, 8), {4}),
        ((8, 8, 20), {4}),
        ((9, 8, 20), {3, 4}),
        ((24, 20, 12, 3), {6}),
        ((38, 46, 3, 3), {7}),
        ((24, 20, 12, 4), {7}),
        ((38, 46, 3, 4), {9}),
    ],
)
def test_the_number_of_relays_suits_the_size_and_the_sides(size, counts):
    assert {len(land.board.relays) for land in lands(*size)} <= counts


@sizes(ROOMY)
def test_relays_are_spread_out_and_each_side_has_one_near_its_base(size):
    for land in lands(*size):
        relays, starts = land.board.relays, land.board.starts
        assert min(distance(*pair) for pair in combinations(relays, 2)) >= 5
        for start in starts:
            assert min(distance(start, relay) for relay in relays) > 3
            others = [other for other in starts if other != start]
            near = [relay for relay in relays if 5 <= distance(start, relay) <= 7]
            assert any(distance(start, relay) < min(distance(other, relay) for other in others) for relay in near)


def test_on_a_huge_map_the_contested_relays_lie_between_the_starts():
    for seed in range(3):
        board = generate(160, 170, seed)
        ways = [[distance(start, relay) for start in board.starts] for relay in board.relays]
        assert sum(abs(first - second) <= 6 and first + second <= 48 for first, second in ways) == len(ways) - 2


@sizes(CROWDED)
def test_three_or_four_sides_walk_as_far_as_each_other_to_relays_and_neighbours(size):
    for land in lands(*size):
        assert len(land.board.starts) == size[3]
        assert unfairness(land) <= 3
        nearest = [min(to_relays(land, walk(land, start))) for start in land.board.starts]
        assert max(nearest) - min(nearest) <= 1


@sizes([size for size in CROWDED if size[3] == 4])
def test_with_four_sides_team_mates_start_nearest_each_other(size):
    for land in lands(*size):
        starts = land.board.starts
        for seat, start in enumerate(starts):
            assert distance(start, starts[seat ^ 2]) < min(distance(start, starts[seat ^ foe]) for foe in (1, 3))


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
    digest, crowded = sha256(), (generate(24, 20, 7, 3), generate(38, 46, 7, 4))
    for board in (generate(24, 20, 7), generate(37, 46, -7), generate(60, 90, 2**70), *crowded):
        digest.update(
            board.terrain + board.elevation + board.depth + board.roads + repr(board.starts + board.relays).encode()
        )
    assert digest.hexdigest()[:16] == "569d018a402db2a0"
