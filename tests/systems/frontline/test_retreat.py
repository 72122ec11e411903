import esper

from components.frontline.base import Base, Mine, Relay
from components.frontline.battle import Journal
from components.frontline.commands import Attack, Order, Resign
from components.frontline.events import Captured, Razed, Retreated
from components.frontline.mech import Destroyed, Place
from systems.frontline.retreat import RetreatSystem
from systems.frontline.structures import structures
from systems.world import each, the
from tests.systems.frontline.kit import (
    SOUTH,
    SURE,
    battle,
    end_turns,
    heard,
    mech,
    mine,
    plain,
    relay,
    start,
    structure,
)

BASES = structure(0, (0, 0)), structure(1, (0, 20)), structure(2, (0, 39))


def holdings(seat, row):
    return (
        mech(seat, (0, row)),
        structure(seat, (0, row + 1), "bay"),
        mine(seat, (0, row + 2)),
        relay((0, row + 3), seat),
    )


def test_a_side_without_a_headquarters_leaves_with_all_it_had_and_its_ally_keeps_its_own():
    fallen, *_others = battle(plain(1, 40), *BASES, *holdings(0, 2), *holdings(2, 30), teams=(0, 1, 0))
    esper.add_component(fallen, Destroyed())
    RetreatSystem().process()
    RetreatSystem().process()
    assert (the(Place).hex, the(Mine).seat) == ((0, 30), 2)
    assert [relay.seat for _entity, relay in each(Relay)] == [None, 2]
    assert {each.seat for each in structures().values()} == {base.seat for _entity, base in each(Base)} == {1, 2}
    assert the(Journal).public[1:] == [Retreated(0), Captured(relay((0, 5)))]


def test_a_side_with_a_headquarters_and_no_mechs_stays():
    battle(plain(1, 40), *BASES, teams=(0, 1, 2))
    RetreatSystem().process()
    assert len(each(Base)) == 3 and not the(Journal).public[1:]


def test_everyone_learns_that_a_side_is_out_and_its_turns_are_skipped():
    match = start(plain(1, 40), *BASES, mech(0, (0, 17), SOUTH, "killer"), teams=(0, 1, 2), tables=SURE)
    match.step(0, Order(1, attack=Attack((0, 20), (0,))))
    assert heard(match, 2, Razed | Retreated) == [Razed(BASES[1]), Retreated(1)] and match.view(2).out == (1,)
    end_turns(match)
    assert match.to_move == (2,)


def test_the_found_mines_and_remembered_structures_of_a_side_that_resigns_are_forgotten():
    things = *holdings(0, 8), mech(1, (0, 12), design="sapper")
    match = start(plain(1, 40), *BASES, *things, teams=(0, 1, 2))
    assert match.view(1).mines and len(match.view(1).structures) == 4
    match.step(0, Resign())
    assert (match.view(1).mines, match.view(1).structures) == ((), BASES[1:])
