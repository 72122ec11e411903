import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.frontline.tables import Part
from systems.frontline.rules.body import is_destroyed, points_left, strike
from tests.systems.frontline.kit import without

WHOLE = without()


def points(body, part):
    return body.armour[part], body.rear[part], body.structure[part]


def test_armour_absorbs_before_structure():
    assert points(strike(WHOLE, Part.CENTRE, 22), Part.CENTRE) == (0, 4, 8)


def test_a_torso_struck_from_behind_has_only_its_rear_armour():
    assert points(strike(WHOLE, Part.CENTRE, 6, from_rear=True), Part.CENTRE) == (20, 0, 8)
    assert points(strike(WHOLE, Part.LEFT_ARM, 6, from_rear=True), Part.LEFT_ARM) == (4, 0, 5)


def test_overflow_passes_from_limb_to_side_to_centre():
    assert points(strike(WHOLE, Part.RIGHT_LEG, 18 + 2), Part.RIGHT_TORSO) == (13, 3, 8)
    assert points(strike(WHOLE, Part.LEFT_ARM, 15 + 23 + 2), Part.CENTRE) == (18, 4, 10)


def test_a_side_torso_takes_its_arm_but_not_its_leg():
    body = without(Part.LEFT_TORSO)
    assert [part for part in Part if points(body, part) == (0, 0, 0)] == [Part.LEFT_TORSO, Part.LEFT_ARM]


@pytest.mark.parametrize("part", Part)
def test_only_the_head_and_the_centre_are_fatal(part):
    assert is_destroyed(without(part)) == (part in (Part.HEAD, Part.CENTRE))


@given(st.lists(st.tuples(st.sampled_from(Part), st.integers(1, 25), st.booleans())))
def test_no_damage_goes_astray_while_the_mech_stands(wounds):
    body = WHOLE
    for part, damage, rear in wounds:
        before, body = body, strike(body, part, damage, rear)
        assert min(*body.armour, *body.rear, *body.structure) >= 0
        assert is_destroyed(body) or points_left(body) <= points_left(before) - damage
