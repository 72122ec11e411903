import esper
import pytest

from components.match import Outcome
from components.ranks.commands import OfferDraw, Resign, Verdict
from components.ranks.events import Ended, Offered
from components.ranks.game import Parley
from systems.ranks.parley import ParleySystem
from tests.systems.ranks.kit import board


def say(game, seat, command):
    esper.create_entity(Parley(seat, command))
    ParleySystem().process()
    return game


@pytest.mark.parametrize(
    ("command", "outcome", "clocks"),
    [
        (Resign(), Outcome((0,), "The loser resigned."), [9, 9]),
        (Resign(out_of_time=True), Outcome((0,), "The loser ran out of time."), [9, 0]),
        (Verdict(1, "So it says."), Outcome((1,), "So it says."), [9, 9]),
        (Verdict(None, "So it says."), Outcome((), "So it says."), [9, 9]),
    ],
)
def test_a_word_ends_the_game(command, outcome, clocks):
    game = say(board(clock=9), 1, command)
    assert (game.outcome, game.events, game.clocks) == (outcome, [Ended(outcome)], clocks)


def test_a_draw_takes_both_sides():
    game = say(board(), 0, OfferDraw())
    assert (game.offer, game.outcome, game.events) == (0, None, [Offered(0)])
    assert say(game, 1, OfferDraw()).outcome == Outcome((), "Both sides agreed to a draw.")
