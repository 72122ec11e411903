from components.frontline.view import Scar
from systems.frontline.rules.land import floor_at, is_building, is_open, scarred, terrain_at
from systems.frontline.rules.moving import exits
from systems.frontline.rules.sight import sightline
from tests.systems.frontline.kit import SOUTH, column, land_of


def test_a_mech_stands_on_the_bed_of_water_and_the_deck_of_a_bridge():
    land = land_of(column(".-2 w1 W =1"))
    assert [floor_at(land, (0, row)) for row in range(4)] == [-2, 0, -2, 1]


def test_hexes_off_the_map_are_neither_open_nor_buildings():
    land = land_of(". L\nL .")
    assert not any(is_open(land, place) or is_building(land, place) for place in [(-1, 0), (2, 0), (0, -1), (0, 2)])


def test_a_building_stands_until_its_strength_is_gone_and_then_opens_the_way_and_the_view():
    land = land_of(column(". L ."))
    strength = terrain_at(land, (0, 1)).strength
    assert sightline(land, (0, 0), (0, 2)).blocker and not exits(land, (0, 0))[SOUTH]
    assert scarred(land, [Scar((0, 1), strength - 1)]) is land
    ruined = scarred(land, [Scar((0, 1), strength)])
    assert terrain_at(ruined, (0, 1)).name == "Rubble"
    assert not sightline(ruined, (0, 0), (0, 2)).blocker and exits(ruined, (0, 0))[SOUTH].cost == 2
