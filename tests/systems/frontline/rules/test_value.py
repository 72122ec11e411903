import pytest
from msgspec.structs import astuple, replace

from components.frontline.tables import Part, Points
from resources.frontline import load_tables
from systems.frontline.rules.value import design_value, surviving_value
from tests.systems.frontline.kit import DESIGNS, TABLES, card, without

BATTERY = DESIGNS["battery"]


@pytest.mark.parametrize("better", [{"walk": 6}, {"jump": 4}, {"sinks": 12}, {"armour": Points(*[30] * 5)}])
def test_a_better_design_is_worth_more(better):
    assert design_value(TABLES, replace(BATTERY, **better)) > design_value(TABLES, BATTERY)


def test_weapons_add_value_and_an_unarmed_mech_still_has_some():
    assert design_value(TABLES, DESIGNS["gunner"]) > design_value(TABLES, DESIGNS["dummy"]) > 0


def test_a_giant_of_four_times_the_might_costs_well_over_twice_as_much():
    tables = load_tables()
    assault = tables.mechs["assault"]
    hull = (Points(*(2 * points for points in astuple(each))) for each in (assault.armour, assault.structure))
    doubled = dict(zip(("armour", "structure"), hull, strict=True))
    giant = replace(assault, mounts=2 * assault.mounts, sinks=2 * assault.sinks + 3, **doubled)
    assert design_value(tables, assault) == 750 and 2.15 < design_value(tables, giant) / 750 < 2.6


def test_surviving_value_falls_with_the_points_lost():
    whole = design_value(TABLES, BATTERY)
    assert surviving_value(TABLES, card("battery")) == whole
    assert surviving_value(TABLES, card("battery", body=without(Part.LEFT_ARM))) == whole * (175 - 15) // 175
