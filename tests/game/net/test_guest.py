"""The client on a real socket, with servers that go away, misbehave or are not there."""

import socket
from http import HTTPStatus

import pytest
from msgspec.msgpack import encode

from components.errors import UserError
from game.net import limits, protocol
from game.net.guest import Guest, Status
from game.net.invitation import Invitation, new_code, read_invitation
from game.net.line import NONSENSE
from game.net.tickets import spare_ticket, ticket_for
from game.records import saves
from tests.game.net.sockets import CODE, guest_of, until, venue


async def break_the_framing(connection):
    connection.transport.write(b"\xff" * 20)


@pytest.mark.parametrize(
    "behaviour",
    [
        lambda it: it.send("text"),
        lambda it: it.send(b"\x91" * 100_000),
        lambda it: it.send(bytes(5 * limits.MB)),
        lambda it: it.send(encode(protocol.Done(1))),
        lambda it: it.send(encode(protocol.Welcome(1, "../\x1b"))),
        break_the_framing,
    ],
    ids=["text", "nested", "too large", "out of turn", "a bad code", "not a frame"],
)
async def test_a_server_that_talks_nonsense_is_left_with_a_reason(monkeypatch, behaviour):
    monkeypatch.setattr(limits, "SERVERS_MESSAGE", limits.MB)
    async with guest_of(behaviour) as guest:
        await until(lambda: guest.status is Status.OUT, guest)
    assert guest.reason == NONSENSE and not spare_ticket()


async def test_a_servers_words_stay_plain_text_and_its_bad_record_is_not_kept():
    async def talk(connection):
        for news in (protocol.Said("\x1b[2J", 0, "a\nb"), protocol.Notice("\x07"), protocol.Recorded(1, b"PK\3\4")):
            await connection.send(encode(news))
        await connection.close(protocol.FINAL, "\x1b]0;title\x07")

    async with guest_of(talk) as guest:
        await until(lambda: guest.status is Status.OUT, guest)
    assert (list(guest.chat), guest.notices[0], guest.reason) == ([protocol.Said("?[2J", 0, "a b")], "?", "?]0;title?")
    assert "cut short" in guest.notices[1] and not saves.listing()


async def test_a_redirect_is_not_followed(monkeypatch):
    monkeypatch.setattr("game.net.guest.FIRST_PATIENCE", 0)
    paths = []

    def redirect(connection, request):
        paths.append(request.path)
        response = connection.respond(HTTPStatus.FOUND, "")
        response.headers["Location"] = "/elsewhere"
        return response

    async with guest_of(None, process_request=redirect) as guest:
        await until(lambda: guest.status is Status.OUT, guest)
    assert (set(paths), guest.reason) == ({f"/{CODE}"}, "The server does not answer.")


async def test_a_server_that_is_not_there_is_given_up_on_and_leaves_no_ticket(monkeypatch):
    monkeypatch.setattr("game.net.guest.FIRST_PATIENCE", 0.1)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        guest = Guest(ticket_for(Invitation(*closed.getsockname(), new_code())), "Guest")
        await until(lambda: guest.status is Status.OUT, guest)
    assert guest.reason == "The server does not answer." and not spare_ticket()


async def test_two_games_in_one_home_keep_their_own_seats_through_a_cut_and_a_relaunch():
    async with venue() as here:
        first, second = here.join(), here.join()
        await here.until(lambda: first.following and second.following)
        seats = [first.me.seat, second.me.seat]
        for peer in list(here.house.rooms[here.room.path].lounge.present):
            peer._connection.transport.abort()
        await here.until(lambda: all(it.reason and it.status is Status.IN for it in (first, second)))
        first.close()
        again, third = here.join(), here.join()
        await here.until(lambda: again.following and third.following)
        assert [again.me.seat, second.me.seat, third.me.seat] == [*seats, None] and second.status is Status.IN


@pytest.mark.parametrize(
    ("pasted", "read"),
    [
        (f'Join us:\r\n "WS://Example.ORG:7447/{CODE.upper()}".', ("example.org", 7447, CODE, False)),
        (f"\ufeffwss://example.org/new-{CODE}", ("example.org", 443, f"new-{CODE}", True)),
        (f"ws://[::1]:9/{CODE}", ("::1", 9, CODE, False)),
    ],
)
def test_an_invitation_is_read_as_people_paste_it(pasted, read):
    assert read_invitation(pasted) == read == read_invitation(str(Invitation(*read)))


@pytest.mark.parametrize("pasted", ["", f"ws://h:9/{CODE[1:]}", f"ws://h:9/{CODE}a", f"ws://h:99999/{CODE}", CODE])
def test_part_of_an_invitation_is_refused(pasted):
    with pytest.raises(UserError, match="not a whole invitation"):
        read_invitation(pasted)
