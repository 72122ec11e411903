import pytest

from components.frontline.commands import Attack, Order, Resign
from components.frontline.events import Ended, Retreated, TurnBegan
from tests.systems.frontline.kit import (
    SOUTH,
    SURE,
    end_turns,
    heard,
    mech,
    mine,
    plain,
    relay,
    start,
    steps,
    structure,
    tables,
)


def skirmish(teams, *things, tables=SURE):
    """The headquarters stand on rows 0, 10, 20 and 30, unless others are given."""
    given = {thing.seat for thing in things if getattr(thing, "kind", "") == "hq"}
    bases = (structure(seat, (0, 10 * seat)) for seat in range(len(teams)) if seat not in given)
    return start(plain(1, 50), *bases, *things, teams=teams, tables=tables)


def held_by(*seats):
    return [relay((0, 40 + index), seat) for index, seat in enumerate(seats)]


def play_out(match):
    while not match.outcome:
        end_turns(match)
    return match.outcome


@pytest.mark.parametrize(
    ("teams", "winners"), [((0, 1), (0,)), ((0, 1, 0), (0, 2)), ((0, 1, 2), None), ((0, 1, 0, 1), None)]
)
def test_the_fall_of_the_last_enemy_headquarters_wins_whatever_mechs_are_left(teams, winners):
    match = skirmish(teams, mech(0, (0, 7), SOUTH, "killer"), mech(1, (0, 49)))
    match.step(0, Order(1, attack=Attack((0, 10), (0,))))
    assert (match.outcome and match.outcome.winners) == winners
    assert not winners or ("headquarters" in match.outcome.reason and not match.outcome.ran_out)


@pytest.mark.parametrize(("teams", "news"), [((0, 1), [Ended]), ((0, 1, 2), [TurnBegan, Retreated])])
def test_a_headquarters_can_fall_in_its_own_turn(teams, news):
    match = skirmish(teams, structure(0, (0, 0), points=1), mech(0, (0, 2)), mine(1, (0, 1)), *held_by(0))
    match.step(0, Order(1, steps("FLL")))
    assert [type(event) for event in heard(match, 1, Ended | TurnBegan | Retreated)] == news
    assert match.to_move == (1,) or match.outcome.winners == (1,)
    assert not any(match.view(1).scores)


@pytest.mark.parametrize(
    ("teams", "winners", "reason"), [((0, 1), (), "together"), ((0, 1, 2), (2,), "headquarters has fallen")]
)
def test_two_headquarters_can_fall_to_one_blast(teams, winners, reason):
    frail = structure(0, (0, 0), points=1), structure(1, (0, 3), points=1)
    match = skirmish(teams, *frail, mech(0, (0, 2)), mine(1, (0, 1)))
    match.step(0, Order(1, steps("F")))
    assert match.outcome.winners == winners and reason in match.outcome.reason


@pytest.mark.parametrize(
    ("teams", "holders", "winners", "rounds"),
    [
        ((0, 1), [0], (0,), 3),
        ((0, 1), [1], (1,), 3),
        ((0, 1), [0, 0, 1], (0,), 5),
        ((0, 1, 0, 1), [0, 2, 1], (0, 2), 5),
        ((0, 1, 2), [2, None], (2,), 4),
        ((0, 1, 2, 3), [3, 3, 0, 1], (3,), 3),
    ],
)
def test_the_winning_score_counts_when_the_round_ends_and_teams_pool_theirs(teams, holders, winners, rounds):
    match = skirmish(teams, *held_by(*holders))
    end_turns(match, rounds * len(teams) - 1)
    assert not match.outcome
    end_turns(match)
    assert (match.outcome.winners, match.outcome.ran_out, match.round) == (winners, False, rounds)
    assert "winning score" in match.outcome.reason


@pytest.mark.parametrize(
    ("holders", "mechs", "winners", "reason"),
    [
        ([0, *[None] * 3], [1], (0,), "the score decided"),
        ([0, 1], [1], (1,), "value"),
        ([], [0], (0,), "value"),
        ([0, 1], [], (), "value"),
        ([0, 1], [0, 2, 2], (0,), "value"),
    ],
    ids=["ahead", "level past the winning score", "no relays", "a draw", "value only among the leaders"],
)
def test_at_the_round_limit_the_score_decides_and_then_surviving_value(holders, mechs, winners, reason):
    army = (mech(seat, (0, 45 + index)) for index, seat in enumerate(mechs))
    match = skirmish((0, 1, 2), *held_by(*holders), *army, tables=tables(round_limit=7))
    outcome = play_out(match)
    assert (outcome.winners, outcome.ran_out, match.round) == (winners, True, 7) and reason in outcome.reason


def test_a_side_that_is_out_cannot_win_on_the_score_it_had():
    match = skirmish((0, 1, 2), *held_by(0, 0, 0, 1), tables=tables(round_limit=2))
    end_turns(match, 3)
    match.step(0, Resign())
    assert play_out(match).winners == (1,) and match.view(0).scores == (3, 2, 0)


def test_the_tallies_hold_the_score_and_army_value_at_the_start_and_after_each_round():
    match = skirmish((0, 1), *held_by(1))
    play_out(match)
    assert [(tally.scores, len(tally.values)) for tally in match.view(0).tallies] == [((0,) * 4, 4), ((0, 1, 2, 3), 4)]
