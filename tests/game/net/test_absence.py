"""Resigning and going, leaving for good, and a bot as the host."""

import pytest

from components.frontline.commands import EndTurn, Resign
from game.modes import HUMAN
from game.net import limits
from game.net.protocol import Reopen, Stage, StandIn
from game.net.steward import WAIT, Steward
from tests.game.net.club import offer


def act(club, steward):
    news = steward.act()
    club.stir()
    return "".join(news)


def against_a_bot(club):
    """In a room that the server opened."""
    club.house.open_fixed(offer())
    bot = club.join(bot=True)
    return bot, club.join(name="Ann"), Steward(bot)


@pytest.mark.parametrize("for_good", [False, True])
async def test_a_resignation_out_of_turn_outlasts_its_player_a_restart_and_a_stand_in(club, for_good):
    host, guest = club.playing("frontline")
    assert not club.order(guest, Resign()) and not club.match.outcome
    guest.leave() if for_good else guest.close()
    club.stir()
    club.restart(host)
    club.wait(limits.ABANDONED)
    assert not club.ask(host, StandIn(1, "easy"))
    club.order(host, EndTurn())
    assert host.following.view.outcome.winners == (0,)
    await club.settle()


async def test_a_resignation_follows_a_bots_turn_and_is_not_carried_into_the_next_match(club):
    host, guest = club.playing("frontline", (HUMAN, "random", HUMAN))
    club.order(guest, Resign())
    club.order(host, EndTurn())
    await club.settle()
    assert 2 in host.following.view.out
    club.order(host, Resign())
    await club.settle()
    club.ask(host, Reopen())
    club.start(host, guest)
    club.restart(host, guest)
    club.order(host, EndTurn())
    await club.settle()
    assert club.match.to_move == (2,)


def test_a_bot_is_the_host_only_among_bots_and_then_starts_the_match(club):
    club.ask(host := club.join(club.house.key), offer())
    bots, person = [club.join(bot=True), club.join(bot=True)], club.join(watch=True)
    host.leave()
    club.stir()
    assert person.is_host
    person.leave()
    club.stir()
    for steward in [*map(Steward, bots)] * 2:
        act(club, steward)
    assert bots[0].is_host and bots[1].roster.stage is Stage.PLAYING


async def test_a_bot_hands_over_at_once_a_seat_that_was_left_for_good(club):
    bot, person, steward = against_a_bot(club)
    person.leave()
    club.stir()
    assert "Ann has left" in act(club, steward)
    await club.settle()
    assert bot.roster.people[1].left and club.match.to_move == (0,)


async def test_a_bot_waits_long_for_someone_who_dropped_out_and_afresh_after_a_restart(club):
    bot, person, steward = against_a_bot(club)
    club.drop(person)
    for restarts in True, False:
        club.wait(limits.ABANDONED)
        assert "Ann is away" in act(club, steward)
        club.wait(60 * WAIT - 1)
        assert not (act(club, steward) or bot.roster.people[1].stand_in or bot.roster.people[1].left)
        if restarts:
            club.restart(bot)
            act(club, steward)
    club.wait(1)
    act(club, steward)
    assert bot.roster.people[1].stand_in
    await club.settle()


def test_a_guests_game_knows_why_the_match_cannot_start(club):
    _host, guest = club.lobby()
    assert guest.why_not_start() == club.room.register.why_not_start() != ""
