"""Whatever one connection does wrong ends that one, with a reason, and disturbs nobody else."""

import asyncio
import socket
from contextlib import AsyncExitStack
from random import Random
from types import SimpleNamespace

import pytest
from msgspec import Raw
from msgspec.msgpack import encode
from msgspec.structs import replace
from websockets.exceptions import InvalidStatus
from websockets.frames import CloseCode

from game.net import limits, protocol
from game.net.caller import Socket
from game.net.guest import Status
from game.net.protocol import FINAL, MALFORMED, TOO_LARGE, TRY_AGAIN, Order, Plan, Ready, Roster, Say, Welcome
from tests.game.net.club import offer
from tests.game.net.sockets import dial, farewell, hear, hello, undisturbed, until, venue

NESTED = b"\x91" * 10_000 + b"\x00"
NONSENSE = [
    *(b"", "text", '["Say", "text"]', b"\xc1", b"\xdd\xff\xff\xff\xff", NESTED),
    *(encode(["Shutdown"]), encode(["Sit", 4]), encode(Say("x" * (limits.CHAT + 1))), encode(Ready(True)) + b"\x00"),
    *(b"\x92\xa3Say\xa2\xff\xfe", encode(Welcome(1)), *(Random(seed).randbytes(seed) for seed in range(2, 20))),
]


async def test_nonsense_before_or_after_hello():
    async with undisturbed() as here:
        for message in NONSENSE:
            for greeting in ([], [hello()]):
                async with dial(here.key if greeting else here.room) as connection:
                    for each in (*greeting, message):
                        await connection.send(each)
                    assert await farewell(connection) == (FINAL, MALFORMED), message


async def test_the_game_shows_why_it_was_cut_off_and_does_not_call_back(monkeypatch):
    async with undisturbed() as here:
        spoilers = {
            MALFORMED: [b"\xc1"],
            TOO_LARGE: [bytes(limits.MESSAGE + 1)],
            "Your game sent too many messages.": [encode(Ready(True))] * (limits.BURST + 20 * limits.RATE),
        }
        for reason, messages in spoilers.items():
            with monkeypatch.context() as patch:
                patch.setattr("game.net.line.limits", SimpleNamespace(**vars(limits) | {"RATE": 10**9}))
                guest = here.join(watch=True)
                await here.until(lambda guest=guest: guest.following)
            for message in messages:
                guest.line.send(message, 1)
            await here.until(lambda guest=guest: guest.status is Status.OUT)
            assert guest.reason == reason


async def test_another_version_is_told_so_whatever_its_hello_holds_and_keeps_its_ticket(monkeypatch):
    async with undisturbed() as here:
        async with dial(here.room) as connection:
            await connection.send(encode(["Hello", protocol.VERSION + 1, {"all": "new"}]))
            assert "another version" in (await farewell(connection))[1]
        guest = here.join(watch=True)
        await here.until(lambda: guest.following)
        await asyncio.to_thread(guest.close)
        monkeypatch.setattr(protocol, "VERSION", protocol.VERSION + 1)
        guest = here.join(watch=True)
        await here.until(lambda: guest.status is Status.OUT)
        assert "another version" in guest.reason and guest.ticket.is_valid


async def test_only_a_host_may_send_more_and_only_a_plan_even_one_who_has_just_become_host():
    large = encode(offer("frontline", map="100x100"))
    assert limits.MESSAGE < len(large) < limits.HOSTS_MESSAGE
    async with undisturbed() as here, AsyncExitStack() as stack:

        async def enter(invitation):
            await (connection := await stack.enter_async_context(dial(invitation))).send(hello())
            return connection, await hear(connection, Welcome)

        host, welcome = await enter(here.key)
        (heir, _), (last, _), (guest, _) = [await enter(here.key._replace(path=welcome.code)) for _guest in range(3)]
        await guest.send(large)
        assert (await farewell(guest))[0] == CloseCode.MESSAGE_TOO_BIG
        await host.send(encode(protocol.Leave()))
        while (await hear(heir, Roster)).host != 2:
            pass
        await heir.send(large)
        assert len((await hear(last, Plan)).briefing) > limits.MESSAGE
        await heir.send(encode(Order(1, Raw(large))))
        assert await farewell(heir) == (FINAL, TOO_LARGE)
        other, _ = await enter(here.key)
        await other.send(encode(replace(offer(), setup=Raw(encode(bytes(limits.HOSTS_MESSAGE))))))
        assert (await farewell(other))[0] == CloseCode.MESSAGE_TOO_BIG


