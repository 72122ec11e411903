import pytest

from components.blast.events import BombLost, Kicked
from components.blast.things import EAST, NORTH, SOUTH, WEST, Bomb, Kick, Sliding
from systems.blast.sliding import SlidingSystem
from tests.systems.blast.kit import (
    SLIDE,
    at,
    bomb,
    bombs_in,
    every,
    fight,
    gear,
    only,
    press,
    stand,
    start,
    timeline,
    wait,
    where,
)


def slid():
    SlidingSystem().process()
    assert not every(Kick)
    return [each.cell for each in every(Bomb)], every(Sliding)


def test_a_kicked_bomb_takes_the_next_cell_as_it_sets_off():
    game = fight("0..", bomb(1, 0, Kick(EAST)), tick=3)
    assert slid() == ([at(2, 0)], [Sliding(EAST, 3 + SLIDE)]) and game.events == [Kicked(at(1, 0))]


def test_a_bomb_goes_on_only_once_it_has_arrived():
    game = fight("0..", bomb(1, 0, Sliding(EAST, 5)), tick=4)
    assert slid() == ([at(1, 0)], [Sliding(EAST, 5)])
    game.tick = 5
    assert slid() == ([at(2, 0)], [Sliding(EAST, 5 + SLIDE)]) and not game.events


@pytest.mark.parametrize("picture", ["0.#", "0.+", "0.1", "0M."])
def test_a_wall_a_crate_a_mech_or_a_mortar_stops_a_bomb(picture):
    fight(picture, bomb(1, 0, Sliding(EAST, 0)))
    assert slid() == ([at(1, 0)], [])


def test_two_bombs_that_make_for_one_cell_both_stop():
    fight("0.. ...", bomb(1, 0, Sliding(SOUTH, 0)), bomb(2, 1, Sliding(WEST, 0)))
    assert slid() == ([at(1, 0), at(2, 1)], [])


def test_two_bombs_do_not_swap_cells():
    fight("0..", bomb(1, 0, Sliding(EAST, 0)), bomb(2, 0, Sliding(WEST, 0)))
    assert slid() == ([at(1, 0), at(2, 0)], [])


@pytest.mark.parametrize(("arrow", "heading"), [("^", NORTH), (">", EAST), ("v", SOUTH), ("<", WEST)])
@pytest.mark.parametrize("motion", [(), [Sliding(EAST, 0)]])
def test_an_arrow_sends_a_still_or_sliding_bomb_its_own_way(arrow, heading, motion):
    game = fight(f"0.. .{arrow}. ...", bomb(1, 1, *motion))
    assert slid() == ([at(1, 1) + game.layout.steps[heading]], [Sliding(heading, SLIDE)])


def test_a_bomb_waits_on_an_arrow_until_the_way_is_clear():
    fight(">0.", bomb(0, 0))
    assert slid() == ([at(0, 0)], [])
    stand(0, 2, 0)()
    assert slid()[0] == [at(1, 0)]


def test_arrows_carry_a_bomb_round_and_round_and_leave_a_mech_alone():
    match = start(">v#0 ^<#1", stand(0, 0, 0), gear(0, shield=True))
    press(match, 0, plant=True)
    wait(match, 4 * SLIDE)
    assert (bombs_in(match), where(match, 0)) == ([(0, 1)], (0, 0))
    empty = start(">v#0 ^<#1", bomb(0, 0))
    visits = [bombs_in(empty)[0] for _cell in range(5) if wait(empty, SLIDE) == []]
    assert visits == [(1, 0), (1, 1), (0, 1), (0, 0), (1, 0)]


@pytest.mark.parametrize("picture", ["10>O.", "10>"], ids=["a hole", "the edge"])
def test_a_bomb_lost_to_a_hole_returns_to_its_owners_stock(picture):
    match = start(picture, bomb(2, 0, seat=0))
    press(match, 0, plant=True)
    assert timeline(match, SLIDE + 1, BombLost) == [SLIDE + 1] and bombs_in(match) == []
    press(match, 0, plant=True)
    assert only(BombLost, wait(match)) == [] and bombs_in(match) == [(1, 0)]
