import pytest

from components.frontline.base import Relay
from components.frontline.battle import Journal, Side
from components.frontline.events import Captured
from components.frontline.view import Unit
from systems.frontline.relays import RelaySystem
from systems.world import each, the
from tests.systems.frontline.kit import battle, end_turns, ending_turn, heard, mech, plain, relay, start, structure

BASES = structure(0, (0, 0)), structure(1, (0, 29)), structure(2, (0, 2))
RELAY, BESIDE, OPPOSITE = (0, 15), (0, 14), (0, 16)


@pytest.mark.parametrize(
    ("before", "mechs", "after"),
    [
        pytest.param(None, [mech(0, BESIDE)], 0, id="free"),
        pytest.param(1, [mech(0, BESIDE)], 0, id="the enemy's"),
        pytest.param(2, [mech(0, BESIDE)], 2, id="an ally's"),
        pytest.param(None, [mech(0, (0, 13))], None, id="too far"),
        pytest.param(None, [mech(2, BESIDE)], None, id="an ally's mech"),
        pytest.param(None, [mech(0, BESIDE), mech(2, OPPOSITE)], 0, id="with an ally"),
        pytest.param(None, [mech(0, BESIDE, design="decoy")], None, id="by a decoy"),
        pytest.param(1, [mech(0, BESIDE), mech(1, OPPOSITE, design="decoy")], 1, id="held by a decoy"),
        pytest.param(0, [mech(1, OPPOSITE)], 0, id="not the enemy's turn"),
    ],
)
def test_a_relay_goes_to_a_real_mech_beside_it_with_no_enemy_and_scores_at_once(before, mechs, after):
    battle(plain(1, 30), *BASES, relay(RELAY, before), *mechs, teams=(0, 1, 0))
    ending_turn()
    RelaySystem().process()
    assert the(Relay).seat == after
    assert the(Journal).public == [Captured(relay(RELAY, after))] * (after != before)
    assert [side.score for _entity, side in each(Side)] == [after == 0, 0, 0]


def test_nothing_is_taken_or_scored_before_the_turn_ends():
    battle(plain(1, 30), *BASES[:2], relay(RELAY), relay((0, 20), 0), mech(0, BESIDE))
    RelaySystem().process()
    assert (each(Relay)[0][1].seat, each(Side)[0][1].score) == (None, 0)


def test_everyone_learns_of_a_capture_and_the_score_but_not_of_the_mech():
    match = start(plain(1, 30), *BASES[:2], relay(RELAY), mech(0, BESIDE))
    end_turns(match)
    assert heard(match, 1, Captured) == [Captured(relay(RELAY, 0))]
    assert (match.view(1).relays, match.view(1).scores, match.view(1).units) == ((relay(RELAY, 0),), (1, 0), ())


def test_a_held_relay_shows_contacts_nearby_and_identifies_none():
    match = start(plain(1, 30), *BASES[:2], relay(RELAY, 0), mech(1, OPPOSITE), mech(1, (0, 18)))
    assert match.view(0).units == (Unit(1, 1, OPPOSITE, None),)
