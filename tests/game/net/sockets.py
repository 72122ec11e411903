"""Servers and clients on real loopback sockets."""

import asyncio
import secrets
from contextlib import asynccontextmanager

from msgspec.msgpack import decode, encode
from websockets.asyncio.client import connect
from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed

from game.net.guest import Guest
from game.net.invitation import Invitation
from game.net.protocol import VERSION, Hello, News
from game.net.server import listening
from game.net.tickets import ticket_for
from tests.game.net.club import DEPLOY, offer

CODE = "abcdefghij234567klmn"
PATIENCE = 30  # seconds, after which a test is taken to hang


async def until(fact, *guests):
    async with asyncio.timeout(PATIENCE):
        while True:
            for guest in guests:
                guest.poll()
            if found := fact():
                return found
            await asyncio.sleep(0.005)


def dial(invitation, **how):
    return connect(str(invitation), proxy=None, **{"ping_interval": None, "close_timeout": 0.1} | how)


def hello(**changes):
    return encode(Hello(**{"version": VERSION, "token": secrets.token_hex(20), "name": "Raw"} | changes))


async def hear(connection, kind):
    async with asyncio.timeout(PATIENCE):
        while not isinstance(news := decode(await connection.recv(), type=News), kind):
            pass
    return news


async def farewell(connection):
    """The close code and reason."""
    try:
        await hear(connection, ())
    except ConnectionClosed as closed:
        return closed.rcvd.code, closed.rcvd.reason


class Venue:
    """A server in this process."""

    def __init__(self, house, port):
        self.house, self.key, self.guests = house, Invitation("127.0.0.1", port, house.key), []
        self.room = self.key._replace(path=house.open_fixed(offer()))

    def join(self, invitation=None, watch=False):
        self.guests.append(guest := Guest(ticket_for(invitation or self.room, watch), "Guest"))
        return guest

    async def until(self, fact):
        return await until(fact, *self.guests)


@asynccontextmanager
async def venue():
    async with listening("127.0.0.1", 0) as (house, port):
        here = Venue(house, port)
        try:
            yield here
        finally:
            await asyncio.gather(*(asyncio.to_thread(guest.close) for guest in here.guests))


@asynccontextmanager
async def undisturbed():
    """A server with a match, whose players must play on afterwards, on the connections that they began with."""
    async with venue() as here:
        players = here.join(), here.join()
        await here.until(lambda: all(player.following for player in players))
        yield here
        for player in players:
            player.order(DEPLOY)
        await here.until(lambda: all(player.following.view.round for player in players))
        assert [player.reason for player in players] == ["", ""]


@asynccontextmanager
async def guest_of(behaviour, **how):
    """Of a mock server."""

    async def attend(connection):
        await connection.recv()
        await behaviour(connection)
        await connection.wait_closed()

    async with serve(attend, "127.0.0.1", 0, close_timeout=0.1, **how) as server:
        guest = Guest(ticket_for(Invitation("127.0.0.1", server.sockets[0].getsockname()[1], CODE)), "Guest")
        yield guest
        guest.close()
