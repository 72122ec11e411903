"""One situation to a test. Seat 0 is the bot."""

import pytest

from components.blast.events import Collected, CrateBroke, Kicked, Planted, Wrecked
from components.blast.things import WEST, Kind, Sliding
from game.ai.blast.levels import LEVELS
from tests.game.ai.blast.duels import play, seated
from tests.systems.blast.kit import FLAME, FUSE, bomb, bombs_in, gear, only, pickup, spot, start, where

BLOWN = FUSE + FLAME + 20
every_level = pytest.mark.parametrize("level", LEVELS)


def played(match, level="hard", ticks=BLOWN):
    return play(match, seated(match, level), ticks)


@every_level
def test_it_breaks_a_crate_and_hides_round_the_corner(level):
    match = start("0..+#1 .#####")
    assert only(CrateBroke, played(match, level, 2 * BLOWN)) and where(match, 0)


@every_level
def test_it_does_not_plant_with_no_way_out(level):
    assert not only(Planted, played(start("+0..+#1"), level))


@every_level
def test_it_walks_round_holes_and_over_ice_to_a_pick_up(level):
    match = start("0~~O.#1 OO~O~## OO~~~O#", pickup(4, 0), gear(0, speed=25))
    assert only(Collected, played(match, level, 2 * BLOWN)) and where(match, 0)


def test_it_leaves_a_pick_up_that_would_add_nothing():
    match = start("..0...#1", pickup(0, 0, Kind.KICK), pickup(5, 0), gear(0, kick=True))
    assert [event.kind for event in only(Collected, played(match))] == [Kind.RANGE]


def test_it_waits_for_a_flame_to_pass_and_then_goes_on():
    match = start("0.....#1 ###.#### ###.####", bomb(3, 2, seat=1, due=40), pickup(5, 0))
    assert only(Collected, played(match)) and where(match, 0)


def test_it_runs_from_a_chain_in_time():
    match = start("....0.#1 ####.###", bomb(0, 0, seat=1, due=25), bomb(2, 0, seat=1, reach=4))
    assert not only(Wrecked, played(match))


def test_it_steps_out_of_the_lane_of_a_sliding_bomb():
    match = start(".0.......#1 .##########", bomb(8, 0, Sliding(WEST, 0), seat=1, due=70))
    assert not only(Wrecked, played(match))


def test_it_uses_an_arrow_to_reach_a_crate_across_a_hole():
    match = start("0>.....O+#1 ##OOOOOO###")
    assert only(CrateBroke, played(match, ticks=2 * BLOWN)) and where(match, 0)


def test_it_feeds_a_mortar_when_it_cannot_reach_the_enemy():
    match = start("0..M#..... .####..1..")
    assert (3, 0) in [spot(match, event.cell) for event in only(Planted, played(match))]


def test_it_kicks_its_way_out_of_a_dead_end():
    match = start("0.......#1", bomb(1, 0, seat=1), gear(0, kick=True))
    events = played(match)
    assert only(Kicked, events) and not only(Wrecked, events)


def test_it_spares_a_team_mate_and_not_an_enemy():
    def planted(teams):
        return only(Planted, played(start("1.0..#2 ####.##", teams=teams)))

    assert planted((0, 1, 1)) and not planted((0, 0, 1))


def test_hard_seals_a_dead_end_behind_an_enemys_own_bomb():
    picture = "0...... .#.#.#. ....... ###.### ###.1.."
    match = start(picture, gear(0, speed=25), bomb(6, 4, seat=1, due=FUSE))
    bots = seated(match, "hard")
    play(match, bots, FUSE // 2)
    assert bombs_in(match)[1] in [(3, 2), (3, 3), (3, 4)]
    play(match, bots, BLOWN)
    assert where(match, 0) and not where(match, 1)


@every_level
def test_it_keeps_ahead_of_the_falling_walls(level):
    match = start("0..... ...... ...... ...... #####1", gear(0, bombs=0), sudden_death=100)
    played(match, level, 100 + 18 * 18)
    assert match.view(0).winners == (0,)


def test_hard_shuts_the_enemy_out_of_the_last_cells():
    match = start("......10..", sudden_death=1)
    play(match, seated(match, "hard", "normal"), 400)
    assert match.view(0).winners == (0,)
