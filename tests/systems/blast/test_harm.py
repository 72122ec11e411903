import pytest

from components.blast.events import Cause, ShieldBroke, Wrecked
from components.blast.things import EAST, WEST, Body, Gear, Tally
from systems.blast.harm import HarmSystem
from tests.systems.blast.kit import (
    FLAME,
    GRACE,
    at,
    bomb,
    every,
    fight,
    flame,
    gear,
    of,
    only,
    press,
    stand,
    start,
    timeline,
    wait,
)


def test_a_flame_wrecks_a_mech_whose_nearest_cell_burns_and_no_other():
    game = fight("0.1", stand(0, 1, 0, east=127), stand(1, 2, 0, east=-127), flame(1, 0))
    HarmSystem().process()
    assert game.events == [Wrecked(at(1, 0), 0, Cause.FLAME)] and not of(0, Body) and of(1, Body)


@pytest.mark.parametrize(("picture", "cause"), [("0O", Cause.HOLE), ("0", Cause.HOLE), ("0#", Cause.WALL)])
def test_no_shield_helps_in_a_hole_over_the_edge_or_under_a_wall(picture, cause):
    game = fight(picture, stand(0, 1, 0), gear(0, shield=True, safe_until=99))
    HarmSystem().process()
    assert game.events == [Wrecked(at(1, 0), 0, cause)] and every(Tally) == [Tally()]


def test_a_shield_stops_one_flame():
    game = fight("0", flame(0, 0), gear(0, shield=True), tick=4)
    HarmSystem().process()
    assert game.events == [ShieldBroke(at(0, 0), 0)] and of(0, Body) and not of(0, Gear).shield


def test_a_broken_shield_leaves_a_mech_safe_for_a_while():
    match = start("0.1", flame(0, 0, until=999), gear(0, shield=True))
    assert timeline(match, GRACE + 5, Wrecked) == [1 + GRACE]


def test_a_new_shield_is_not_spent_while_the_mech_is_safe():
    fight("0", flame(0, 0), gear(0, shield=True, safe_until=1))
    HarmSystem().process()
    assert of(0, Gear).shield


def test_a_wreck_is_a_kill_for_each_enemy_whose_bomb_fed_the_flame_and_an_own_goal_for_its_owner():
    fight("0123", flame(0, 0, seats=0b0111), teams=(0, 0, 1, 1))
    HarmSystem().process()
    assert every(Tally) == [Tally(own_goals=1), Tally(), Tally(kills=1), Tally()]


@pytest.mark.parametrize("late", [FLAME - 1, FLAME])
def test_a_flame_kills_for_exactly_as_long_as_it_is_shown(late):
    match = start("0..#1", stand(0, 0, 0, east=127), bomb(2, 0, reach=1, due=1))
    wait(match, late)
    press(match, 0, EAST)
    assert bool(only(Wrecked, wait(match))) == bool(match.view(0).flames) == (late < FLAME)


def test_a_wreck_neither_walks_nor_plants():
    match = start("O0.1.2")
    press(match, 0, WEST)
    assert len(only(Wrecked, wait(match, 20))) == 1
    press(match, 0, EAST, plant=True)
    assert wait(match, 20) == [] and match.view(0).bodies[0] is None
