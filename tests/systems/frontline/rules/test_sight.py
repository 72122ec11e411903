from itertools import combinations, product

import pytest
from hypothesis import given, settings

from components.frontline.board import Sightline
from systems.frontline.rules import sight
from systems.frontline.rules.sight import field_of_view, sight_range, sightline
from tests.systems.frontline.boards import pictures
from tests.systems.frontline.kit import DESIGNS, TABLES, column, land_of, plain


def down(words):
    """The line from the first of these hexes to the last."""
    return sightline(land_of(column(words)), (0, 0), (0, len(words.split()) - 1))


@settings(max_examples=25)
@given(pictures(7, 6))
def test_sight_is_mutual_between_any_two_hexes(picture):
    land = land_of(picture)
    for a, b in combinations(product(range(7), range(6)), 2):
        assert (sightline(land, a, b).blocker is None) == (sightline(land, b, a).blocker is None), (a, b)


@pytest.mark.parametrize(
    ("words", "blocked"),
    [
        (". . .1 . .", False),
        (". . .2 . .", True),
        (". . L . .", True),
        (".1 . .2 . .", False),  # lower than one of them, and next to neither
        (".1 . . .2 .", True),  # as high as the one next to it
        (".1 .2 . . .", False),
        (".4 . H . .", False),
        (". t t .", False),
        (". T .", False),
        (". t t t .", True),
        (". t T .", True),
        (".1 T T .1", False),  # over the treetops
        ("T . . T", False),  # the ends never obstruct
        ("W . .", True),
        (". . .2 . H", False),  # a tall building shows over a hill
    ],
)
def test_what_blocks_sight(words, blocked):
    assert (down(words).blocker is not None) == blocked


def test_the_nearest_obstacle_is_named():
    assert down(". . L H .").blocker == (0, 2)


def test_woods_between_are_counted():
    assert [down(words).woods for words in (". t . T", ". T . .", ". t t .", ".1 T . .1")] == [1, 2, 2, 0]


@pytest.mark.parametrize(
    ("words", "covered"),
    [(". . .1 .", True), (". .1 . .", False), (".1 . .1 .", False), (". . .2 .1", True), (". . w", True)],
)
def test_partial_cover_is_a_step_beside_the_target_or_water(words, covered):
    assert down(words).partial_cover == covered


@pytest.mark.parametrize(
    ("north", "south", "line"),
    [
        ("t . .", ". . t", Sightline(None, 1)),  # chosen once for the line, not once a pair
        ("t . t", ". . t", Sightline(None, 2)),
        ("t t .", ". . .", Sightline(None, 1)),
        (". . .", "H . .", Sightline((1, 1))),
        ("H . .", "t . .", Sightline((1, 0))),
    ],
)
def test_along_hex_edges_the_side_worse_for_the_attacker_counts(north, south, line):
    land = land_of(f". {north} .\n. {south} .")
    assert sightline(land, (0, 1), (4, 1)) == line
    assert sightline(land, (4, 1), (0, 1)) == line


@pytest.mark.parametrize(
    ("picture", "a", "b", "blocker"),
    [
        (". H .\n. . .", (0, 0), (2, 0), (1, 0)),
        (". . .\n. H .", (0, 0), (2, 0), None),  # the row above the first is not the last
        (". . . .\n. . H .", (1, 1), (3, 1), (2, 1)),
        (". . H .\n. . . .", (1, 1), (3, 1), None),
    ],
)
def test_sight_along_the_border_beside_a_tall_building_is_mutual(picture, a, b, blocker):
    land = land_of(picture)
    assert sightline(land, a, b).blocker == sightline(land, b, a).blocker == blocker


def test_the_field_of_view_holds_the_obstacle_but_not_what_is_behind_it_or_off_the_map():
    assert field_of_view(land_of(column(". . L . .")), (0, 0), 9) == {(0, 0), (0, 1), (0, 2)}


def test_a_mech_sees_as_far_as_its_sensors_or_weapons_reach():
    assert [sight_range(TABLES, DESIGNS[key]) for key in ("blind", "dummy", "gunner")] == [4, 6, 9]


def test_the_memo_of_lines_is_bounded(monkeypatch):
    monkeypatch.setattr(sight, "MEMO_LIMIT", 10)
    land = land_of(plain(6, 6))
    assert len(field_of_view(land, (3, 3), 9)) == 36
    assert len(land.sightlines) <= 10
