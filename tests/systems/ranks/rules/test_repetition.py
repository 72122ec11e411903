from collections import Counter
from itertools import cycle, islice, pairwise
from random import Random

import pytest

from components.match import REFEREE
from components.ranks.commands import Move
from components.ranks.view import Played
from systems.ranks.rules.board import owners_of
from systems.ranks.rules.moving import targets
from systems.ranks.rules.repetition import CHASE, LOOKBACK, TWO_SQUARE, played, remembered, why_repeated
from tests.systems.ranks.kit import play, refusal, start


def walk(squares):
    return ["-".join(pair) for pair in pairwise(squares.split())]


def in_turn(blue, orange):
    return " ".join(f"{one} {other}" for one, other in zip(blue, orange, strict=False))


def alone(moves, blue="a1 major", orange="", **rules):
    """Blue makes these moves while orange strolls in a far corner."""
    match = start(blue, f"j10 spy,{orange}", **rules)
    return play(match, in_turn(moves, cycle(walk("j10 j9 i9 i10 j10"))))


def shuttle(count):
    return list(islice(cycle(walk("a1 a2 a1")), count))


@pytest.mark.parametrize("limit", [3, 5])
def test_a_piece_may_go_back_and_forth_up_to_the_limit(limit):
    assert refusal(alone(shuttle(limit), two_square=limit), "a2-a1") == TWO_SQUARE


def test_the_limit_is_three_unless_chosen():
    assert refusal(alone(shuttle(3)), "a2-a1") == TWO_SQUARE


def test_with_the_limit_off_a_piece_goes_back_and_forth_for_ever():
    assert alone(shuttle(30), two_square=0).round == 31


@pytest.mark.parametrize("between", [["e1-e2"], ["a2-a3", "a3-a2"]])
def test_another_piece_or_another_square_restarts_the_count(between):
    match = alone([*shuttle(3), *between, *walk("a2 a1 a2 a1")], "a1 major, e1 spy")
    assert refusal(match, "a1-a2") == TWO_SQUARE


@pytest.mark.parametrize(("limit", "squares"), [(3, "a1 a6 a2 a5 a3"), (5, "a1 a8 a2 a7 a3 a9 a4")])
def test_a_scout_cannot_escape_by_changing_the_distance(limit, squares):
    *allowed, last = walk(squares)
    assert refusal(alone(allowed, "a1 scout", two_square=limit), last) == TWO_SQUARE


def test_a_scout_whose_runs_share_no_border_is_free():
    assert alone(walk("a1 a5 a3 a1 a5 a3 a1"), "a1 scout").round == 7


def test_an_attack_counts_like_any_other_move():
    match = play(start("a1 major", "b1 spy, j10 spy"), "a1-a2 j10-j9 a2-a1 j9-j8 a1-a2 b1-a1")
    assert refusal(match, "a2-a1") == TWO_SQUARE
    assert refusal(alone(shuttle(3), orange="a2 scout"), "a2-a1") == TWO_SQUARE


def test_what_the_other_side_does_meanwhile_is_irrelevant():
    match = start("a1 major, j7 spy, j6 spy", "j8 marshal")
    assert refusal(play(match, "a1-a2 j8-j7 a2-a1 j7-j6 a1-a2 j6-j5"), "a2-a1") == TWO_SQUARE


LAKE = "b4 c4 d4 e4 e5 e6 e7 d7 c7 b7 b6 b5"
CHASES = {  # the squares of the chaser, whose last move is the first to be refused, and those of the evader
    "over three squares": ("a1 b1 c1 b1 a1 b1 c1", "b2 c2 b2 a2 b2 c2"),
    "that changes direction": ("a1 b1 b2 a2 b2 b1 a1 a2 b2", "b2 a2 a1 b1 a1 a2 b2 b1"),
    "in a ring of four": ("a1 b1 b2 a2 a1 b1", "b2 a2 a1 b1 b2"),
    "round a lake": (f"{LAKE} b4 c4", f"{LAKE[6:]} b4 c4 d4"),
}


def chase(name, **rules):
    chaser, evader = CHASES[name]
    *allowed, last = walk(chaser)
    match = start(f"{chaser[:2]} marshal, j1 spy", f"{evader[:2]} general", **rules)
    return play(match, in_turn(allowed, walk(evader))), last


@pytest.mark.parametrize("name", CHASES)
def test_a_chase_is_stopped_when_it_would_repeat_a_position(name):
    assert refusal(*chase(name)) == CHASE


@pytest.mark.parametrize("name", CHASES)
def test_with_no_chase_rule_it_goes_on(name):
    assert play(*chase(name, chase=False)).to_move == (1,)


def test_a_chase_of_several_pieces_is_stopped():
    match = play(start("b2 marshal", "d2 general, a3 colonel"), "b2-c2 d2-d3 c2-c3 d3-d2 c3-b3 a3-a2 b3-b2 a2-a3")
    assert refusal(match, "b2-c2") == CHASE


