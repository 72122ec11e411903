import pytest
from msgspec.structs import replace

from components.frontline.tables import Part, Points
from systems.frontline.rules.value import design_value, surviving_value
from tests.systems.frontline.kit import DESIGNS, TABLES, card, without

BATTERY = DESIGNS["battery"]


@pytest.mark.parametrize("better", [{"walk": 6}, {"jump": 4}, {"sinks": 12}, {"armour": Points(*[30] * 5)}])
def test_a_better_design_is_worth_more(better):
    assert design_value(TABLES, replace(BATTERY, **better)) > design_value(TABLES, BATTERY)


def test_weapons_add_value_and_an_unarmed_mech_still_has_some():
    assert design_value(TABLES, DESIGNS["gunner"]) > design_value(TABLES, DESIGNS["dummy"]) > 0


def test_surviving_value_falls_with_the_points_lost():
    whole = design_value(TABLES, BATTERY)
    assert surviving_value(TABLES, card("battery")) == whole
    assert surviving_value(TABLES, card("battery", body=without(Part.LEFT_ARM))) == whole * (175 - 15) // 175
