import pytest

from components.frontline.battle import Journal
from components.frontline.events import Repaired
from components.frontline.mech import Armament
from components.frontline.tables import Part
from systems.frontline.mechs import card_of
from systems.frontline.repair import RepairSystem
from systems.frontline.rules.body import points_left, strike
from systems.world import the
from tests.systems.frontline.kit import battle, card, end_turns, heard, mech, plain, start, structure, without

WHOLE = card().body
HURT = strike(WHOLE, Part.CENTRE, 24)  # all the armour, and 4 of the structure
PAD = structure(0, (0, 2), "repair_pad")


@pytest.mark.parametrize(
    ("seat", "row", "pads", "gain"),
    [
        pytest.param(0, 2, [PAD], 10, id="on it"),
        pytest.param(0, 3, [PAD], 10, id="beside it"),
        pytest.param(0, 4, [PAD], 0, id="too far"),
        pytest.param(0, 3, [PAD, structure(0, (0, 4), "repair_pad")], 10, id="between two"),
        pytest.param(0, 3, [structure(2, (0, 2), "repair_pad")], 10, id="an ally's"),
        pytest.param(0, 3, [structure(1, (0, 2), "repair_pad")], 0, id="the enemy's"),
        pytest.param(0, 3, [structure(0, (0, 2), "bay")], 0, id="not a pad"),
        pytest.param(2, 3, [PAD], 0, id="not its turn"),
    ],
)
def test_a_mech_that_begins_its_turn_at_one_of_the_teams_pads_is_mended(seat, row, pads, gain):
    patient, *_pads = battle(plain(1, 6), mech(seat, (0, row), body=HURT), *pads, teams=(0, 1, 0))
    RepairSystem().process()
    assert points_left(card_of(patient).body) - points_left(HURT) == gain
    assert the(Journal).repaired == [(patient, gain)] * bool(gain)


def test_structure_is_mended_before_armour():
    patient, _pad = battle(plain(1, 6), mech(0, (0, 2), body=HURT), PAD)
    RepairSystem().process()
    assert card_of(patient).body == strike(WHOLE, Part.CENTRE, 14)


def test_a_lost_part_stays_lost_and_nothing_grows_past_new():
    maimed = without(Part.LEFT_ARM)
    patient, _pad = battle(plain(1, 6), mech(0, (0, 2), body=strike(maimed, Part.HEAD, 3)), PAD)
    RepairSystem().process()
    assert (card_of(patient).body, the(Journal).repaired) == (maimed, [(patient, 3)])


@pytest.mark.parametrize(("design", "empty"), [("battery", Armament((0, 0, 0, 0))), ("sapper", Armament((0,)))])
def test_ammunition_and_mines_are_refilled(design, empty):
    patient, _pad = battle(plain(1, 6), mech(0, (0, 2), design=design, armament=empty), PAD)
    RepairSystem().process()
    assert card_of(patient) == card(design) and not the(Journal).repaired


def test_repairs_come_once_a_round_and_only_the_team_is_told():
    match = start(plain(1, 6), mech(0, (0, 2), body=HURT), mech(1, (0, 4)), PAD)
    end_turns(match, 2)
    assert (heard(match, 0, Repaired), heard(match, 1, Repaired)) == ([Repaired(1, 10)], [])
    assert match.view(0).units[0].card.body == strike(WHOLE, Part.CENTRE, 4)
