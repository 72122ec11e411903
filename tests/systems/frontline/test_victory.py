import esper
import pytest

from components.frontline.battle import Battle, Journal
from components.frontline.commands import Attack, EndTurn, Order, Resign
from components.frontline.events import Ended, TurnBegan
from components.frontline.mech import Destroyed
from components.frontline.tables import Part
from components.frontline.view import Tally
from systems.frontline.victory import VictorySystem
from systems.world import the
from tests.systems.frontline.kit import SOUTH, SURE, battle, heard, mech, plain, start, tables, without


@pytest.mark.parametrize(
    ("teams", "fallen", "winners"),
    [
        ((0, 1), [], None),
        ((0, 1), [0], (1,)),
        ((0, 1, 2), [0], None),
        ((0, 1, 2), [0, 2], (1,)),
        ((0, 1, 0), [1], (0, 2)),
        ((0, 1, 0, 1), [0, 1], None),
        ((0, 1, 0, 1), [0, 1, 2], (1, 3)),
    ],
)
def test_the_last_team_standing_wins_with_its_fallen_seats(teams, fallen, winners):
    mechs = battle(plain(1, 4), *(mech(seat, (0, seat)) for seat in range(len(teams))), teams=teams)
    for seat in fallen:
        esper.add_component(mechs[seat], Destroyed())
    VictorySystem().process()
    VictorySystem().process()
    outcome = the(Battle).outcome
    assert (outcome and outcome.winners) == winners
    assert the(Journal).public[1:] == ([Ended(outcome)] if winners else [])


@pytest.mark.parametrize(
    ("teams", "lost", "winners"),
    [((0, 1), [Part.LEFT_ARM], (1,)), ((0, 1), [], ()), ((0, 1, 0), [Part.LEFT_ARM], (0, 2))],
)
def test_after_the_last_round_the_teams_surviving_value_decides(teams, lost, winners):
    others = (mech(seat, (0, seat)) for seat in range(1, len(teams)))
    match = start(plain(1, 3), mech(0, (0, 0), body=without(*lost)), *others, teams=teams, tables=tables(round_limit=2))
    for seat in [*range(len(teams))] * 2:
        match.step(seat, EndTurn())
    assert (match.outcome.winners, match.round, match.to_move) == (winners, 2, ())
    assert not heard(match, 0, TurnBegan)


def test_resigning_loses():
    match = start(plain(1, 2), mech(0, (0, 0)), mech(1, (0, 1)))
    match.step(0, Resign())
    assert match.outcome.winners == (1,) and "withdrew" in match.outcome.reason


def test_the_reason_names_the_last_loss_and_the_tallies_appear_only_then():
    mechs = mech(0, (0, 0)), mech(1, (0, 1), SOUTH, "killer"), mech(2, (0, 2))
    match = start(plain(1, 3), *mechs, teams=(0, 1, 2), tables=SURE)
    match.step(0, Resign())
    assert not match.view(1).tallies
    match.step(1, Order(1, attack=Attack(3, (0,))))
    assert "no mechs left" in match.outcome.reason
    _withdrawn, winner, loser = match.view(2).tallies
    assert (winner.surviving, winner.shots, winner.hits, loser) == (1, 1, 1, Tally(1, 0, 0, 0, 0, 0, (0, 0), (0, 0)))
