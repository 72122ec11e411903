import pytest

from components.ranks.pieces import Rank
from components.ranks.view import Briefing
from systems.ranks.rules.board import name_of, owners_of
from systems.ranks.rules.moving import legal_moves, targets, why_not_move
from tests.systems.ranks.kit import AT, pieces

PLACED = pieces("b5 scout, b3 bomb, a3 major, j1 flag", "b8 spy, b9 flag, a2 scout")
OWNERS = owners_of(PLACED)


def reach(rank, origin):
    return {name_of(square) for square in targets(OWNERS, rank, AT[origin])}


@pytest.mark.parametrize("rank", [rank for rank in Rank if rank < Rank.BOMB and rank != Rank.SCOUT])
def test_a_piece_steps_onto_a_free_square_or_an_enemy(rank):
    assert reach(rank, "a3") == {"a2", "a4"}


def test_a_scout_runs_up_to_a_friend_or_a_lake_and_may_strike_at_the_end():
    assert reach(Rank.SCOUT, "b5") == {"a5", "b4", "b6", "b7", "b8"}


@pytest.mark.parametrize("rank", [Rank.BOMB, Rank.FLAG, Rank.COVERED])
def test_bombs_the_flag_and_covered_pieces_have_nowhere_to_go(rank):
    assert not reach(rank, "b5")


@pytest.mark.parametrize(
    ("rank", "origin", "target", "rule"),
    [
        (Rank.BOMB, "b3", AT["b4"], "never move"),
        (Rank.FLAG, "j1", AT["j2"], "never move"),
        (Rank.SCOUT, "b5", AT["c5"], "enter a lake"),
        (Rank.SCOUT, "b5", 105, "leave the board"),
        (Rank.SCOUT, "b5", -5, "leave the board"),
        (Rank.MAJOR, "a3", AT["b4"], "along a row or a column"),
        (Rank.MAJOR, "a3", AT["a3"], "along a row or a column"),
        (Rank.MAJOR, "a3", AT["j2"], "along a row or a column"),
        (Rank.MAJOR, "a3", AT["a5"], "Only a Scout"),
        (Rank.MAJOR, "a3", AT["b3"], "your own pieces"),
        (Rank.SCOUT, "b5", AT["e5"], "cannot pass over"),
        (Rank.SCOUT, "b5", AT["b2"], "cannot pass over"),
        (Rank.SCOUT, "b5", AT["b9"], "cannot pass over"),
    ],
)
def test_a_refusal_names_the_rule(rank, origin, target, rule):
    assert rule in why_not_move(Briefing(), OWNERS, (), rank, AT[origin], target)


def test_the_legal_moves_are_those_that_no_rule_forbids():
    allowed = {
        (piece.square, target)
        for piece in PLACED
        for target in range(-20, 120)
        if not why_not_move(Briefing(), OWNERS, (), piece.rank, piece.square, target)
    }
    assert set(legal_moves(Briefing(), OWNERS, (), PLACED)) == allowed
