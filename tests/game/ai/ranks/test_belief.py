import pytest

from components.ranks.pieces import ARMIES, Rank
from game.ai.ranks.belief import believe
from systems.ranks.rules.board import name_of
from tests.game.ai.ranks.positions import position
from tests.systems.ranks.kit import new_match, play, set_up

BLUE = "a1 flag, e4 colonel!, j1 scout"


def beliefs(match, trust=1):
    view = match.view(0)
    enemies = [piece for piece in view.pieces if piece.seat == 1]
    return dict(
        zip((name_of(piece.square) for piece in enemies), believe("classic", view, enemies, trust), strict=True)
    )


def test_at_the_start_the_chances_add_up_to_the_army_and_the_flag_is_sought_at_the_back():
    match = new_match()
    for seat in (0, 1):
        match.step(seat, set_up())
    chances = beliefs(match)
    assert sum(chances.values()) == pytest.approx(ARMIES["classic"], rel=0.02)
    assert chances["e10"][Rank.FLAG] > 10 * chances["e7"][Rank.FLAG]


@pytest.mark.parametrize("trust", [0, 1])
def test_what_has_moved_is_no_bomb_and_what_is_captured_or_revealed_is_ruled_out(trust):
    chances = beliefs(position(BLUE, "a10 flag, j10 bomb, e8 spy', f8 major!"), trust)
    assert chances["e8"][Rank.SPY] == pytest.approx(1)
    assert chances["f8"][Rank.MAJOR] == 1
    assert chances["a10"][Rank.FLAG] + chances["a10"][Rank.BOMB] == pytest.approx(1)


def test_the_flag_is_sought_beside_a_known_bomb():
    chances = beliefs(position(BLUE, "c10 bomb, d10 bomb!, h10 flag, e8 spy'"))
    assert chances["c10"][Rank.FLAG] > 0.6


def test_a_piece_that_walks_up_to_a_revealed_colonel_is_taken_for_a_stronger_one():
    chances = beliefs(play(position(BLUE, "a10 flag, e6 sergeant', j8 general'"), "j1-j2 e6-e5"))
    assert chances["e5"][Rank.GENERAL] > 0.6 > chances["j8"][Rank.GENERAL]
