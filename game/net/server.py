"""The server. Whatever one connection does wrong ends that connection, with a reason, and no other."""

import asyncio
import logging
import socket
import ssl
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from typing import NamedTuple

from msgspec.msgpack import Decoder, decode
from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed

from components.errors import UserError
from components.language import N_, _
from game.net import limits
from game.net.caller import CLOSING, Socket
from game.net.chores import do_chores
from game.net.house import FAULT, House, log
from game.net.protocol import MALFORMED, TOO_LARGE, TRY_AGAIN, VERSION, Configure, Greeting, Hello, Request
from game.net.store import store_for
from game.net.thinkers import Thinkers

_requests = Decoder(Request)


async def _attend(house: House, connection: ServerConnection) -> None:
    assert isinstance(connection, Socket) and connection.request
    caller, connection.may_send_maps = connection.caller, house.may_send_maps
    try:
        if connection.crowding():
            caller.close(N_("The server has too many connections."), TRY_AGAIN)
            return
        first = await asyncio.wait_for(connection.recv(decode=False), limits.GREETING)
        if decode(first, type=Greeting).version != VERSION:
            caller.close(N_("The server runs another version of the game. Both need the same one."))
            return
        house.arrive(caller, connection.request.path.removeprefix("/"), decode(first, type=Hello))
        while not caller.closing:
            request = _requests.decode(message := await connection.recv(decode=False))
            if len(message) > limits.MESSAGE and not isinstance(request, Configure):
                caller.close(TOO_LARGE)
            elif not caller.closing:
                house.hear(caller, request)
                await asyncio.sleep(0)  # or a burst from one client would keep the others waiting
    except TimeoutError:
        caller.close(N_("Your game did not say hello."), TRY_AGAIN)
    except ValueError, RecursionError:
        caller.close(MALFORMED)
    except ConnectionClosed:
        pass
    except Exception:
        log.exception(_(FAULT))
        caller.close(FAULT)
    finally:
        house.depart(caller)
        if caller.closing:
            await caller.closing


class Listening(NamedTuple):
    house: House
    port: int


def _listener(address: str, port: int) -> socket.socket:
    family, both = socket.AF_INET6 if ":" in address else socket.AF_INET, address == "::"
    try:
        listener = socket.create_server((address, port), family=family, dualstack_ipv6=both)
    except (OSError, ValueError, TypeError) as error:
        message = _("Cannot listen on {address}, port {port}: {error}")
        cause = (error.strerror or "").partition(" (while")[0] if isinstance(error, OSError) else error
        raise UserError(message.format(address=address, port=port, error=cause)) from error
    # asyncio does this only for sockets of its own making. Without it, a second small message waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


@asynccontextmanager
async def listening(
    address: str, port: int, tls: ssl.SSLContext | None = None, hosted: bool = False
) -> AsyncIterator[Listening]:
    """A `hosted` server is a player's own: it takes knocks, and leaves no file unless a room is left open."""
    with (
        _listener(address, port) as listener,
        closing(store_for(listener.getsockname()[1], lasting=bool(port) and not hosted)) as store,
    ):
        house = House(store, thinkers := Thinkers(), takes_knocks=hosted)
        server = await serve(
            lambda connection: _attend(house, connection),
            sock=listener,
            ssl=tls,
            origins=[None],  # no web page may connect
            compression=None,
            server_header=None,
            open_timeout=limits.GREETING,
            ping_interval=limits.SILENCE / 4,
            ping_timeout=limits.SILENCE,
            close_timeout=CLOSING,
            max_size=limits.MESSAGE,
            max_queue=4,
            write_limit=2 * limits.SERVERS_MESSAGE,  # or the ping would wait for ever behind what is unread
            backlog=limits.CONNECTIONS,
            create_connection=Socket,
            logger=logging.Logger("websockets", logging.CRITICAL),  # what strangers send stays off the terminal
        )
        chores = asyncio.create_task(do_chores(house, store))
        try:
            yield Listening(house, listener.getsockname()[1])
        finally:
            chores.cancel()
            house.close()
            store.close()  # before the port is free, since the next server there will want it
            await asyncio.sleep(0)  # so that the rooms' own reasons go first
            server.close()
            await thinkers.close()
            with suppress(TimeoutError):
                await asyncio.wait_for(server.wait_closed(), 2 * CLOSING)
