import pytest

from components.frontline.events import Scarred, Wrecked
from components.frontline.scene import Ground
from components.frontline.view import Scar, Wreck
from components.palette import SEATS
from components.shapes import Solid
from systems.scene.frontline.effects import ARMOUR, MASONRY
from systems.scene.frontline.ground_events import show_ground_event
from systems.scene.frontline.unit_events import show_unit_event
from systems.world import each, the
from tests.systems.frontline.kit import mech
from tests.systems.scene.kit import field

BUILDING = 1, 0


def colours():
    return {solid.colour for _entity, solid in each(Solid)}


@pytest.fixture(autouse=True)
def town(fresh_world):
    field(". X .", mech(0, (0, 0)), mech(1, (2, 0)))


def test_a_wreck_throws_armour_and_paint():
    show_unit_event(the(Ground), Wrecked(1, Wreck(0, (0, 0), "gunner")), 0)
    assert SEATS[0] in colours() <= {*ARMOUR, SEATS[0]}


@pytest.mark.parametrize(
    ("damage", "lit", "thrown"),
    [(999, None, MASONRY), (1, None, ()), (999, frozenset(), ())],
    ids=["falls", "stands", "found in ruins"],
)
def test_a_building_throws_masonry_only_when_it_is_seen_to_fall(damage, lit, thrown):
    the(Ground).lit = lit
    show_ground_event(the(Ground), Scarred(Scar(BUILDING, damage)), 0)
    assert colours() == set(thrown)