async def test_a_flood_of_pings_counts_as_messages():
    async with undisturbed() as here, dial(here.room) as connection:
        for _ping in range(limits.BURST + 20 * limits.RATE):
            connection.protocol.send_ping(b"")
        connection.send_data()
        assert await farewell(connection) == (FINAL, "Your game sent too many messages.")


def peer_of(here, name):
    rooms = here.house.rooms.values()
    return next((peer for room in rooms for peer, it in room.lounge.present.items() if it.name == name), None)


async def test_a_client_that_stops_reading_is_cut_off_and_learns_why_if_it_reads_on():
    async with undisturbed() as here, dial(here.room, max_size=None) as connection:
        await connection.send(hello())
        peer = await here.until(lambda: peer_of(here, "Raw"))
        connection.transport.pause_reading()
        while not peer.closing:
            peer.send(encode(protocol.Recorded(1, bytes(100_000))))
        assert limits.UNREAD < peer._connection.transport.get_write_buffer_size() < limits.UNREAD + 300_000
        connection.transport.resume_reading()
        assert await farewell(connection) == (TRY_AGAIN, "Your game stopped reading what the server sent.")


async def test_a_client_that_answers_no_ping_is_dropped_even_with_much_unread(monkeypatch):
    monkeypatch.setattr(limits, "SILENCE", 0.4)
    monkeypatch.setattr("game.net.server.CLOSING", 0.1)
    async with venue() as here, dial(here.room) as connection:
        connection.transport.pause_reading()
        await connection.send(hello())
        peer = await until(lambda: peer_of(here, "Raw"))
        while peer._connection.transport.get_write_buffer_size() < limits.UNREAD / 2:
            peer.send(bytes(100_000))
        await until(lambda: not peer_of(here, "Raw"))
        assert not peer.closing and not Socket.open_from


async def test_silence_before_hello_or_before_the_handshake_ends_the_connection(monkeypatch):
    monkeypatch.setattr(limits, "GREETING", 0.5)
    async with venue() as here, dial(here.room) as connection:
        reader, writer = await asyncio.open_connection(*here.room[:2])
        assert await farewell(connection) == (TRY_AGAIN, "Your game did not say hello.")
        assert await asyncio.wait_for(reader.read(), 30) == b""
        writer.close()


@pytest.mark.parametrize("limit", ["CONNECTIONS", "FROM_ONE_ADDRESS"])
async def test_a_connection_too_many_is_told_so_and_a_crowd_is_dropped(monkeypatch, limit):
    async with undisturbed() as here:
        monkeypatch.setattr(limits, limit, 2)
        monkeypatch.setattr("game.net.caller.ip_address", lambda _it: SimpleNamespace(is_loopback=limit[0] == "C"))
        async with dial(here.room) as connection:
            assert await farewell(connection) == (TRY_AGAIN, "The server has too many connections.")
        await here.until(lambda: Socket.open_from.total() == 2)
        *crowd, (last, _writer) = [await asyncio.open_connection(*here.room[:2]) for _ in range(limits.TURNED_AWAY + 1)]
        assert await asyncio.wait_for(last.read(), 5) == b"" and not any(reader.at_eof() for reader, _ in crowd)
        for _reader, writer in crowd:
            writer.close()


async def test_a_web_page_or_a_browser_gets_nowhere():
    async with undisturbed() as here:
        with pytest.raises(InvalidStatus, match="403"):
            await dial(here.room, origin="https://example.org")
        reader, writer = await asyncio.open_connection(*here.room[:2])
        writer.write(b"GET /../rooms.sqlite3 HTTP/1.1\r\nHost: x\r\n\r\n")
        assert (await reader.read()).startswith(b"HTTP/1.1 426")
        writer.close()


async def test_small_messages_are_not_held_back_and_no_task_or_file_outlasts_the_server(home):
    async with venue() as here:
        guest = here.join()
        own = (await here.until(lambda: peer_of(here, "Guest")))._connection.transport.get_extra_info("socket")
        assert own.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
        here.house.dissolve(here.house.rooms[here.room.path], protocol.HOST_LEFT)
        await here.until(lambda: guest.status is Status.OUT)
    assert len(asyncio.all_tasks()) == 1 and [path for path in home.rglob("*") if path.is_file()] == []
