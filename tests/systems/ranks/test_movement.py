from components.ranks.events import Moved
from components.ranks.pieces import FREE, Rank
from components.ranks.view import Piece
from systems.ranks.movement import MovementSystem
from systems.ranks.pieces import piece_on
from tests.systems.ranks.kit import AT, board, march


def moved(game, *moves):
    for words in moves:
        march(game, words)
        MovementSystem().process()
    return game


def test_a_piece_leaves_one_square_for_another_and_keeps_its_handle():
    game = moved(board("e4 major"), "e4-e5")
    assert piece_on(game, AT["e5"]) == Piece(AT["e4"], 0, AT["e5"], Rank.MAJOR, moved=True)
    assert (piece_on(game, AT["e4"]), game.owners[AT["e4"]], game.owners[AT["e5"]]) == (None, FREE, 0)
    assert game.events == [Moved(0, AT["e4"], AT["e5"])]


def test_one_step_does_not_give_a_scout_away():
    assert not piece_on(moved(board("e4 scout"), "e4-e5"), AT["e5"]).revealed


def test_a_run_gives_a_scout_away_for_good():
    assert piece_on(moved(board("e4 scout"), "e4-e6", "e6-e7"), AT["e7"]).revealed


def test_an_attack_is_left_to_combat():
    game = moved(board("e4 major", "e5 spy"), "e4-e5")
    assert (piece_on(game, AT["e4"]).moved, game.events) == (False, [])
