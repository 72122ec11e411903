"""Orders, spectators, absence and the record."""

import asyncio

import esper
import pytest
from msgspec import Raw
from msgspec.msgpack import encode

from components.blast.commands import Controls
from components.frontline import commands as frontline
from components.match import REFEREE, Tick
from components.ranks.commands import Move
from components.ranks.pieces import Rank
from game.commands.inspect import record_facts
from game.modes import HUMAN
from game.net import limits, protocol
from game.net.guest import Status
from game.net.protocol import Order, Reopen, Reveal, Stage, StandIn
from game.records import archive, saves
from game.records.reader import Reader
from tests.game.net.club import DEPLOY

LEFT = (frontline.Step.LEFT,)


def ranks_seen(guest):
    return {piece.rank for piece in guest.following.view.pieces}


def a_move(club, seat):
    return club.match.legal_commands(seat)[0]


def test_a_ranks_seat_moves_only_its_own_pieces_in_its_own_turn(club):
    host, guest = club.deployed()
    own, theirs = a_move(club, 0), guest.following.view.pieces[-1]
    assert club.order(guest, own) == "It is not your turn."
    assert theirs.seat == 1 and "your" in club.order(host, Move(theirs.square, theirs.square - 10))
    assert club.room.matches.table.recorder.commands == 2
    assert not club.order(host, own) and guest.following.view.to_move == (1,)


def test_a_frontline_seat_orders_only_its_own_mechs_in_its_own_turn(club):
    host, guest = club.playing("frontline", fog=False)
    handles = [{unit.seat: unit.handle for unit in it.following.view.units} for it in (host, guest)]
    before = encode(club.match.snapshot())
    assert club.order(host, frontline.Order(handles[0][1], LEFT))
    assert club.order(guest, frontline.Order(handles[1][1], LEFT)) and club.order(guest, frontline.EndTurn())
    assert encode(club.match.snapshot()) == before
    assert not club.order(host, frontline.Order(handles[0][0], LEFT))


async def test_a_blast_seat_steers_only_its_own_mech_and_cannot_move_the_clock(club):
    host, guest = club.playing("blast")
    club.order(guest, Controls(1)), club.order(host, Tick(60))
    club.room.matches.table.beat()
    club.stir()
    assert club.match.snapshot().controls == (Controls(), Controls(1))
    assert host.following.answers[0].refusal and host.following.view.tick == 1


def test_a_spectator_gives_no_orders(club):
    club.playing()
    assert club.ask(club.join(), Order(1, Raw(encode(DEPLOY)))) == "Only a player can give orders."


@pytest.mark.parametrize("command", [encode(frontline.EndTurn()), b"\x91" * 10_000 + b"\0"], ids=["foreign", "nested"])
def test_an_order_that_is_no_command_of_the_mode_ends_that_connection_alone(club, command):
    host, guest = club.playing()
    club.ask(guest, Order(1, Raw(command)))
    assert (guest.status, guest.reason, guest.ticket.is_valid) == (Status.OUT, protocol.MALFORMED, True)
    assert not club.order(host, DEPLOY) and len(host.line.calls) == 1


def test_spectators_see_all_only_while_every_player_agrees(club):
    host, guest = club.deployed()
    fan = club.join(watch=True)
    club.ask(fan, Reveal(True)), club.ask(host, Reveal(True))
    assert ranks_seen(fan) == {Rank.COVERED}
    club.ask(guest, Reveal(True))
    club.order(host, a_move(club, 0))
    assert fan.following.view == club.match.view(REFEREE) and Rank.COVERED in ranks_seen(host)
    club.ask(host, Reveal(False))
    assert Rank.FLAG not in ranks_seen(fan)


async def test_spectators_see_all_once_the_match_is_over(club):
    host, _guest = club.playing("frontline")
    fan = club.join(watch=True)
    assert not (fan.following.view.units or fan.following.view.bases)
    club.order(host, frontline.Resign())
    await club.settle()
    assert fan.following.view == club.match.view(REFEREE) and fan.following.view.bases


@pytest.mark.parametrize("set_ups", [0, 1, 2])
async def test_a_spectator_follows_a_game_that_ends_before_its_first_move(club, set_ups):
    host, guest = club.playing()
    fan = club.join(watch=True)
    for player in (guest, host)[:set_ups]:
        club.order(player, DEPLOY)
    await club.resign(host)
    assert fan.status is Status.IN and fan.following.view.outcome and fan.record


async def test_an_agreement_does_not_outlast_its_match(club):
    host, guest = club.playing()
    club.ask(host, Reveal(True)), club.ask(guest, Reveal(True))
    await club.resign(host)
    club.ask(host, Reopen())
    assert not any(person.reveals for person in host.roster.people)


@pytest.mark.parametrize("mode", ["ranks", "frontline", "blast"])
async def test_everyone_gets_a_record_that_inspect_passes_as_their_own_seats(club, mode):
    host, guest = club.playing(mode, **({"rules": (("wins", "1"),)} if mode == "blast" else {}))
    fan = club.join(watch=True)
    club.drop(guest)
    while mode == "blast" and not club.match.outcome:
        host.order(Controls(plant=True))
        club.stir()
        for _tick in range(30):
            club.match.outcome or club.room.matches.table.beat()
    if mode == "frontline":
        club.order(host, frontline.Resign())
    await (club.resign(host) if mode == "ranks" else club.settle())
    club.restart(guest)
    for person, seat in ((host, 0), (guest, 1), (fan, 0)):
        facts, reader = record_facts(person.record), Reader(person.record)
        assert (facts["finished"], facts["winner"], reader.header.seat) == (True, 1, seat) and reader.record.thumbnail
    assert not club.room.register.owed


