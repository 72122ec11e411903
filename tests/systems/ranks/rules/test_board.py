from components.ranks.pieces import FREE, HOMES, LAKE, LAKES, Rank
from systems.ranks.rules.board import NEIGHBOURS, RAYS, ids_of, name_of, owners_of, stride, turned
from tests.systems.ranks.kit import AT, pieces


def test_the_fourteen_ids_are_fixed():
    names = "marshal general colonel major captain lieutenant sergeant miner scout spy bomb flag empty covered"
    assert [Rank(number).name.lower() for number in range(len(Rank))] == names.split()


def test_there_are_two_lakes_of_four_squares():
    assert {name_of(square) for square in LAKES} == {"c5", "d5", "c6", "d6", "g5", "h5", "g6", "h6"}


def test_a_line_stops_at_a_lake_and_at_the_edge():
    lines = {" ".join(map(name_of, ray)) for ray in RAYS[AT["b5"]]}
    assert lines == {"a5", "b4 b3 b2 b1", "b6 b7 b8 b9 b10"}


def test_the_board_does_not_wrap_round():
    assert {name_of(square) for square in NEIGHBOURS[AT["j1"]]} == {"i1", "j2"}


def test_each_seat_counts_from_its_own_back_left_corner():
    assert [name_of(turned(square, seat)) for seat in (0, 1) for square in (0, 39)] == ["a1", "j4", "j10", "a7"]
    assert {turned(square, 1) for square in HOMES[0]} == set(HOMES[1])


def test_a_stride_is_one_step_of_a_straight_move():
    assert [stride(AT["e4"], AT[target]) for target in ("j4", "a4", "e9", "e1")] == [1, -1, 10, -10]


def test_each_square_has_an_owner_and_an_id():
    placed, squares = pieces("a1 spy", "b1 flag"), [AT[name] for name in ("a1", "b1", "c1", "c5")]
    assert [owners_of(placed)[square] for square in squares] == [0, 1, FREE, LAKE]
    assert [ids_of(placed)[square] for square in squares] == [Rank.SPY, Rank.FLAG, Rank.EMPTY, Rank.EMPTY]
