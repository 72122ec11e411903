import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.blast.arena import WALL
from components.blast.events import BombLost, Cause, WallFell, Wrecked
from components.blast.things import Bomb, Flame, PickUp
from components.blast.view import Phase
from systems.blast.rules.collapse import walls_landing
from systems.blast.rules.layout import layout_of
from systems.blast.sudden_death import SuddenDeathSystem
from tests.systems.blast.kit import (
    LAST_STAND,
    at,
    bomb,
    bombs_in,
    briefing_of,
    every,
    fight,
    flame,
    gear,
    only,
    pickup,
    press,
    spot,
    stand,
    start,
    timeline,
    wait,
)


def test_a_wall_lands_at_its_tick_of_the_fight_and_buries_what_is_there():
    game = fight(".0", bomb(0, 0), bomb(1, 0), flame(0, 0), pickup(0, 0), sudden_death=50, tick=59)
    game.since = 10
    SuddenDeathSystem().process()
    assert not game.events
    game.tick = 60
    SuddenDeathSystem().process()
    assert game.events == [WallFell(at(0, 0)), BombLost(at(0, 0))] and game.ground[at(0, 0)] == WALL
    assert (len(every(Bomb)), every(Flame), every(PickUp), game.flames, game.pickups) == (1, [], [], {}, {})


def test_walls_fall_in_a_clockwise_spiral_that_skips_walls_and_holes():
    match = start(".#+. .01O ~...", stand(0, 2, 1), sudden_death=1, wall_gap=1)
    fallen = [spot(match, event.cell) for event in only(WallFell, wait(match, 10))]
    assert fallen == [(0, 0), (2, 0), (3, 0), (3, 2), (2, 2), (1, 2), (0, 2), (0, 1), (1, 1), (2, 1)]


def test_walls_fall_no_further_apart_than_the_gap_and_faster_if_time_is_short():
    assert timeline(start("..01", stand(0, 3, 0), sudden_death=5, wall_gap=4), 20, WallFell) == [5, 9, 13, 17]
    assert timeline(start("..01", stand(0, 3, 0), sudden_death=5, collapse=2), 20, WallFell) == [5, 5, 6, 6]


@given(st.integers(1, 70), st.integers(1, 60), st.integers(1, 4), st.integers(0, 70))
def test_each_wall_lands_once_and_when_the_warning_says(cells, collapse, gap, split):
    briefing = briefing_of("0".ljust(cells, "."), sudden_death=5, collapse=collapse, wall_gap=gap)
    layout, table = layout_of(briefing.arena), briefing.tables.rounds
    landed = [(cell, tick) for tick in range(5 + collapse) for cell, _ in walls_landing(layout, table, tick, tick)]
    assert tuple(cell for cell, _tick in landed) == layout.spiral
    assert walls_landing(layout, table, 0, split) + walls_landing(layout, table, split + 1, 999) == landed


def test_a_bomb_lost_to_sudden_death_returns_to_its_owners_stock():
    match = start("..01", bomb(0, 0, seat=0), sudden_death=3)
    press(match, 0, plant=True)
    assert timeline(match, 3, BombLost) == [3] and bombs_in(match) == []
    press(match, 0, plant=True)
    wait(match)
    assert bombs_in(match) == [(2, 0)]


@pytest.mark.parametrize(
    "picture", ["0#O#1", " ".join(["." * 64] * 31 + ["01".center(64, ".")] + ["+" * 64] * 32)], ids=["apart", "largest"]
)
def test_sudden_death_ends_a_round_in_which_nobody_does_anything(picture):
    match = start(picture, gear(0, shield=True), gear(1, shield=True), sudden_death=10, collapse=100, interval=999)
    causes = {event.cause for event in only(Wrecked, wait(match, 10 + 100 + LAST_STAND))}
    assert match.view(0).phase is Phase.INTERVAL and causes == {Cause.WALL}


def test_the_walls_stop_once_one_side_is_left_so_that_outlasting_by_one_wall_wins():
    match = start("01.", sudden_death=5)
    wait(match, 40)
    assert (match.view(0).phase, match.view(0).winners) == (Phase.INTERVAL, (1,))
