import esper
import pytest

from components.frontline.battle import Fired, Firing, Journal
from components.frontline.commands import Attack, EndTurn, Order
from components.frontline.events import Volley
from components.frontline.mech import Destroyed, Heat
from components.frontline.tables import Part
from systems.frontline import combat
from systems.frontline.return_fire import ReturnFireSystem
from systems.frontline.rules.aiming import return_fire
from systems.frontline.rules.land import survey
from systems.frontline.rules.moving import posed
from systems.frontline.rules.orders import poses, situation
from systems.world import the
from tests.systems.frontline.kit import NORTH, SOUTH, TABLES, battle, heard, mech, plain, start, steps, without


def answer(*marks, returning=False, **defender):
    attacker, target = battle(plain(1, 3), mech(0, (0, 0), SOUTH), mech(1, (0, 2), **defender))
    for mark in marks:
        esper.add_component(target, mark)
    the(Journal).volleys.append(Fired(attacker, target, (), returning))
    ReturnFireSystem().process()
    return attacker, esper.try_component(target, Firing)


def test_a_mech_that_survives_answers():
    attacker, firing = answer()
    assert firing == Firing(attacker, (0,), returning=True)


@pytest.mark.parametrize("how", [{"facing": SOUTH}, {"returning": True}, {"heat": Heat(shutdown=True)}])
def test_there_is_no_answer_from_behind_to_an_answer_or_without_power(how):
    assert answer(**how)[1] is None


def test_the_destroyed_do_not_answer():
    assert answer(Destroyed())[1] is None


def test_weapons_just_shot_away_do_not_answer():
    assert answer(without(Part.LEFT_TORSO), design="battery")[1].mounts == (1, 2)


def test_a_mech_answers_once_a_round_and_still_has_its_own_attack():
    match = start(plain(1, 4), mech(0, (0, 0), SOUTH), mech(0, (0, 1), SOUTH), mech(1, (0, 3)))

    def volleys(seat, attacker, target):
        match.step(seat, Order(attacker, attack=Attack(target, (0,))))
        return [volley.returning for volley in heard(match, seat, Volley)]

    assert (volleys(0, 1, 3), volleys(0, 2, 3)) == ([False, True], [False])
    match.step(0, EndTurn())
    assert volleys(1, 1, 2) == [False, True]
    match.step(1, EndTurn())
    assert volleys(0, 1, 3) == [False, True]


@pytest.mark.parametrize("facing", [NORTH, 1, 2, 4])
@pytest.mark.parametrize("roll", [6, 7, 8])
def test_the_previewed_return_fire_is_what_happens(monkeypatch, facing, roll):
    match = start(plain(1, 5), mech(0, (0, 0), SOUTH), mech(1, (0, 4), facing, "battery"))
    at, move = situation(match.briefing, survey(match.briefing.board, TABLES), match.view(0), 1), steps("FFF")
    end = poses(at, move)[-1]
    preview, mounts = return_fire(at.land, at.enemies[0, 4].card, (0, 4), end.hex, posed(at.card, end))
    monkeypatch.setattr(combat, "roll_2d6", lambda _dice: roll)
    match.step(0, Order(1, move, attack=Attack(2, (0,))))
    _attack, reply = heard(match, 0, Volley)
    assert [(shot.mount, shot.hit) for shot in reply.shots] == [(m, roll >= preview.odds[m].needed) for m in mounts]
