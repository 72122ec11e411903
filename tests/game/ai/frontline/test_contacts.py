import pytest
from msgspec.json import encode

from components.frontline.tables import Part
from components.frontline.view import Unit
from game.ai.frontline.bot import Bot
from game.ai.frontline.contacts import guess, longest_moves, note_sightings, note_turn
from game.ai.frontline.levels import HARD
from game.ai.frontline.memory import Clues, Memory
from resources.frontline import load_tables
from tests.systems.frontline.kit import SOUTH, card, column, land_of, mech, plain, start, unit_at, without

SHIPPED = load_tables()
WATCHER = [Unit(1, 0, (0, 0), card())]


def guessed(seen=None, **clues):
    return guess(SHIPPED.mechs, longest_moves(SHIPPED), seen or {}, Clues((0, 0), **clues))


def test_a_contact_that_outran_every_other_design_is_a_scout():
    assert guessed({"trooper": 5}, longest_move=9) == ("scout", 1.0)


def test_a_slow_contact_is_taken_for_the_design_seen_most():
    assert guessed({"sniper": 3, "trooper": 1}, longest_move=3)[0] == "sniper"


def test_a_contact_that_keeps_holding_its_fire_is_probably_a_decoy():
    chances = [guessed(held_fire=turns)[1] for turns in range(4)]
    assert chances == sorted(chances, reverse=True)
    assert chances[0] > 0.8 and chances[3] < 0.3


def test_one_too_fast_for_a_decoy_is_real_however_quiet():
    assert guessed(longest_move=7, held_fire=5)[1] == 1.0


@pytest.mark.parametrize(("picture", "held"), [(". . . . . . . . . .", 1), (". . X . . . . . . .", 0)])
def test_it_notes_how_far_a_contact_moved_and_whether_it_had_a_shot(picture, held):
    memory, land = Memory(), land_of(column(picture))
    for place in ((0, 9), (0, 6)):
        note_turn(memory, land, WATCHER, [Unit(2, 1, place, None)])
    assert memory.clues == {2: Clues((0, 6), longest_move=3, held_fire=held)}


def test_a_mech_in_view_is_counted_once():
    memory = Memory()
    for _look in range(3):
        note_sightings(memory, [Unit(2, 1, (0, 3), card("battery"))])
    assert memory.seen == {"battery": 1}


@pytest.mark.parametrize("quiet", [(2, 1), (6, 1)])
def test_it_fires_at_the_contact_that_is_likelier_to_be_real(quiet):
    rooted = mech(0, (4, 6), design="battery", body=without(Part.LEFT_LEG, Part.RIGHT_LEG))
    match = start(plain(9, 8), rooted, mech(1, (2, 1), SOUTH), mech(1, (6, 1), SOUTH))
    suspect, bot = unit_at(match, 0, quiet), Bot(HARD, match.briefing, 0, 0)
    assert suspect.card is None
    bot.recall(encode(Memory(clues={suspect.handle: Clues(quiet, held_fire=4)})))
    assert bot.decide(match.view(0)).attack.target != suspect.handle
