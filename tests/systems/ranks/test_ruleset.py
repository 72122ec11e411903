from random import Random

import pytest
from msgspec.msgpack import decode, encode

from components.match import Options
from components.ranks.commands import Deploy, Guess, Move, OfferDraw, Resign, Verdict
from components.ranks.pieces import Rank
from components.ranks.view import View
from game.match import Match
from game.ranks.setup import prepare
from systems.ranks.rules.moving import NOT_YOURS
from systems.ranks.ruleset import ResumedRules
from tests.systems.ranks.kit import move, new_match, play, refusal, set_up, start


@pytest.fixture
def match():
    return start("e4 captain, a1 scout", "e5 major, j10 scout")


@pytest.mark.parametrize("first", [0, 1])
def test_either_side_may_set_up_first_and_seat_0_then_moves(first):
    match = new_match()
    assert (match.round, match.to_move) == (0, (0, 1))
    match.step(first, set_up())
    assert refusal(match, set_up(), first) == "It is not your turn."
    match.step(1 - first, set_up())
    assert (match.round, match.to_move) == (1, (0,))


@pytest.mark.parametrize(
    ("command", "rule"),
    [("a4-a5", "set up first"), (OfferDraw(), "set up first"), (set_up("duel"), "whole army"), (Deploy(()), "army")],
)
def test_during_set_up_only_the_whole_army_will_do(command, rule):
    assert rule in refusal(new_match(), command)


@pytest.mark.parametrize(
    ("command", "rule"),
    [
        ("e5-e6", NOT_YOURS),
        ("b2-b3", NOT_YOURS),
        (Move(-1, 98), NOT_YOURS),
        (Move(100, 90), NOT_YOURS),
        ("e4-e2", "Only a Scout"),
        (set_up(), "has begun"),
        (Resign(out_of_time=True), "no clock"),
        (Verdict(0, "I say so."), "not a command"),
        (move("e4-e3", -1), "not a command"),
        (Move(0.0, 1), "not a command"),
        (Move(False, True), "not a command"),
    ],
)
def test_a_refusal_names_the_rule(match, command, rule):
    assert rule in refusal(match, command)


@pytest.mark.parametrize("command", ["j10-j9", "a1-a2", OfferDraw(), Resign()])
def test_a_seat_can_do_nothing_out_of_turn(match, command):
    assert refusal(match, command, 1) == "It is not your turn."


def test_a_seat_that_has_just_lost_a_fight_can_move_neither_again_nor_the_winner(match):
    play(match, "e4-e5")
    assert refusal(match, "a1-a2", 0) == refusal(match, "e5-e4", 0) == "It is not your turn."
    play(match, "j10-j9")
    assert refusal(match, "e5-e4") == refusal(match, "e4-e3") == NOT_YOURS


def test_nothing_is_taken_once_the_game_is_over(match):
    match.step(0, Resign())
    assert refusal(match, "a1-a2", 0) == refusal(match, Resign(), 1) == "The game is over."


def test_an_offer_of_a_draw_is_made_once_and_lapses_when_the_other_side_moves(match):
    match.step(0, OfferDraw())
    assert "stands already" in refusal(match, OfferDraw())
    play(match, "a1-a2 j10-j9 a2-a3").step(1, OfferDraw())
    assert match.outcome is None
    play(match, "j9-j8").step(0, OfferDraw())
    assert match.outcome.winners == ()


def test_taking_the_flag_too_late_loses_on_time():
    match = start("e4 spy", "e5 flag, j10 spy", clock=1000)
    match.step(0, move("e4-e5", 1001))
    assert (match.outcome.winners, match.view(0).captured) == ((1,), ())


@pytest.mark.parametrize(("seats", "limit"), [(("easy", "hard"), 200), (("human", "hard"), 0)])
def test_only_games_between_bots_have_a_limit_on_quiet_moves(seats, limit):
    briefing = prepare(Options(seats))
    assert (briefing.quiet_limit, briefing.two_square, briefing.chase) == (limit, 3, True)


@pytest.mark.parametrize("seed", range(6))
def test_a_match_resumed_at_every_step_goes_on_exactly_as_one_that_never_stopped(seed):
    random, rules = Random(seed), {"army": ("classic", "barrage", "duel")[seed % 3], "quiet_limit": 40, "clock": 9000}
    steady, resumed = new_match(**rules), new_match(**rules)
    while not steady.outcome:
        seat = random.choice(steady.to_move)
        assert resumed.legal_commands(seat) == steady.legal_commands(seat)
        command = random.choice(steady.legal_commands(seat))
        if isinstance(command, Move):
            offers = steady.view(seat).offer is None and random.random() < 0.1
            command = OfferDraw() if offers else Move(command.origin, command.target, random.randrange(100))
            if random.random() < 0.1:
                enemies = [piece.handle for piece in steady.view(seat).pieces if piece.seat != seat]
                command = Guess(random.choice(enemies), Rank.MAJOR)
        assert resumed.step(seat, command) == steady.step(seat, command)
        state = decode(encode(resumed.snapshot()), type=View)
        resumed.close()
        resumed = Match(ResumedRules, steady.briefing, state, resumed=True)
        assert [resumed.view(each) for each in resumed.updates] == [steady.view(each) for each in steady.updates]
