import esper
import pytest

from components.frontline.scene import Ground, Shown
from components.frontline.view import Unit
from components.scene import Level, Position, Sprite
from systems.scene.frontline.layout import centre
from systems.scene.frontline.units import TURN_TIME, TurningSystem, UnitLookSystem, shown_by_handle
from systems.world import the
from tests.systems.frontline.kit import NORTH_EAST, NORTH_WEST, SOUTH_EAST, card, mech, plain
from tests.systems.scene.kit import at_time, field, stage


@pytest.mark.parametrize(
    ("facing", "headings"), [(NORTH_EAST, [1, 2, 2, 2]), (SOUTH_EAST, [1, 2, 3, 4]), (NORTH_WEST, [11, 10, 10, 10])]
)
def test_a_mech_swings_the_short_way_round_half_a_facing_at_a_time(facing, headings):
    stage(Shown(Unit(1, 0, (0, 0), card(facing=facing)), heading=0))
    for beat, heading in enumerate(headings):
        at_time((beat + 0.5) * TURN_TIME / 2, TurningSystem())
        assert the(Shown).heading == heading


def test_a_contact_has_no_facing_to_turn_to():
    stage(Shown(Unit(1, 1, (0, 0), None)))
    at_time(9, TurningSystem())
    assert the(Shown).heading == 0


def test_a_mech_is_an_entity_with_a_position_and_a_sprite_and_a_contact_shows_no_mech():
    field(plain(1, 8), mech(0, (0, 7)), mech(1, (0, 1)))
    UnitLookSystem().process()
    for entity, shown in shown_by_handle().values():
        at, sprite = esper.try_components(entity, Position, Sprite)
        assert (at.x, at.y) == centre(the(Ground), shown.unit.hex)
        assert any(str(layer.image).startswith("mechs/") for layer in sprite.layers) == (shown.unit.seat == 0)
    assert len(shown_by_handle()) == 2


def test_a_units_plate_and_bar_go_with_it():
    field(plain(1, 30), mech(0, (0, 29)), mech(1, (0, 0)))
    system = UnitLookSystem()
    system.process()
    assert len(esper.get_component(Level)) > 1
    esper.delete_entity(shown_by_handle()[1][0], immediate=True)
    system.process()
    assert esper.get_component(Level) == []