async def test_a_record_waits_for_a_player_who_missed_the_end_and_the_next_match_too(club):
    host, guest = club.playing()
    club.drop(guest)
    await club.resign(host)
    club.wait(2 * limits.IDLE_AFTER)
    club.ask(host, Reopen())
    club.start(host, club.join())
    await club.resign(host)
    before = {entry.path for entry in saves.listing()}
    club.call(guest)
    (missed,) = {entry.path for entry in saves.listing()} - before - {guest.record}
    assert Reader(missed).header.seat == 1 and guest.me.seat is None


async def test_a_room_keeps_only_its_latest_records(club):
    host, guest = club.lobby()
    club.drop(fan := club.join(watch=True))
    for _match in range(limits.RECORDS + 2):
        club.start(host, guest)
        await club.resign(host)
        club.ask(host, Reopen())
    club.call(fan)
    assert [it.match for it in fan.line.call.heard(protocol.Recorded)] == list(range(3, limits.RECORDS + 3))
    assert len(club.store.read(club.room.code, "record/")) == limits.RECORDS


async def test_a_game_that_crashed_after_the_end_finds_its_record_again_and_makes_no_second_file(club):
    host, guest = club.playing()
    await club.resign(host)
    assert club.join(token=guest.ticket.slip.token).record == guest.record and len(saves.listing()) == 2


async def test_a_match_too_long_to_record_still_ends(club, monkeypatch):
    monkeypatch.setattr(archive, "MAX_FILE", 10)
    host, guest = club.playing()
    await club.resign(host)
    assert (guest.roster.stage, list(guest.notices)) == (Stage.OVER, ["The match was too long to be recorded."])


async def test_a_second_match_owes_nothing_to_the_first(club):
    worlds = len(esper.list_worlds())
    host, guest = club.deployed()
    await club.resign(host)
    club.ask(host, Reopen())
    assert guest.following is None and len(esper.list_worlds()) == worlds
    club.start(host, guest)
    club.order(guest, DEPLOY)
    club.restart(host, guest)
    await club.resign(host)
    assert [seat for seat, _command in Reader(guest.record).commands()] == [1, 0]


def test_a_token_gets_its_seat_back_and_ends_its_older_connection(club):
    host, guest = club.deployed()
    again = club.join(name="Another name", token=guest.ticket.slip.token)
    assert (again.me.name, again.following.view, guest.status) == ("Guest", club.match.view(1), Status.OUT)
    club.order(host, a_move(club, 0))
    assert not club.order(again, a_move(club, 1)) and host.following.view.round == 2


def test_the_name_of_an_absent_player_gets_no_seat(club):
    _host, guest = club.deployed()
    club.drop(guest)
    club.wait(limits.DAY)
    assert club.join(name="Guest").following.seat == REFEREE


async def test_a_bot_stands_in_for_an_abandoned_seat_and_gives_it_back(club):
    host, guest = club.deployed()
    refusals = [club.ask(host, StandIn(1, "easy"))]
    club.drop(guest)
    club.wait(limits.ABANDONED - 1)
    refusals.append(club.ask(host, StandIn(1, "easy")))
    club.wait(1)
    assert all([*refusals, club.ask(host, StandIn(1, "genius")), host.roster.people[1].abandoned])
    assert not club.ask(host, StandIn(1, "easy"))
    club.restart(host)
    club.order(host, a_move(club, 0))
    await club.settle()
    assert (host.following.view.round, host.roster.people[1].stand_in) == (2, "easy")
    club.order(host, a_move(club, 0))
    await asyncio.sleep(0)  # the bot is thinking
    club.call(guest)
    await club.settle()
    assert (guest.following.view.to_move, host.roster.people[1].stand_in) == ((1,), "")


async def test_a_player_can_hand_an_absent_hosts_seat_to_a_bot_until_the_host_is_back(club):
    host, guest = club.deployed()
    club.drop(host)
    assert club.ask(guest, StandIn(0, "easy")) == "Only the host can do that."
    club.wait(limits.ABANDONED)
    assert not club.ask(guest, StandIn(0, "easy"))
    await club.settle()
    club.call(host)
    assert host.is_host and not guest.is_host and host.following.view.to_move == (1,)


async def test_a_bots_own_seat_is_played_by_the_server(club):
    host, _fan = club.playing("frontline", ("normal", HUMAN))
    await club.settle()
    assert host.following.view.to_move == (1,) and club.room.matches.table.recorder.memories.keys() == {0}


@pytest.mark.parametrize("mode", ["frontline", "blast"])
async def test_a_match_that_everyone_has_left_is_put_away_whole(club, mode):
    worlds, (host, guest) = esper.list_worlds(), club.playing(mode)
    club.room.matches.table.beat() if mode == "blast" else club.order(host, frontline.EndTurn())
    club.drop(host), club.drop(guest)
    state = encode(club.match.snapshot())
    club.wait(limits.ABANDONED)
    await club.settle()
    assert esper.list_worlds() == worlds and len(asyncio.all_tasks()) == 1
    club.call(guest)
    assert encode(club.match.snapshot()) == state and guest.following.view == club.match.view(1)


async def test_the_servers_clock_ends_a_game_that_a_player_sits_on(club):
    host, guest = club.deployed(rules=(("army", "barrage"), ("clock", "5")))
    for _second in range(4 * limits.MINUTE):
        club.wait(1)
    assert not guest.following.view.outcome and club.join().line.call.heard(protocol.Begun)[0].spent == 240_000
    for _second in range(2 * limits.MINUTE):
        club.wait(1)
    await club.settle()
    assert host.following.view.outcome.winners == (1,) and host.record
