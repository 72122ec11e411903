import pytest
from msgspec.structs import replace

from components.errors import UserError
from components.frontline.battle import Setup
from components.frontline.events import Surveyed
from components.frontline.view import Briefing
from components.match import REFEREE
from game.match import Match
from systems.frontline.ruleset import FrontlineRules
from tests.systems.frontline.kit import TABLES, column, draw, heard, plain, tables

STARTS = (1, 1), (28, 28), (28, 1), (1, 28)


def skirmish(seats, board=None, tables=TABLES):
    board = board or replace(draw(plain(30, 30), starts=STARTS), relays=((3, 1),))
    return Match(
        FrontlineRules, Setup(Briefing(board, tables, tuple(range(seats)), bases=True), (("gunner",),) * seats), 0
    )


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_each_side_starts_with_a_base_and_knows_only_the_others_headquarters(seats):
    match = skirmish(seats)
    truth = match.view(REFEREE)
    assert len({thing.hex for thing in (*truth.units, *truth.structures, *truth.relays)}) == 3 * seats + 1
    for seat in range(seats):
        known = match.view(seat).structures
        assert {each.seat: each.hex for each in known if each.kind == "hq"} == dict(enumerate(STARTS[:seats]))
        assert [each.seat for each in known if each.kind == "bay"] == [seat]
        assert {event.structure for event in heard(match, seat, Surveyed)} == set(known)


def test_later_seats_start_with_more_credits_and_the_first_has_been_paid():
    match = skirmish(4, tables=tables(later_seat=30))
    assert [base.credits for base in match.view(REFEREE).bases] == [1100, 1010, 1020, 1030]


@pytest.mark.parametrize(("ground", "cause"), [("w . .", "cannot stand"), (". . H", "no room")])
def test_a_start_that_cannot_hold_a_base_is_a_users_error(ground, cause):
    with pytest.raises(UserError, match=cause):
        skirmish(2, draw(column(ground + " ." * 17), starts=((0, 0), (0, 19))))
