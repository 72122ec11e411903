"""The normal bot over whole battles. The match refuses any illegal command, which fails the test."""

import gc
import sys
from collections import Counter
from types import FunctionType, ModuleType

import pytest

from components.frontline.commands import EndTurn, Order
from components.match import Options
from game.ai.frontline.bot import Bot
from game.ai.frontline.levels import HARD
from game.ai.frontline.random import RandomBot
from game.frontline.setup import prepare
from game.match import Match
from game.modes import find_mode
from game.simulation import play_games, summarise
from systems.frontline.rules.hexes import distance
from systems.frontline.ruleset import FrontlineRules
from tests.systems.frontline.kit import mech, plain, start, tables


@pytest.mark.parametrize(("size", "fog"), [("8x8", True), ("small", False), ("quick", True), ("9x40", True)])
def test_a_battle_ends_with_at_most_two_orders_a_mech_each_round(size, fog):
    match = find_mode("frontline").start(Options(("normal", "normal"), size, seed=3, fog=fog, battle=True))
    bots, orders = [Bot(HARD, match.briefing, seat, 0) for seat in (0, 1)], Counter()
    while not match.outcome:
        seat = match.to_move[0]
        command = bots[seat].decide(match.view(seat))
        if isinstance(command, Order):
            orders[match.round, seat, command.mech] += 1
            assert orders[match.round, seat, command.mech] <= 2
        match.step(seat, command)
    assert min(tally.surviving for tally in match.view(0).tallies) == 0


def test_it_beats_random_play_from_either_start():
    assert summarise(play_games("frontline", Options(("normal", "random"), "small"), 2), 2).wins == (2, 0)


def test_it_marches_on_the_enemy_across_a_huge_map():
    setup = prepare(Options(map="250x250", battle=True))
    match = Match(FrontlineRules, setup, 0)
    bot, before = Bot(HARD, match.briefing, 0, 0), match.view(0).units
    while match.round <= 4:
        match.step(match.to_move[0], bot.decide(match.view(0)) if match.to_move == (0,) else EndTurn())
    goal = setup.briefing.board.starts[1]
    for old, new in zip(before, match.view(0).units[:4], strict=True):
        assert distance(new.hex, goal) < distance(old.hex, goal) - 3


def test_what_it_holds_stops_growing_in_a_long_game():
    walled = plain(12, 5) + "\n" + ".9 " * 12 + "\n" + plain(12, 5)
    match = start(walled, mech(0, (5, 9)), mech(0, (6, 9)), mech(1, (5, 1)), tables=tables(round_limit=200))
    bot, rival, sizes = Bot(HARD, match.briefing, 0, 0), RandomBot(match.briefing, 1, 0), {}
    while not match.outcome:
        seat = match.to_move[0]
        match.step(seat, (bot, rival)[seat].decide(match.view(seat)))
        if match.round in (100, 200) and match.round not in sizes:
            sizes[match.round] = bytes_held(bot)
    assert sizes[200] < 1.1 * sizes[100]


def bytes_held(root):
    found, waiting = {}, [root]
    while waiting:
        thing = waiting.pop()
        if id(thing) not in found and not isinstance(thing, type | ModuleType | FunctionType):
            found[id(thing)] = thing
            waiting += gc.get_referents(thing)
    return sum(map(sys.getsizeof, found.values()))
