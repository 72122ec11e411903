import esper

from components.frontline.battle import Battle, Journal, TurnOver
from components.frontline.commands import Attack, EndTurn, Order, Resign
from components.frontline.events import Lost, TurnBegan
from components.frontline.mech import Armament, Gait, Stride
from systems.frontline.mechs import card_of
from systems.frontline.turns import TurnSystem
from systems.world import each, the
from tests.systems.frontline.kit import SOUTH, SURE, battle, heard, mech, plain, start, steps


def end_turn():
    esper.add_component(each(Battle)[0][0], TurnOver())
    TurnSystem().process()
    return the(Battle).seat, the(Battle).round


def test_the_turn_stays_until_it_is_ended():
    battle(plain(1, 2), mech(0, (0, 0)), mech(1, (0, 1)))
    TurnSystem().process()
    assert the(Battle).seat == 0


def test_seats_take_turns_in_order_and_one_with_no_mechs_is_skipped():
    battle(plain(1, 4), *(mech(seat, (0, seat)) for seat in (0, 1, 3)), teams=(0, 1, 0, 1))
    assert [end_turn() for _ in range(4)] == [(1, 1), (3, 1), (0, 2), (1, 2)]
    assert the(Journal).public[-1] == TurnBegan(1, 2)


def test_only_the_side_whose_turn_begins_is_readied():
    spent = {"stride": Stride(Gait.RUN, 6, 6), "armament": Armament((3,), fired=True, answered=True)}
    ours, theirs = battle(plain(1, 2), mech(0, (0, 0), **spent), mech(1, (0, 1), **spent))
    end_turn()
    assert (card_of(theirs).stride, card_of(theirs).armament) == (Stride(), Armament((3,)))
    assert card_of(ours).stride == spent["stride"]


def test_the_turn_passes_when_return_fire_takes_a_sides_last_mech():
    mechs = mech(0, (0, 0), SOUTH), mech(1, (0, 2), design="killer"), mech(2, (0, 20))
    match = start(plain(1, 21), *mechs, teams=(0, 1, 2), tables=SURE)
    match.step(0, Order(1, attack=Attack(2, (0,))))
    assert match.to_move == (1,)


def test_a_side_that_withdraws_from_a_battle_that_goes_on_leaves_the_field():
    match = start(plain(1, 3), mech(0, (0, 0)), mech(1, (0, 1)), mech(2, (0, 2)), teams=(0, 1, 2))
    match.step(0, Resign())
    assert heard(match, 1, Lost) == [Lost(2)]
    assert [unit.seat for unit in match.view(1).units] == [1, 2] and not match.view(1).ghosts
    match.step(1, Order(1, steps("F")))
    match.step(1, EndTurn())
    match.step(2, EndTurn())
    assert (match.to_move, match.view(1).units[0].hex) == ((1,), (0, 0))
