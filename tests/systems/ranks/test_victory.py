import pytest

from components.match import Outcome
from components.ranks.events import Ended
from systems.ranks.victory import VictorySystem
from tests.systems.ranks.kit import board, pieces, play, start

BOXED_IN = "a1 major, a2 bomb, b1 flag"
STUCK, IMMOBILE = "The loser has no legal move.", "The loser has no piece that can move."


def judged(game, **facts):
    for name, value in facts.items():
        setattr(game, name, value)
    VictorySystem().process()
    return game.outcome


def test_a_side_loses_with_its_flag_and_is_told_once():
    game = board("a1 spy", "j10 spy")
    assert judged(game) is None
    assert judged(game, captured=pieces(orange="a2 flag")) == judged(game) == Outcome((0,), "The Flag was taken.")
    assert game.events == [Ended(game.outcome)]


@pytest.mark.parametrize("moves", [0, 1])
def test_a_side_with_no_mobile_piece_loses_at_once_whoever_is_to_move(moves):
    assert judged(board("a1 flag, a2 bomb", "j10 spy"), moves=moves) == Outcome((1,), IMMOBILE)


def test_a_side_that_is_boxed_in_loses_only_when_its_turn_comes():
    game = board(BOXED_IN, "j10 spy")
    assert judged(game, moves=1) is None
    assert judged(game, moves=2) == Outcome((1,), STUCK)


def test_nobody_loses_during_set_up():
    assert judged(board(BOXED_IN), deployed={0}) is None


def test_a_hopeless_attack_is_still_a_legal_move():
    assert judged(board("a1 spy, b1 flag", "a2 bomb, j10 spy")) is None


def test_a_side_whose_only_move_the_two_square_rule_forbids_loses():
    match = start("a1 major, b1 bomb, b2 bomb, a3 flag", "j10 spy")
    assert play(match, "a1-a2 j10-j9 a2-a1 j9-j8 a1-a2 j8-j7").outcome == Outcome((1,), STUCK)


def test_a_boxed_in_side_plays_on_if_the_other_frees_it():
    match = play(start(f"{BOXED_IN}, e4 spy", "a3 miner, e5 bomb"), "e4-e5 a3-a2")
    assert (match.outcome, match.to_move) == (None, (0,))


def test_losing_the_last_mobile_piece_in_an_attack_loses_at_once():
    assert play(start("e4 spy, a1 flag", "e5 major"), "e4-e5").outcome == Outcome((1,), IMMOBILE)


def test_it_is_a_draw_when_the_last_mobile_pieces_tie():
    outcome = play(start("e4 major, a1 flag", "e5 major, j10 flag"), "e4-e5").outcome
    assert outcome == Outcome((), "Neither side has a piece that can move.")


def test_too_many_moves_with_no_fight_are_a_draw_where_there_is_a_limit():
    game = board("a1 spy", "j10 spy", quiet_limit=200)
    assert judged(game, quiet=199) is None
    assert judged(game, quiet=200) == Outcome((), "Too many moves passed with no fight.", ran_out=True)


def test_with_no_limit_a_quiet_game_goes_on():
    assert judged(board("a1 spy", "j10 spy"), quiet=10**6) is None
