from collections import Counter

import esper
import pytest

from components.blast.arena import CRATE, FLOOR
from components.blast.things import EAST, Body, Flame, Gear, PickUp, Tally
from components.blast.view import Phase
from game.match import Match
from systems.blast.rounds import RoundSystem, begin_round
from systems.blast.ruleset import BlastRules
from tests.systems.blast.kit import (
    COUNTDOWN,
    INTERVAL,
    SPEED,
    at,
    briefing_of,
    every,
    fight,
    flame,
    gear,
    mech_of,
    pickup,
    press,
    wait,
)


def after_interval(game, round_number, wins, waited=INTERVAL):
    game.phase, game.round, game.tick = Phase.INTERVAL, round_number, waited
    for seat, won in enumerate(wins):
        esper.add_component(mech_of(seat), Tally(won))
    RoundSystem().process()
    return game.outcome and (game.outcome.winners, game.outcome.ran_out)


def test_the_interval_lasts_its_time():
    game = fight("01")
    assert not after_interval(game, 3, (3, 0), INTERVAL - 1) and game.phase is Phase.INTERVAL


def test_a_new_round_starts_afresh_but_for_the_tallies():
    game = fight("0+.1", flame(2, 0), pickup(0, 0), gear(0, range=5, shield=True, safe_until=99))
    drawn, game.ground, game.winners = game.ground, game.ground.replace(CRATE, FLOOR), (0,)
    esper.remove_component(mech_of(1), Body)
    assert not after_interval(game, 1, (1, 0))
    assert (game.round, game.phase, game.since, game.winners, game.ground) == (2, Phase.COUNTDOWN, INTERVAL, (), drawn)
    assert every(Gear) == [Gear(1, 2, SPEED)] * 2 and every(Tally) == [Tally(1), Tally(0)]
    assert {body.cell for body in every(Body)} == {at(0, 0), at(3, 0)} and not every(Flame) + every(PickUp)


@pytest.mark.parametrize(
    ("teams", "round_number", "wins", "outcome"),
    [
        ((0, 1), 3, (0, 3), ((1,), False)),
        ((0, 1, 0), 4, (3, 1, 3), ((0, 2), False)),
        ((0, 1), 5, (2, 2), None),
        ((0, 1), 6, (3, 2), ((0,), False)),
        ((0, 1), 6, (2, 1), ((0,), True)),
        ((0, 1), 6, (2, 2), ((), True)),
        ((0, 1, 0), 6, (1, 0, 1), ((0, 2), True)),
        ((0, 1, 2), 7, (2, 2, 2), None),
        ((0, 1, 2), 8, (2, 2, 0), ((), True)),
    ],
)
def test_a_match_goes_to_the_first_to_three_or_at_the_round_limit_to_a_sole_leader(teams, round_number, wins, outcome):
    assert after_interval(fight("012"[: len(teams)], teams=teams), round_number, wins) == outcome


def test_cells_left_to_chance_are_rolled_each_round():
    game, grounds = fight("01" + "?" * 60, chance=75), set()
    for _round in range(10):
        begin_round(game)
        grounds.add(game.ground.strip())
    letters = Counter("".join(ground[2:] for ground in grounds))
    assert len(grounds) == 10 and letters.keys() == {CRATE, FLOOR} and 420 < letters[CRATE] < 480


def starts(game, rounds):
    for _round in range(rounds):
        begin_round(game)
        yield tuple(body.cell for body in every(Body))


def test_two_mechs_start_in_opposite_corners_and_no_seat_is_favoured():
    game = fight("0.1 ... 2.3", teams=(0, 1))
    seen = Counter(starts(game, 200))
    corners = (at(0, 0), at(2, 2)), (at(2, 0), at(0, 2))
    assert seen.keys() == {pair[::way] for pair in corners for way in (1, -1)} and min(seen.values()) > 30


def test_too_few_spawns_are_shared_evenly():
    game = fight("0.1", teams=(0, 1, 2, 3))
    assert {tuple(sorted(cells)) for cells in starts(game, 10)} == {(at(0, 0), at(0, 0), at(2, 0), at(2, 0))}


def test_during_the_countdown_nobody_moves_or_plants_but_a_held_key_acts_as_it_ends():
    match = Match(BlastRules, briefing_of("0.1."), 0)
    before = match.view(0).bodies[0]
    press(match, 0, EAST, plant=True)
    wait(match, COUNTDOWN - 1)
    assert match.view(0).phase is Phase.COUNTDOWN
    wait(match)
    assert (match.view(0).phase, match.view(0).bodies[0]) == (Phase.FIGHT, before)
    assert wait(match) == [] and match.view(0).bodies[0].x == before.x + SPEED
