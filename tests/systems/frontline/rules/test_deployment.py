import pytest

from components.errors import UserError
from systems.frontline.rules.deployment import berths
from tests.systems.frontline.kit import NORTH, SOUTH, column, land_of, plain


def test_mechs_stand_nearest_the_start_on_dry_free_hexes_facing_the_enemy():
    land = land_of(column(". w . . . . ."), starts=[(0, 0), (0, 6)])
    assert berths(land, 0, 3, taken={(0, 2)}) == [((0, 0), SOUTH), ((0, 3), SOUTH), ((0, 5), SOUTH)]
    assert [place for place, _facing in berths(land, 0, 5)] == [(0, 0), (0, 2), (0, 3), (0, 4), (0, 5)]
    assert berths(land, 1, 1) == [((0, 6), NORTH)]


def test_opposite_sides_get_the_same_formation_turned_about():
    land = land_of(plain(10, 8), starts=[(2, 2), (7, 5)])
    assert [((9 - x, 7 - y), (facing + 3) % 6) for (x, y), facing in berths(land, 0, 5)] == berths(land, 1, 5)


def test_nobody_starts_inside_a_building():
    assert berths(land_of(column("L . ."), starts=[(0, 0), (0, 2)]), 0, 1) == [((0, 1), SOUTH)]


@pytest.mark.parametrize("starts", [[(0, 3), (0, 0)], [(0, 3)], [(0, 3), (5, 5)]])
def test_a_start_that_is_cramped_missing_or_off_the_map_is_reported(starts):
    with pytest.raises(UserError, match="start 2"):
        berths(land_of(column(". L . ."), starts=starts), 1, 2)
