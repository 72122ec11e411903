import pytest

from systems.frontline.rules.hexes import neighbour
from systems.frontline.rules.mines import blast_of
from tests.systems.frontline.kit import column, land_of, plain


@pytest.mark.parametrize("centre", [(4, 4), (3, 4)])
def test_a_blast_runs_along_the_six_lines_and_weakens(centre):
    near = {neighbour(centre, facing): 8 for facing in range(6)}
    far = {neighbour(neighbour(centre, facing), facing): 4 for facing in range(6)}
    assert blast_of(land_of(plain(9, 9)), centre) == {centre: 12} | near | far


@pytest.mark.parametrize(
    ("words", "damage"),
    [
        (". T t .", [12, 8, 4]),
        (". W . .", [12, 8, 4]),
        (". .1 . .", [12]),
        (".2 .2 . .2", [12, 8]),
        (". L . .", [12, 8]),
        (". L1 . .", [12]),
        (". .", [12, 8]),
    ],
    ids=["woods", "water", "a rise", "a drop", "a building", "a building on a cliff", "the map's edge"],
)
def test_a_line_crosses_level_ground_ends_on_a_building_and_stops_short_of_a_cliff(words, damage):
    assert blast_of(land_of(column(words)), (0, 0)) == {(0, row): points for row, points in enumerate(damage)}


def test_a_wall_takes_the_blast_and_shelters_what_is_behind_it():
    assert blast_of(land_of(plain(1, 5)), (0, 2), {(0, 1)}) == {(0, 1): 8, (0, 2): 12, (0, 3): 8, (0, 4): 4}
