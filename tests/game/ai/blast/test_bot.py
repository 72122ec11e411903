"""Whole rounds, and what a match asks of any bot."""

from itertools import count, pairwise

import pytest
from msgspec.structs import replace

from components.blast.commands import Controls
from components.blast.events import CrateBroke, Planted, Wrecked
from components.blast.view import Phase
from components.match import Options
from game import autoplay
from game.ai.blast import measures
from game.ai.blast.levels import LEVELS
from game.ai.blast.measures import decision_of
from game.simulation import play_game
from resources.blast_arenas import shipped_arenas
from tests.game.ai.blast.duels import beat, on_arena, play, seated
from tests.systems.blast.kit import only, pickup, spot, start

OPENING, ROUND = 420, 8000  # ticks
ARENAS = ["quick", *shipped_arenas()]


@pytest.mark.parametrize("arena", ARENAS)
def test_no_bot_kills_itself_at_its_spawn(arena):
    match = on_arena(arena, seats=4)
    events = play(match, seated(match, *LEVELS, "hard"), OPENING)
    assert {event.seat for event in only(Planted, events)} == {0, 1, 2, 3}
    assert only(CrateBroke, events) and not only(Wrecked, events)


@pytest.mark.parametrize(("level", "arena"), [("easy", "small"), ("normal", "small"), *(("hard", a) for a in ARENAS)])
def test_a_bot_blows_up_an_opponent_that_stands_still(level, arena):
    match = on_arena(arena)
    play(match, seated(match, level), ROUND)
    assert match.view(0).winners == (0,) and match.view(0).tallies[0].kills == 1


def test_bots_open_safely_on_every_granatier_arena(samples):
    paths = sorted((samples / "arenas").glob("*.xml"))
    assert paths
    for path in paths:
        match = on_arena(path)
        play(match, seated(match, "hard"), 2 * OPENING)
        assert match.view(0).bodies[0], path.name
        match.close()


def test_a_bot_that_recalls_anothers_memory_goes_on_as_it_would():
    match = on_arena("small", seats=4, seed=3)
    levels = (*LEVELS, "random")
    bots = seated(match, *levels)
    for _beat in range(300):
        heirs = seated(match, *levels)
        for bot, heir in zip(bots, heirs, strict=True):
            heir.recall(bot.remember())
        commands = [heir.decide(match.view(seat)) for seat, heir in enumerate(heirs)]
        assert beat(match, bots) == commands
        assert [bot.remember() for bot in bots] == [heir.remember() for heir in heirs]


def test_a_bot_starts_afresh_from_a_memory_that_it_cannot_read():
    match = start("0...#1", pickup(3, 0))
    (bot,), (fresh,) = seated(match, "hard"), seated(match, "hard")
    for memory in (b"", b"nonsense", b"\xff" * len(bot.remember())):
        bot.recall(memory)
        assert bot.decide(match.view(0)) == fresh.decide(match.view(0))


def test_a_bot_presses_nothing_during_the_countdown():
    match = on_arena("small")
    assert match.view(0).phase is Phase.COUNTDOWN
    assert beat(match, seated(match, "hard", "random")) == [Controls(), Controls()]


def test_it_explains_its_goal_first():
    match = start("+.0...#1", pickup(5, 0))
    (bot,) = bots = seated(match, "hard")
    beat(match, bots)
    (goal, best), *others = bot.explain()
    assert spot(match, goal) == (5, 0) and others and all(score < best for _cell, score in others)


def test_two_bots_that_stalk_each_other_do_not_jitter():
    match = start("0...... .#.#.#. ....... .#.#.#. ......1")
    bots = seated(match, "hard", "hard")
    headings = [beat(match, bots)[0].heading for _beat in range(400)]
    reversals = [None not in pair and abs(pair[0] - pair[1]) == 2 for pair in pairwise(headings)]
    assert sum(map(all, pairwise(reversals))) <= 4 and len(set(headings)) == 5


def test_only_a_standing_mech_in_a_fight_makes_decisions():
    view = start("0.1").view(0)
    views = view, replace(view, phase=Phase.COUNTDOWN), replace(view, bodies=(None, view.bodies[1]))
    assert [decision_of(each, Controls()) is not None for each in views] == [True, False, False]


def test_simulate_does_not_time_the_calls_that_decide_nothing(monkeypatch):
    decisions = []

    def noted(view, command):
        decisions.append(made := decision_of(view, command))
        return made

    monkeypatch.setattr(measures, "decision_of", noted)
    monkeypatch.setattr(autoplay, "perf_counter", count().__next__)
    game = play_game("blast", Options(("easy", "random"), "small", rules=(("wins", "1"),)), 0)
    assert None in decisions and game.think_ms == (1000,) * (len(decisions) - decisions.count(None))
