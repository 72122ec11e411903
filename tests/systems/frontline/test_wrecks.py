import esper

from components.frontline.battle import Battle
from components.frontline.commands import Attack, Order
from components.frontline.mech import Destroyed
from components.frontline.view import Wreck
from systems.frontline.wrecks import WreckSystem
from systems.world import the
from tests.systems.frontline.kit import SOUTH, SURE, battle, mech, plain, start, steps, unit_at


def test_a_destroyed_mech_becomes_one_wreck():
    living, dead = battle(plain(1, 2), mech(0, (0, 0)), mech(1, (0, 1), design="jumper"))
    esper.add_component(dead, Destroyed())
    WreckSystem().process()
    WreckSystem().process()
    assert the(Battle).wrecks == [Wreck(1, (0, 1), "jumper")]
    assert esper.entity_exists(living) and not esper.entity_exists(dead)


def test_a_wreck_hinders_nobody():
    mechs = mech(0, (0, 0), SOUTH, "killer"), mech(0, (0, 2)), mech(1, (0, 1)), mech(1, (0, 20))
    match = start(plain(1, 21), *mechs, tables=SURE)
    match.step(0, Order(1, attack=Attack(3, (0,))))
    match.step(0, Order(2, steps("F")))
    assert unit_at(match, 0, (0, 1)).card.stride.spent == 1
