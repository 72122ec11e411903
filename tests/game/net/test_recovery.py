"""Kills, cuts, a failing disk and bugs lose no acknowledged order, and apply none twice."""

import asyncio
import os
import sqlite3
from itertools import count

import pytest

from components.blast.commands import Controls
from components.errors import UserError
from components.ranks.commands import Guess, Resign
from components.ranks.pieces import Rank
from game.match import Match
from game.modes import HUMAN
from game.net import house, limits
from game.net.guest import Status
from game.net.protocol import Begun, Done, Stage
from game.net.store import Store, store_for
from game.net.tick_table import STORED
from game.records.format import CHAPTER
from game.records.reader import Reader
from tests.game.net.club import DEPLOY, Club, Minds, offer


def note(guest):
    """An order that is legal again and again, so that only the record would show it twice."""
    return Guess(next(it.handle for it in guest.following.view.pieces if it.seat != guest.following.seat), Rank.SPY)


class Friends:
    """Two who play a very short game in the server's room, and call back whenever they are cut off."""

    def __init__(self, club):
        self.club, self.code, self.guests, self.given = club, club.house.open_fixed(offer()), [], ([], [])

    async def play(self, interrupted=lambda: False):
        for _pass in range(30):
            for place in (0, 1):
                self._act(place)
                await self.club.settle()
                if interrupted():
                    return
            if all(guest.record for guest in self.guests) and not self.club.room.register.owed:
                return
        raise AssertionError("the game is stuck")

    def _act(self, place):
        if place == len(self.guests):
            self.guests.append(self.club.join(self.code))
        elif not (guest := self.guests[place]).line.call:
            assert guest.status is not Status.OUT
            self.club.call(guest)
        elif (following := guest.following) and not following.pending:
            given = self.given[following.seat]
            may_resign = following.seat == 0 and self.given[1][1:] and not self.guests[1 - place].following.pending
            if not given or (following.view.round and len(given) < 2 + bool(may_resign)):
                given.append(DEPLOY if not given else note(guest) if len(given) == 1 else Resign())
                guest.order(given[-1])
                self.club.stir()

    def check(self):
        for guest in self.guests:
            (reader := Reader(guest.record)).check_all()
            assert tuple([it for giver, it in reader.commands() if giver == seat] for seat in (0, 1)) == self.given
        assert [len(given) for given in self.given] == [3, 2]


class Fuse:
    """It blows before the server's nth write or message. From then on nothing leaves the server or reaches its disk."""

    def __init__(self, club, length):
        self._club, self._left, self.remains, write = club, length, None, club.store.write
        club.on_send, club.store.write = self._burn, lambda *what, **how: (self._burn(), write(*what, **how))

    def _burn(self):
        self._left -= 1
        if self._left == 0:
            self.remains = self._club.remains()
        if self.remains:
            for guest in self._club.guests:
                if guest.line.call:
                    guest.line.call.close("Killed.", 1006)


async def test_a_kill_before_any_write_or_message_from_the_first_hello_to_the_record_loses_nothing(home, monkeypatch):
    for length in count(1):
        friends = Friends(club := Club(home / str(length), monkeypatch))
        fuse = Fuse(club, length)
        await friends.play(interrupted=lambda fuse=fuse: fuse.remains)
        if not fuse.remains:
            break
        club.on_send = lambda: None
        club.kill(fuse.remains)
        await friends.play()
        friends.check()
        club.store.close()
    assert length > 35


async def test_a_disk_that_fails_at_any_write_loses_nothing_and_shuts_nobody_out(home, monkeypatch):
    for first in count():
        friends = Friends(club := Club(home / str(first), monkeypatch))
        writes, write = count(), club.store.write

        def failing(*what, first=first, writes=writes, write=write, **how):
            if first <= next(writes) < first + 3:
                raise sqlite3.OperationalError("database or disk is full")
            write(*what, **how)

        club.store.write = failing
        await friends.play()
        friends.check()
        club.store.close()
        if next(writes) <= first:
            break
    assert first > 10


async def test_a_disk_that_is_really_full_acknowledges_nothing_more_and_says_so_in_a_few_lines(club, caplog):
    host, guest = club.deployed()
    club.store._db.execute("PRAGMA max_page_count = 1")
    for _order in range(CHAPTER):
        if host.status is Status.IN:
            club.order(host, note(host))
    assert host.reason == guest.reason == house.NO_DISK and host.status is Status.CUT_OFF
    (unanswered,) = host.following.pending
    for _attempt in range(10):
        club.call(host)
    assert len(caplog.records) <= 3 and "Traceback" not in caplog.text and "full" in caplog.text
    club.restart(host)
    await club.resign(host)
    assert [seat for seat, _command in Reader(host.record).commands()].count(0) == unanswered + 1


@pytest.mark.parametrize("lost", ["the order", "its answer"])
async def test_an_order_is_carried_out_once_whichever_way_a_cut_falls(club, lost):
    host, _guest = club.deployed()
    number = host.order(note(host))
    if lost == "its answer":
        club.house.hear(host.line.call, host.following.pending[number])
    club.cut(host)
    host.order(Resign())  # while it is cut off
    club.call(host)
    await club.settle()
    assert [command for _seat, command in Reader(host.record).commands()] == [DEPLOY, DEPLOY, note(host), Resign()]