def test_a_position_from_before_the_chase_may_not_be_repeated_either():
    match = play(start("a1 marshal", "b2 general"), "a1-b1 b2-b3 b1-c1 b3-b2 c1-d1 b2-c2")
    assert refusal(play(match, "d1-c1 c2-b2"), "c1-b1") == CHASE


def test_the_evader_may_repeat_a_position():
    match = start("a1 marshal", "b2 general")
    first = match.view(0).squares
    assert play(match, "a1-b1 b2-a2 b1-b2 a2-a1 b2-a2 a1-b1 a2-a1 b1-b2").view(0).squares == first


def test_the_chaser_may_step_straight_back_until_the_two_square_rule_stops_it():
    match = play(
        start("a1 marshal", "b2 general", two_square=5), in_turn(walk("a1 b1 a1 b1 a1 b1"), cycle(walk("b2 a2 b2")))
    )
    assert refusal(match, "b1-a1") == TWO_SQUARE


def test_one_quiet_move_ends_a_chase():
    match, last = chase("round a lake")
    assert play(match, f"j1-j2 d4-e4 j2-j1 e4-d4 {last}").to_move == (1,)


def test_moves_are_forgotten_at_a_fight_or_where_there_is_no_chase_rule():
    quiet, fight = Played(0, 1), Played(1, 2, fight=True)
    kept = [remembered((quiet,) * 50, *rest) for rest in ([quiet], [fight], [quiet, False])]
    assert list(map(len, kept)) == [51, LOOKBACK, LOOKBACK]


def beside(one, other):
    return abs(one // 10 - other // 10) + abs(one % 10 - other % 10) == 1


def crossed(origin, target):
    low, high = sorted((origin, target))
    return set(pairwise(range(low, high + 1, 1 if high - low < 10 else 10)))


def by_the_book(limit, seats, positions, moves, move):
    """The rules sheet, read slowly. A position is each handle's square, and a move a handle, an origin and a target."""
    mover, origin, target = move
    run = [move, *moves[::-1][1::2][:limit]]
    one_piece = limit and [handle for handle, *_squares in run] == [mover] * (limit + 1)
    if one_piece and set.intersection(*(crossed(*squares) for _handle, *squares in run)):
        return TWO_SQUARE
    if len(moves) < 2 or target in positions[-1].values():
        return ""

    def threatened(position, handle):
        enemies = [other for other in position if seats[other] != seats[handle]]
        return {enemy for enemy in enemies if handle in position and beside(position[enemy], position[handle])}

    after = positions[-1] | {mover: target}
    chasing = moves[-1][0] in threatened(positions[-2], moves[-2][0]) and threatened(after, mover)
    return CHASE if chasing and after in positions and moves[-2] != (mover, target, origin) else ""


@pytest.mark.parametrize("limit", [3, 5, 0])
def test_both_rules_agree_with_a_reading_that_compares_whole_positions(limit):
    """Pieces mill about in a walled yard. The slow reading has the whole game, so it shows that trimming is safe."""
    verdicts, walls = Counter(), "a4 bomb, b4 bomb, c4 bomb, d4 bomb, e1 bomb, e2 bomb, e3 bomb"
    for seed in range(24):
        random, (blue, orange) = Random(seed), [(1, 1), (1, 2), (2, 2), (2, 3)][seed % 4]
        ours, theirs = ["a1 major", "a2 scout"][:blue], ["d3 general", "c3 scout", "d2 spy"][:orange]
        match = start(",".join(ours), ",".join([*theirs, walls]), two_square=limit)
        seats = {piece.handle: piece.seat for piece in match.view(REFEREE).pieces}
        positions, moves, untrimmed = [], [], ()
        while not match.outcome and len(moves) < 150:
            view, weights = match.view(REFEREE), {}
            owners = owners_of(view.pieces)
            positions.append({piece.handle: piece.square for piece in view.pieces})
            for piece in view.pieces:
                for target in targets(owners, piece.rank, piece.square) if piece.seat in view.to_move else ():
                    move, told = (piece.handle, piece.square, target), played(owners, piece.square, target)
                    verdict = by_the_book(limit, seats, positions, moves, move)
                    assert why_repeated(match.briefing, view.recent, told) == verdict
                    assert why_repeated(match.briefing, untrimmed, told) == verdict
                    verdicts[verdict, len(untrimmed) > len(view.recent)] += 1
                    if not verdict:
                        weights[move] = 0.03 if told.fight else 3 if told.threat else 1
            moves += random.choices(list(weights), list(weights.values()))
            untrimmed += (played(owners, *moves[-1][1:]),)
            match.step(view.to_move[0], Move(*moves[-1][1:]))
    rules = [CHASE, TWO_SQUARE] if limit else [CHASE]
    assert all(verdicts[rule, trimmed] for rule in rules for trimmed in (False, True)), verdicts
