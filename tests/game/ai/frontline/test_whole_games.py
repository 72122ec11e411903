"""The bots over whole games. The match refuses any illegal command, which fails the test."""

import gc
import sys
from collections import Counter
from types import FunctionType, ModuleType

import pytest
from msgspec.structs import replace

from components.frontline.commands import EndTurn, Order
from components.match import Options
from game.ai.frontline.bot import Bot
from game.ai.frontline.levels import EASY, HARD, SPARRING
from game.frontline.setup import prepare
from game.match import Match
from game.modes import find_mode
from game.simulation import play_games, summarise
from resources.frontline import load_tables
from systems.frontline.rules.hexes import distance
from systems.frontline.ruleset import FrontlineRules
from tests.systems.frontline.kit import mech, plain, start, structure, tables

MODE = find_mode("frontline")


def play_out(match, levels):
    """No mech may get more than a move and a shot in a round, nor a side dither over its queue."""
    bots, given = [MODE.bots[level](match.briefing, seat, 0) for seat, level in enumerate(levels)], Counter()
    while not match.outcome:
        seat = match.to_move[0]
        command = bots[seat].decide(match.view(seat))
        subject = match.round, seat, command.mech if isinstance(command, Order) else None
        given[subject] += 1
        assert given[subject] <= (2 if isinstance(command, Order) else 7)
        match.step(seat, command)


@pytest.mark.parametrize(
    ("level", "size", "fog"),
    [("normal", "8x8", True), ("easy", "small", False), ("hard", "quick", True), ("normal", "9x40", True)],
)
def test_a_battle_is_fought_to_the_last_mech(level, size, fog):
    match = MODE.start(Options((level, level), size, seed=3, fog=fog, battle=True))
    play_out(match, (level, level))
    assert min(tally.surviving for tally in match.view(0).tallies) == 0


@pytest.mark.parametrize(
    ("levels", "teams"), [(("easy", "hard", "easy"), ()), (("easy", "normal", "easy", "hard"), (0, 1, 0, 1))]
)
def test_the_stronger_team_wins_a_skirmish_of_several_sides(levels, teams):
    match = MODE.start(Options(levels, "24x24", seed=1, teams=teams))
    play_out(match, levels)
    assert 1 in match.outcome.winners


def test_a_skirmish_with_no_relays_is_won_at_the_headquarters():
    setup = prepare(Options(map="small", seed=2))
    briefing = replace(setup.briefing, board=replace(setup.briefing.board, relays=()))
    match = Match(FrontlineRules, replace(setup, briefing=briefing), 0)
    play_out(match, ("hard", "easy"))
    assert match.outcome.winners == (0,) and not match.outcome.ran_out


def test_the_easiest_bot_beats_random_play():
    assert summarise(play_games("frontline", Options(("easy", "random"), "small"), 1), 2).wins == (1, 0)


def test_there_is_a_sparring_seat_for_each_armed_design():
    armed = {f"only-{key}" for key, design in load_tables().mechs.items() if not design.decoy}
    assert set(SPARRING) == {"rush", "turtle", *armed}


def test_it_marches_on_the_enemy_across_a_huge_map():
    setup = prepare(Options(map="250x250", battle=True))
    match = Match(FrontlineRules, setup, 0)
    bot, before = Bot(HARD, match.briefing, 0, 0), match.view(0).units
    while match.round <= 4:
        match.step(match.to_move[0], bot.decide(match.view(0)) if match.to_move == (0,) else EndTurn())
    goal = setup.briefing.board.starts[1]
    for old, new in zip(before, match.view(0).units[:4], strict=True):
        assert distance(new.hex, goal) < distance(old.hex, goal) - 3


@pytest.mark.parametrize("bases", [(), (structure(0, (0, 10)), structure(1, (0, 0)))])
def test_what_it_holds_stops_growing_in_a_long_game(bases):
    walled = plain(12, 5) + "\n" + ".9 " * 12 + "\n" + plain(12, 5)
    match = start(walled, mech(0, (5, 9)), mech(1, (5, 1)), *bases, tables=tables(round_limit=120, most_mechs=2))
    bot, rival, sizes = Bot(HARD, match.briefing, 0, 0), Bot(EASY, match.briefing, 1, 0), {}
    while not match.outcome:
        seat = match.to_move[0]
        match.step(seat, (bot, rival)[seat].decide(match.view(seat)))
        if match.round in (60, 120) and match.round not in sizes:
            sizes[match.round] = bytes_held(bot)
    assert sizes[120] < 1.1 * sizes[60]


def bytes_held(root):
    found, waiting = {}, [root]
    while waiting:
        thing = waiting.pop()
        if id(thing) not in found and not isinstance(thing, type | ModuleType | FunctionType):
            found[id(thing)] = thing
            waiting += gc.get_referents(thing)
    return sum(map(sys.getsizeof, found.values()))