def test_an_order_that_is_sent_again_is_only_answered_again(club):
    host, _guest = club.deployed()
    order = host.following.pending[host.order(note(host))]
    club.ask(host, order)
    assert host.line.call.heard(Done)[-2:] == [Done(2)] * 2 and club.room.matches.table.recorder.commands == 3


async def test_kills_on_each_side_of_a_chapters_end_leave_a_whole_record(club):
    host, _guest = club.deployed()
    for commands in range(3, 2 * CHAPTER + 3):
        club.order(host, note(host))
        if commands % CHAPTER in (CHAPTER - 1, 0, 1):
            club.restart(host)
    await club.resign(host)
    (reader := Reader(host.record)).check_all()
    assert reader.header.commands == 2 * CHAPTER + 3


async def test_a_stopping_server_keeps_a_real_time_match_to_the_tick_and_tells_nobody_that_the_room_is_gone(club):
    host, guest = club.playing("blast")
    club.drop(guest)
    for _tick in range(7):
        club.room.matches.table.beat()
    club.house.close()
    club.call(guest)
    assert {(it.status, it.reason) for it in (host, guest)} == {(Status.CUT_OFF, house.STOPPED)}
    club.restart(guest)
    assert guest.following.view.tick == 7


async def test_a_killed_server_loses_less_than_a_second_of_a_real_time_match(club):
    host, guest = club.playing("blast")
    for _tick in range(5 * STORED - 1):
        club.room.matches.table.beat()
    club.restart(host, guest)
    assert guest.following.view.tick == 4 * STORED


async def test_a_restart_does_not_wind_a_players_clock_back(club):
    host, guest = club.deployed(rules=(("army", "barrage"), ("clock", "5")))
    for _second in range(100):
        club.wait(1)
    club.restart(host, guest)
    assert guest.line.call.heard(Begun)[-1].spent == 100_000


async def test_after_a_restart_an_absent_players_mech_stands_still(club):
    host, guest = club.playing("blast")
    table = club.room.matches.table
    table.match.step(host.following.seat, Controls(heading=1))
    table.beat()
    table.save()
    club.restart(guest)
    await asyncio.sleep(0)
    assert set(club.room.matches.table.match.snapshot().controls) == {Controls()}


def test_a_bug_shuts_out_only_whoever_met_it_and_undoes_what_it_left_half_done(club, monkeypatch):
    host, guest = club.playing()
    other, step = club.join(club.house.key), Match.step
    with monkeypatch.context() as patch:
        patch.setattr(Match, "step", lambda *what: step(*what) / 0)
        club.order(guest, DEPLOY)
    assert [it.status for it in (guest, host, other)] == [Status.OUT, Status.CUT_OFF, Status.IN]
    club.call(host)
    assert guest.reason == house.FAULT and guest.ticket.is_valid and host.following.view.to_move == (0, 1)


async def test_a_bot_that_keeps_failing_does_not_keep_its_players_calling_back(club, monkeypatch):
    monkeypatch.setattr(Minds, "ask", lambda *_what: asyncio.sleep(0, []))
    host, _fan = club.playing("ranks", (HUMAN, "easy"))
    await club.settle()
    assert host.status is Status.CUT_OFF
    club.call(host)
    await club.settle()
    assert (host.status, host.reason, club.room.register.stage) == (Status.OUT, house.FAULT, Stage.PLAYING)


def test_a_room_that_cannot_be_read_is_left_alone_and_the_others_go_on(club):
    host, _guest = club.playing()
    club.store.write("spoilt", {"register": b"\xc1"})
    club.restart(host)
    assert host.status is Status.IN and "spoilt" in club.store.rooms()


def test_a_flush_moves_what_was_written_into_the_file_and_keeps_the_log_short(home):
    store = Store(path := home / "rooms.sqlite3")
    for number in range(20):
        store.write("room", {"part": (data := bytes([number]) * 100_000)})
        store.flush()
    assert data[:4000] in path.read_bytes() and (home / "rooms.sqlite3-wal").stat().st_size < 3 * len(data)
    store.close()


def test_two_servers_do_not_share_a_store_and_a_damaged_one_is_named(home):
    first = Store(home / "one.sqlite3")
    with pytest.raises(UserError, match="another server"):
        Store(home / "one.sqlite3")
    first.close()
    (home / "two.sqlite3").write_text("Not a database, and long enough for SQLite to say so.")
    with pytest.raises(UserError, match=r"two\.sqlite3: file is not a database"):
        Store(home / "two.sqlite3")


def test_the_store_of_a_chance_port_goes_when_it_is_empty_or_long_forgotten(home):
    for port, lasting, room in ((1, False, ""), (2, True, ""), (3, False, "old"), (4, False, "new")):
        (store := store_for(port, lasting)).write(room, {"part": b""})
        store.close()
    running = store_for(5, False)
    for path in (home / "server").glob("rooms-[235].*"):
        os.utime(path, (then := path.stat().st_mtime - limits.FORGOTTEN - 1, then))
    store_for(6, False).close()
    assert {path.stem for path in (home / "server").iterdir()} == {"rooms-2", "rooms-4", "rooms-5"}
    running.close()
