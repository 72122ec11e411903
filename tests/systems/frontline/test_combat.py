from collections import Counter

import esper
import pytest

from components.frontline.battle import Battle, Firing, Journal, Route, Side
from components.frontline.commands import KICK, Attack, Order
from components.frontline.events import Volley
from components.frontline.mech import Armament, Body, Destroyed, Gait, Heat, Stride
from components.frontline.tables import Part
from systems.frontline import combat
from systems.frontline.combat import CombatResolutionSystem
from systems.frontline.mechs import card_of, hex_of
from systems.frontline.rules.aiming import aim, expected_damage
from systems.frontline.rules.body import LEGS, points_left
from systems.frontline.rules.land import is_building, survey
from systems.frontline.rules.orders import aim_from, poses, situation
from systems.world import each, the
from tests.systems.frontline.kit import NORTH, SOUTH, SURE, TABLES, battle, column, heard, mech, plain, start, steps

WHOLE = 175  # points on each of the kit's designs


def fire(attacker, target, *mounts, **how):
    esper.add_component(attacker, Firing(target, mounts, **how))
    CombatResolutionSystem().process()
    return the(Journal).volleys[-1].shots


def duel(words=". .", design="battery", facing=NORTH, tables=SURE):
    far = (0, len(words.split()) - 1)
    return battle(column(words), mech(0, (0, 0), SOUTH, design), mech(1, far, facing), tables=tables)


def many(attacker, target, mount, count):
    """The same shot again and again, at a target that is mended each time."""
    armament, body = card_of(attacker).armament, card_of(target).body
    for _ in range(count):
        esper.add_component(attacker, armament)
        esper.add_component(target, body)
        yield from fire(attacker, target, mount)


def test_a_hit_takes_its_damage_from_the_part_struck():
    attacker, target = duel()
    before = card_of(target).body
    ((wound,),) = (shot.wounds for shot in fire(attacker, target, 0))
    assert card_of(target).body.armour[wound.part] == before.armour[wound.part] - 5
    assert points_left(card_of(target).body) == WHOLE - 5


def test_a_volley_makes_heat_uses_ammunition_and_ends_the_move():
    attacker, target = duel()
    shots = fire(attacker, target, 0, 2)
    after = card_of(attacker)
    assert (after.heat, after.armament) == (Heat(pending=4), Armament((0, 0, 1, 5), fired=True))
    assert after.stride.halted and not esper.has_component(attacker, Firing)
    side = each(Side)[0][1]
    assert (side.shots, side.hits, side.damage) == (2, 2, sum(shot.damage for shot in shots))


def test_a_miss_costs_the_same_and_does_nothing(monkeypatch):
    monkeypatch.setattr(combat, "roll_2d6", lambda _dice: 2)
    attacker, target = duel(tables=TABLES)
    assert [shot.hit for shot in fire(attacker, target, 2)] == [False]
    assert points_left(card_of(target).body) == WHOLE and card_of(attacker).armament.ammo[2] == 1


def test_a_mech_holds_its_fire_until_it_has_stopped():
    attacker, target = duel()
    esper.add_component(attacker, Route(list(steps("L"))))
    esper.add_component(attacker, Firing(target, (0,)))
    CombatResolutionSystem().process()
    assert not the(Journal).volleys and esper.has_component(attacker, Firing)


def test_a_mech_that_loses_its_centre_or_head_is_destroyed():
    attacker, target = duel(design="killer")
    fire(attacker, target, 0)
    assert esper.has_component(target, Destroyed)


@pytest.mark.parametrize("blind", [False, True])
def test_shots_from_behind_strike_the_rear_armour_even_of_a_contact(blind):
    attacker, target = duel(facing=SOUTH)
    for _ in range(6):
        assert all(wound.rear for wound in fire(attacker, target, 0, blind=blind)[0].wounds)
    assert sum(esper.component_for_entity(target, Body).rear) < 10


