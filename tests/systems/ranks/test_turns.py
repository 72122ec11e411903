import pytest

from components.ranks.view import Played
from systems.ranks.turns import TurnSystem
from tests.systems.ranks.kit import AT, board, march


@pytest.mark.parametrize(
    ("target", "threat", "fight", "quiet"), [("e3", False, False, 8), ("e5", True, False, 8), ("f4", False, True, 0)]
)
def test_a_move_is_counted_and_remembered(target, threat, fight, quiet):
    game = board("e4 major", "e6 spy, f4 spy")
    game.quiet = 7
    march(game, f"e4-{target}")
    TurnSystem().process()
    assert (game.moves, game.quiet, game.recent) == (1, quiet, (Played(AT["e4"], AT[target], threat, fight),))


@pytest.mark.parametrize(("offer", "left"), [(0, 0), (1, None)])
def test_an_offer_outlasts_its_makers_move_but_not_the_answer(offer, left):
    game = board("e4 major")
    game.offer = offer
    march(game, "e4-e5")
    TurnSystem().process()
    assert game.offer == left
