"""The clock, the commands and the views."""

import pytest

from components.blast.commands import Controls
from components.blast.game import Game
from components.blast.tables import TICK_RATE
from components.blast.things import EAST
from components.errors import Refusal
from components.match import REFEREE, Tick
from game.match import Match
from systems.blast.clock import ClockSystem
from systems.blast.ruleset import ResumedRules
from systems.world import the
from tests.systems.blast.kit import INTERVAL, LAST_STAND, bomb, bombs_in, fight, press, start, wait, where


def test_the_clock_counts_a_tick_that_was_owed():
    fight("01", tick=4).owed = 2
    ClockSystem().process()
    assert (the(Game).tick, the(Game).owed) == (5, 1)


def test_a_seats_command_lets_no_time_pass():
    match = start("0.1")
    before = match.updates
    press(match, 0, EAST, plant=True)
    assert match.updates == before


@pytest.mark.parametrize(
    ("seat", "command"),
    [(0, Tick()), (REFEREE, Controls()), (REFEREE, Tick(0)), (REFEREE, Tick(TICK_RATE + 1)), (0, Controls(4))],
)
def test_only_the_referee_keeps_time_and_only_a_second_at_once(seat, command):
    with pytest.raises(Refusal):
        start("0.1").step(seat, command)


def test_a_view_stays_as_it_was_when_the_mechs_move_on():
    match = start("0.1")
    press(match, 0, EAST)
    before = match.view(0)
    wait(match)
    assert before.bodies[0].x < match.view(0).bodies[0].x


def test_time_stops_when_the_match_ends():
    match = start("0#1", bomb(0, 0, due=1), wins=1)
    wait(match, TICK_RATE)
    assert (match.outcome.winners, match.view(0).tick, match.to_move) == ((1,), 1 + LAST_STAND + INTERVAL, ())
    with pytest.raises(Refusal, match="over"):
        wait(match)


def test_a_snapshot_keeps_the_held_keys_and_a_bomb_not_yet_planted():
    match = start("0.1")
    press(match, 0, EAST, plant=True)
    resumed = Match(ResumedRules, match.briefing, match.snapshot(), resumed=True)
    wait(resumed, 10)
    assert (bombs_in(resumed), where(resumed, 0), where(match, 0)) == ([(0, 0)], (1, 0), (0, 0))
