import esper
import pytest

from components.frontline.battle import Firing
from components.frontline.commands import Attack, Order
from components.frontline.events import Razed, Surveyed, TurnBegan, Volley, Wrecked
from components.frontline.mech import Heat
from components.frontline.tables import Part
from components.frontline.view import Wreck
from systems.frontline.reports import ReportSystem
from systems.frontline.rules.body import strike
from systems.frontline.sensors import SensorSystem
from systems.frontline.structures import structure_at
from systems.frontline.turrets import TurretSystem
from tests.systems.frontline.kit import (
    SOUTH,
    SURE,
    TABLES,
    battle,
    card,
    column,
    end_turns,
    ending_turn,
    heard,
    mech,
    plain,
    relay,
    start,
    structure,
    structure_seen,
)

BASES = structure(0, (0, 0)), structure(1, (0, 39))
GUN = (0, 20)
TURRET = structure(0, GUN, "turret")


def aimed(*things, picture=None, teams=(0, 1), ended=True):
    """The turret's orders, and the entities of the other things."""
    turret, *entities = battle(picture or plain(1, 40), TURRET, *things, *BASES, teams=teams, tables=TABLES)
    SensorSystem().process()
    ReportSystem().process()
    if ended:
        ending_turn()
    TurretSystem().process()
    return esper.try_component(turret, Firing), entities


def test_a_turret_turns_to_the_enemy_that_it_can_hurt_most():
    firing, (_far, near, *_bases) = aimed(mech(1, (0, 16)), mech(1, (0, 22)))
    assert firing == Firing(near, (0,)) and structure_at(GUN)[1].facing == SOUTH


def test_a_turret_fires_blind_at_a_contact_and_cannot_tell_a_decoy_from_a_mech():
    firing, (decoy, *_others) = aimed(mech(1, (0, 26), design="decoy"), mech(1, (0, 13), heat=Heat(30, shutdown=True)))
    assert firing == Firing(decoy, (0,), blind=True)


def test_a_turret_holds_fire_until_the_turn_ends():
    assert aimed(mech(1, (0, 22)), ended=False)[0] is None


@pytest.mark.parametrize(
    "things", [[mech(2, (0, 19))], [mech(1, (0, 10)), mech(0, (0, 9))], [mech(1, (0, 22))]], ids=["ally", "far", "hid"]
)
def test_a_turret_needs_an_enemy_in_its_own_range_and_sight(things):
    assert aimed(*things, picture=column(". " * 21 + "H " + ". " * 18), teams=(0, 1, 0))[0] is None


def test_each_turret_fires_once_at_the_end_of_its_own_sides_turn_and_the_relay_scores_once():
    things = TURRET, structure(0, (0, 19), "turret"), mech(1, (0, 23), design="dummy"), relay((0, 5), 0)
    match = start(plain(1, 40), *BASES, *things, tables=SURE)
    for fired in ([(0, 19), GUN], [], [(0, 19), GUN]):
        end_turns(match)
        assert [volley.attacker for volley in heard(match, 1, Volley)] == fired
    assert match.view(0).scores == (2, 0)


def test_a_second_turret_does_not_fire_at_a_mech_that_the_first_has_killed():
    body = card().body
    for part in (Part.HEAD, Part.CENTRE):
        body = strike(body, part, body.armour[part] + body.structure[part] - 1)
    for part in list(Part)[:1:-1]:
        body = strike(body, part, body.armour[part] + body.structure[part])
    things = TURRET, structure(0, (0, 19), "turret"), mech(1, (0, 23), body=body), mech(1, (0, 26), design="dummy")
    match = start(plain(1, 40), *BASES, *things, tables=SURE)
    end_turns(match)
    assert [volley.target for volley in heard(match, 1, Volley)] == [1, 2]
    assert [event.handle for event in heard(match, 1, Wrecked)] == [1]


def test_a_turret_killed_by_return_fire_is_a_wreck_to_both_sides_before_the_turn_passes():
    match = start(plain(1, 40), *BASES, TURRET, mech(1, (0, 23), design="killer"), tables=SURE)
    end_turns(match)
    for seat in (0, 1):
        news = heard(match, seat, Volley | Razed | TurnBegan)
        assert [type(event) for event in news] == [Volley, Volley, Razed, TurnBegan]
        assert match.view(seat).wrecks == (Wreck(0, GUN, "turret"),)


def test_a_turret_out_of_its_targets_sight_is_shown_before_it_fires():
    match = start(plain(1, 40), *BASES, TURRET, mech(1, (0, 28), design="dummy"), tables=SURE)
    assert not structure_seen(match, 1, GUN)
    end_turns(match)
    assert [type(event) for event in heard(match, 1, Surveyed | Volley)] == [Surveyed, Volley]


def test_a_turret_does_not_return_fire():
    match = start(plain(1, 40), *BASES, TURRET, mech(1, (0, 23)), tables=SURE)
    end_turns(match)
    match.step(1, Order(1, attack=Attack(GUN, (0,))))
    assert len(heard(match, 1, Volley)) == 1 and structure_seen(match, 0, GUN).points == 20
