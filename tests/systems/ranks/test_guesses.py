import pytest

from components.match import REFEREE
from components.ranks.commands import Guess
from components.ranks.pieces import Rank
from tests.systems.ranks.kit import AT, new_match, play, refusal, set_up, start

PINNED = (AT["e7"], Rank.BOMB)


@pytest.fixture
def match():
    match = start("e5 spy, a1 marshal", "e7 scout, j10 major")
    match.step(0, Guess(*PINNED))
    return match


def test_a_guess_is_for_its_own_seat_alone_and_takes_no_turn(match):
    before = match.view(0)
    updates = match.step(1, Guess(AT["a1"], Rank.FLAG))
    assert (updates[0].view, updates[0].events, match.to_move) == (before, (), (0,))
    assert [match.view(seat).guesses for seat in (0, 1)] == [(PINNED,), ((AT["a1"], Rank.FLAG),)]
    assert len(match.view(REFEREE).guesses) == 2


def test_a_guess_follows_its_piece_and_can_be_changed_or_withdrawn(match):
    assert play(match, "a1-a2 e7-e8").view(0).guesses == (PINNED,)
    assert match.step(0, Guess(AT["e7"], Rank.SPY))[0].view.guesses == ((AT["e7"], Rank.SPY),)
    assert match.step(0, Guess(AT["e7"], Rank.COVERED))[0].view.guesses == ()


@pytest.mark.parametrize("moves", ["a1-a2 e7-e9", "a1-a2 e7-e5", "a1-a2 e7-e6 e5-e6"])
def test_a_guess_goes_when_its_piece_is_revealed(match, moves):
    assert play(match, moves).view(0).guesses == ()


def test_a_guess_goes_when_its_piece_is_captured():
    match = start("e6 major", "e7 scout, j10 major")
    match.step(0, Guess(*PINNED))
    assert play(match, "e6-e7").view(0).guesses == ()


@pytest.mark.parametrize(("handle", "rank"), [(AT["a1"], Rank.SPY), (AT["b2"], Rank.SPY), (AT["e7"], Rank.EMPTY)])
def test_a_guess_is_a_rank_on_an_enemy_piece(match, handle, rank):
    assert "guess" in refusal(match, Guess(handle, rank))


def test_guessing_cannot_find_a_set_up_that_is_still_secret():
    match = new_match(army="barrage")
    match.step(1, set_up("barrage"))
    assert {refusal(match, Guess(handle, Rank.SPY)) for handle in range(100)} == {"Both sides must set up first."}
