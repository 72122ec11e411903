import esper
import pytest

from components.ranks.events import Fought
from components.ranks.game import March
from components.ranks.pieces import FREE, Rank
from components.ranks.view import Piece
from systems.ranks.combat import CombatResolutionSystem
from systems.ranks.pieces import piece_on
from tests.systems.ranks.kit import AT, board, march

FROM, ONTO = AT["e4"], AT["e5"]


def fight(attacker, defender):
    game = board(f"e4 {attacker}", f"e5 {defender}")
    march(game, "e4-e5")
    CombatResolutionSystem().process()
    return game


def test_a_winning_attacker_takes_the_square_and_both_ranks_are_shown():
    game = fight("spy", "marshal")
    assert piece_on(game, ONTO) == Piece(FROM, 0, ONTO, Rank.SPY, moved=True, revealed=True)
    assert game.captured == (Piece(ONTO, 1, ONTO, Rank.MARSHAL, revealed=True),)
    assert game.events == [Fought(0, FROM, ONTO, Rank.SPY, Rank.MARSHAL)]


def test_a_winning_defender_stays_where_it_is():
    assert piece_on(fight("marshal", "bomb"), ONTO) == Piece(ONTO, 1, ONTO, Rank.BOMB, revealed=True)


@pytest.mark.parametrize(
    ("attacker", "defender", "owner", "mobile"),
    [
        ("major", "captain", 0, [1, 0]),
        ("captain", "major", 1, [0, 1]),
        ("major", "major", FREE, [0, 0]),
        ("miner", "bomb", 0, [1, 0]),
        ("major", "bomb", 1, [0, 0]),
        ("scout", "flag", 0, [1, 0]),
    ],
)
def test_whoever_falls_leaves_the_board_and_the_world(attacker, defender, owner, mobile):
    game = fight(attacker, defender)
    assert (game.owners[FROM], game.owners[ONTO], game.mobile) == (FREE, owner, mobile)
    assert len(esper.get_component(Piece)) == 2 - len(game.captured) == (owner != FREE)
    assert not esper.get_component(March)


def test_a_march_onto_a_free_square_is_left_to_movement():
    march(game := board("e4 major"), "e4-e5")
    CombatResolutionSystem().process()
    assert esper.get_component(March) and not game.events
