import pytest
from msgspec.structs import replace

from components.frontline.commands import KICK
from components.frontline.events import Blocked, Ended, Lost, Scarred, Shot, Sighted, TurnBegan, Volley, Wrecked
from components.frontline.mech import Heat
from components.frontline.scene import Ground, Playback
from components.frontline.tables import Part
from components.frontline.view import Scar, Unit, Wreck
from components.link import Log
from components.match import Outcome
from systems.frontline.rules.land import scarred
from systems.scene.frontline.log import LogSystem
from systems.scene.frontline.names import NamingSystem
from systems.scene.logbook import reword_log
from systems.world import the
from tests.systems.frontline.kit import card, column, mech, without
from tests.systems.scene.kit import field

UNITS = {1: Unit(1, 0, (0, 0), card()), 2: Unit(2, 1, (0, 1), card()), 3: Unit(3, 1, (0, 2), None)}
HIT, MISS, BUILDING = Shot(0, True, 5), Shot(0, False), (0, 3)


@pytest.fixture(autouse=True)
def _field():
    field(column(". . . L"), mech(0, (0, 0)), mech(1, (0, 1)))


def told(*events):
    the(Playback).started = [(event, UNITS) for event in events]
    LogSystem().process()
    return list(the(Log).lines)


@pytest.mark.parametrize(
    ("event", "words", "seat"),
    [
        (TurnBegan(1, 7), "Round 7: Orange to move.", None),
        (Sighted(Unit(9, 1, (0, 2), None)), "New Orange contact.", 1),
        (Sighted(Unit(3, 1, (0, 2), card())), "Orange Mech identified.", 1),
        (Sighted(Unit(1, 0, (0, 0), card(body=without(Part.LEFT_ARM)))), "Blue Mech loses its left arm.", 0),
        (Sighted(Unit(1, 0, (0, 0), card(heat=Heat(shutdown=True)))), "Blue Mech overheats and shuts down.", 0),
        (Lost(3), "Lost track of Orange contact.", 1),
        (Blocked(1), "Blue Mech ran into something.", 0),
        (Volley(1, 2, (HIT, MISS, HIT), False), "Blue Mech fires at Orange Mech: 2 hits, 10 damage.", 0),
        (Volley(1, 3, (Shot(0, True),), False), "Blue Mech fires at Orange contact: 1 hit.", 0),
        (Volley(1, BUILDING, (MISS,), False), "Blue Mech fires at Light building: no hits.", 0),
        (Volley(1, 2, (Shot(KICK, True, 9),), False), "Blue Mech kicks Orange Mech: 1 hit, 9 damage.", 0),
        (Volley(2, 1, (MISS,), True), "Orange Mech returns fire: no hits.", 1),
        (Wrecked(2, Wreck(1, (0, 1), "gunner")), "Orange Mech is destroyed.", 1),
        (Ended(Outcome((0,), "It is over.")), "It is over.", None),
    ],
)
def test_an_event_is_one_line_in_its_sides_colour(event, words, seat):
    assert told(event) == [(words, seat)]


def test_mere_steps_and_scratches_are_not_logged():
    steps = Sighted(Unit(1, 0, (0, 1), card())), Sighted(Unit(3, 1, (0, 1), None))
    assert told(*steps, Scarred(Scar(BUILDING, 1))) == []


def test_a_building_that_falls_is_logged():
    the(Ground).land = scarred(the(Ground).land, (scar := Scar(BUILDING, 9999),))
    assert told(Scarred(scar)) == [("A building has fallen.", None)]


def test_a_long_battle_keeps_only_the_latest_lines():
    lines = told(*(TurnBegan(0, number) for number in range(5000)))
    assert len(lines) < the(Log).written == 5000 and "4999" in lines[-1][0]


def test_namesakes_are_numbered_and_only_a_lost_ones_number_is_given_again():
    naming, playback, units = NamingSystem(), the(Playback), {2: UNITS[2]}
    playback.shown = replace(playback.shown, units=())
    units |= {handle: Unit(handle, 1, (0, 2), card()) for handle in (7, 8, 9)}
    known = {}
    for event in (
        *(Sighted(units[2]), Sighted(units[7]), Wrecked(2, Wreck(1, (0, 1), "gunner"))),
        *(Sighted(units[8]), Lost(7), Sighted(units[9])),
    ):
        playback.started = [(event, dict(known))]
        naming.process()
        LogSystem().process()
        known |= {event.unit.handle: event.unit} if isinstance(event, Sighted) else {}
    the(Log).language = "another"
    reword_log()
    assert [words for words, _seat in the(Log).lines] == [
        *("Orange Mech identified.", "Orange Mech 2 identified.", "Orange Mech 1 is destroyed."),
        *("Orange Mech 3 identified.", "Lost track of Orange Mech 2.", "Orange Mech 2 identified."),
    ]
