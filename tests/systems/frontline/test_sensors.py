import esper
import pytest

from components.frontline.battle import Fired, Journal
from components.frontline.commands import Attack, EndTurn, Order
from components.frontline.mech import Place
from components.match import REFEREE
from systems.frontline.sensors import SensorSystem
from systems.frontline.views import intel_of
from systems.world import the
from tests.systems.frontline.kit import SOUTH, battle, column, mech, plain, start, unit_at


def state(entity, seat=0):
    SensorSystem().process()
    track = intel_of(seat).tracks.get(entity)
    return "unseen" if not track or track.lost else "identified" if track.identified else "covered"


@pytest.mark.parametrize(
    ("between", "hexes", "expected"),
    [
        (".", 4, "identified"),
        (".", 5, "covered"),
        (".", 9, "covered"),  # the laser's range
        (".", 10, "unseen"),
        ("H", 2, "covered"),
        ("H", 6, "covered"),  # the sensors' range
        ("H", 7, "unseen"),
    ],
)
def test_range_and_sight_decide_what_an_enemy_is(between, hexes, expected):
    _watcher, enemy = battle(column(f". {between} " + ". " * 9), mech(0, (0, 0)), mech(1, (0, hexes)))
    assert state(enemy) == expected


def test_an_enemy_stays_identified_until_contact_is_lost():
    _watcher, enemy = battle(plain(1, 11), mech(0, (0, 0)), mech(1, (0, 4)))
    states = []
    for row in (4, 9, 10):
        esper.add_component(enemy, Place((0, row)))
        states.append(state(enemy))
    assert states == ["identified", "identified", "unseen"]


def test_firing_identifies_a_mech_to_the_team_shot_at_and_no_other():
    target, _third, sniper = battle(plain(1, 13), mech(0, (0, 0)), mech(2, (0, 5)), mech(1, (0, 12)), teams=(0, 1, 2))
    the(Journal).volleys.append(Fired(sniper, target, (), returning=False))
    assert (state(sniper, 0), state(sniper, 2)) == ("identified", "covered")


def test_a_mech_that_fired_from_beyond_our_sight_is_shown_until_its_next_turn():
    match = start(plain(1, 13), mech(0, (0, 0), SOUTH, "battery"), mech(1, (0, 12)))
    match.step(0, Order(1, attack=Attack(2, (2,))))
    match.step(0, EndTurn())
    assert unit_at(match, 1, (0, 0)).card.design == "battery"
    match.step(1, EndTurn())
    assert unit_at(match, 1, (0, 0)) is None


def test_team_mates_share_their_mechs_and_all_that_they_see():
    mechs = mech(0, (0, 0)), mech(1, (0, 29)), mech(2, (0, 26)), mech(3, (0, 13))
    _own, near_ally, ally, far = battle(plain(1, 30), *mechs, teams=(0, 1, 0, 1))
    assert [state(each) for each in (ally, near_ally, far)] == ["identified", "identified", "unseen"]


@pytest.mark.parametrize(("fog", "seat"), [(False, 0), (True, REFEREE)])
def test_everything_is_identified_without_fog_and_for_the_referee(fog, seat):
    _own, enemy = battle(plain(1, 30), mech(0, (0, 0)), mech(1, (0, 29)), fog=fog)
    assert state(enemy, seat) == "identified"


def test_own_mechs_are_numbered_as_fielded_and_enemies_by_place():
    far, second, near, first = battle(plain(1, 6), mech(1, (0, 5)), mech(0, (0, 1)), mech(1, (0, 4)), mech(0, (0, 0)))
    SensorSystem().process()
    assert [intel_of(0).tracks[entity].handle for entity in (second, first, near, far)] == [1, 2, 3, 4]
