from collections import Counter

from hypothesis import example, given
from hypothesis import strategies as st

from components.blast.arena import ARROWS, CHANCE, CRATE, HOLE, ICE, MORTAR, WALL
from resources.themes import theme_names
from systems.blast.generator import SMALLEST_GENERATED, generate
from tests.resources.arena_checks import check_arena, grounds

SIDES = st.integers(SMALLEST_GENERATED, 22)
QUICK = [generate(15, 11, seed) for seed in range(100)]


@given(SIDES, SIDES, st.integers(0, 2**64))
@example(64, 64, 1)
@example(7, 64, 2)
def test_any_size_is_walled_fair_connected_and_safe_to_start(columns, rows, seed):
    arena = generate(columns, rows, seed)
    assert (arena.columns, arena.rows) == (columns, rows)
    assert {ground for (x, y), ground in grounds(arena).items() if not 0 < x < columns - 1 or y == 0} == {WALL}
    check_arena(arena)


def test_a_seed_gives_one_arena_and_seeds_differ():
    assert generate(15, 11, 7) == QUICK[7] and len(set(QUICK)) == len(QUICK)


def test_seeds_reach_every_theme_and_ground_and_vary_the_pillars():
    assert {arena.theme for arena in QUICK} == set(theme_names())
    for ground in ICE + HOLE + MORTAR + ARROWS:
        assert 10 <= sum(ground in arena.cells for arena in QUICK) <= 60
    assert len({tuple(ground == WALL for ground in arena.cells) for arena in QUICK}) > 30


def test_crates_are_many_and_special_ground_is_modest():
    for arena in QUICK:
        check_arena(arena)
        counts, inside = Counter(arena.cells), 13 * 9
        assert counts[CRATE] + counts[CHANCE] >= inside / 5
        assert sum(counts[ground] for ground in ICE + HOLE + MORTAR + ARROWS) <= inside / 4
