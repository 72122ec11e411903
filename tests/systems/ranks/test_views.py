from components.match import REFEREE
from components.ranks.commands import Resign
from components.ranks.pieces import Rank
from tests.systems.ranks.kit import AT, new_match, play, set_up, start


def seen(match, seat, *squares):
    return [match.view(seat).squares[AT[square]] for square in squares]


def test_a_set_up_is_not_there_for_the_other_side_until_both_are_done():
    match = new_match(army="barrage")
    match.step(1, set_up("barrage"))
    assert [len(match.view(seat).pieces) for seat in (0, 1, REFEREE)] == [0, 8, 8]
    match.step(0, set_up("barrage"))
    assert seen(match, 0, "j4", "a7", "a5") == [Rank.MARSHAL, Rank.COVERED, Rank.EMPTY]


def test_a_piece_is_covered_until_it_fights_or_runs():
    match = start("e4 major, a4 scout, j4 scout", "e6 spy, j10 spy")
    play(match, "e4-e5 e6-e5 a4-a6 j10-j9 j4-j5")
    assert seen(match, 1, "e5", "a6", "j5") == [Rank.MAJOR, Rank.SCOUT, Rank.COVERED]


def test_everything_is_shown_to_the_referee_with_no_fog_and_at_the_end():
    match, clear = start("a1 major", "j10 spy"), start("a1 major", "j10 spy", fog=False)
    assert seen(match, REFEREE, "j10") == seen(clear, 0, "j10") == [Rank.SPY] != seen(match, 0, "j10")
    match.step(0, Resign())
    assert seen(match, 0, "j10") == [Rank.SPY]


def test_a_handle_is_the_starting_square_and_so_says_nothing_of_rank():
    one, other = start("a1 spy", "a10 flag, b10 spy"), start("a1 spy", "b10 bomb, a10 marshal")
    assert one.view(0) == other.view(0)
    assert [piece.handle for piece in play(one, "a1-a2 b10-b9").view(0).pieces] == [AT["a1"], AT["a10"], AT["b10"]]
