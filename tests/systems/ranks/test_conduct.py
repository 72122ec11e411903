import esper
from msgspec.structs import replace

from components.match import REFEREE
from components.ranks.pieces import Rank
from components.ranks.view import Conduct, Piece
from game.match import Match
from systems.ranks.conduct import ConductSystem
from systems.ranks.rules.conduct import noted
from systems.ranks.ruleset import ResumedRules
from tests.systems.ranks.kit import AT, board, march, pieces, play, start


def notes(words, blue, orange, revealed=""):
    game = board(blue, orange)
    for entity, piece in esper.get_component(Piece):
        esper.add_component(entity, replace(piece, revealed=piece.square in map(AT.get, revealed.split())))
    march(game, words)
    ConductSystem().process()
    return list(game.conduct.values())


def test_a_step_up_to_revealed_pieces_is_a_chase_of_the_strongest():
    assert notes("e3-e4", "e3 spy", "e5 marshal, f4 scout", "e5 f4") == [Conduct(AT["e3"], chased=Rank.MARSHAL)]


def test_a_step_up_to_a_covered_piece_is_bold_and_says_nothing_of_its_rank():
    assert notes("e3-e4", "e3 spy", "e5 marshal") == [Conduct(AT["e3"], bold=True)]


def test_a_piece_that_stays_beside_revealed_enemies_has_spared_the_weakest():
    spared = Conduct(AT["e4"], spared=Rank.MINER)
    assert notes("a1-a2", "a1 scout, e4 bomb", "e5 major, f4 miner", "e5 f4") == [spared]


def test_nothing_is_noted_of_a_revealed_piece_or_beside_a_bomb():
    assert not notes("e3-e4", "e3 spy, a4 major", "e5 marshal, a5 bomb", "e3 e5 a5")


def test_a_turn_that_is_spent_on_a_fight_shows_nothing():
    assert not notes("a1-a2", "a1 scout, e4 major", "a2 scout, e5 miner", "e5")


def test_both_sides_see_the_notes_and_a_resumed_match_keeps_them():
    match = play(start("a1 flag, e3 spy", "a10 flag, e5 marshal"), "e3-e4")
    resumed = Match(ResumedRules, match.briefing, match.snapshot(), resumed=True)
    views = match.view(0), match.view(1), resumed.view(REFEREE)
    assert {view.conduct for view in views} == {(Conduct(AT["e3"], bold=True),)}


def test_the_order_of_the_notes_does_not_follow_the_order_of_the_pieces():
    placed = [replace(each, revealed=each.seat == 1) for each in pieces("a1 spy, a4 spy, e4 spy", "a5 major, e5 major")]
    assert [list(noted({}, order, AT["a1"], AT["a2"])) for order in (placed, placed[::-1])] == [[30, 34]] * 2