def test_a_kick_strikes_a_leg_and_costs_neither_heat_nor_ammunition():
    attacker, target = duel(". w")
    ((wound,),) = (shot.wounds for shot in fire(attacker, target, KICK))
    assert wound.part in LEGS and wound.damage == 10
    assert (card_of(attacker).heat, card_of(attacker).armament.ammo) == (Heat(), (0, 0, 2, 5))


def test_missiles_strike_in_groups():
    lots = {tuple(wound.damage for wound in shot.wounds) for shot in many(*duel(), mount=3, count=100)}
    assert lots == {(3,), (4,), (5, 1), (5, 3), (5, 5)}


def test_partial_cover_takes_the_shots_at_the_legs():
    struck = Counter(wound.part for shot in many(*duel(". .1 ."), mount=0, count=200) for wound in shot.wounds)
    assert set(struck) == set(Part) - set(LEGS) and struck.total() < 180


@pytest.mark.parametrize(("words", "mount"), [(". . . . t", 0), (". . . . . .1 .", 3)])
def test_hits_and_damage_come_as_often_as_previewed(words, mount):
    attacker, target = duel(words, tables=TABLES)
    preview = aim(the(Battle).land, card_of(attacker), hex_of(attacker), hex_of(target), card_of(target))
    shots = list(many(attacker, target, mount, 2000))
    assert preview.odds[mount].ways == 21
    assert sum(shot.hit for shot in shots) / 2000 == pytest.approx(21 / 36, abs=0.035)  # three standard errors
    assert sum(shot.damage for shot in shots) / 2000 == pytest.approx(expected_damage(TABLES, preview, mount), abs=0.2)


@pytest.mark.parametrize(("row", "needed"), [(4, 8), (6, 7)], ids=["identified", "a contact that the move identifies"])
@pytest.mark.parametrize("short_by", [0, 1])
def test_the_previewed_roll_hits_and_one_less_misses(monkeypatch, row, needed, short_by):
    runner = mech(1, (0, row), SOUTH, stride=Stride(Gait.RUN, 7, 7))
    match, move = start(plain(1, 8), mech(0, (0, 0), SOUTH), runner), steps("FFF")
    at = situation(match.briefing, survey(match.briefing.board, TABLES), match.view(0), 1)
    assert aim_from(at, poses(at, move)[-1], (0, row)).odds[0].needed == needed
    monkeypatch.setattr(combat, "roll_2d6", lambda _dice: needed - short_by)
    match.step(0, Order(1, move, attack=Attack(2, (0,))))
    assert [shot.hit for shot in heard(match, 0, Volley)[0].shots] == [not short_by]
    assert match.view(0).units[1].card


def test_a_building_takes_damage_until_it_falls():
    (attacker,) = battle(column(". L"), mech(0, (0, 0), SOUTH), tables=SURE)
    strength = SURE.terrain["light_building"].strength
    for damage in range(5, strength, 5):
        fire(attacker, (0, 1), 0)
        assert the(Battle).scars == {(0, 1): damage} and is_building(the(Battle).land, (0, 1))
    fire(attacker, (0, 1), 0)
    assert not is_building(the(Battle).land, (0, 1))


def test_rubble_does_not_tell_how_hard_the_last_hit_was():
    (attacker,) = battle(column(". L"), mech(0, (0, 0), SOUTH, "killer"), tables=SURE)
    fire(attacker, (0, 1), 0)
    assert the(Battle).scars == {(0, 1): SURE.terrain["light_building"].strength}


def test_no_shot_is_wasted_on_a_building_that_has_already_fallen():
    first, second = battle(column(". L ."), mech(0, (0, 0), SOUTH, "killer"), mech(0, (0, 2)), tables=SURE)
    fire(first, (0, 1), 0)
    fire(second, (0, 1), 0)
    assert len(the(Journal).volleys) == 1 and not card_of(second).armament.fired
