"""The server's sockets. Whatever one connection does wrong ends that connection, with a reason, and no other."""

import asyncio
import logging
import socket
import ssl
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from ipaddress import ip_address
from typing import ClassVar, NamedTuple

from msgspec.msgpack import Decoder, decode
from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed

from components.errors import UserError
from components.language import N_, _
from game.net import limits
from game.net.house import House
from game.net.protocol import FINAL, MALFORMED, TRY_AGAIN, VERSION, Greeting, Hello, Request
from game.net.store import Store
from game.net.thinkers import Thinkers
from resources.settings import home

CLOSING = 2  # seconds for a client to take the reason
_requests = Decoder(Request)


class Socket(ServerConnection):
    """It counts from the moment that it connects, so that those who never finish a handshake are limited too."""

    open_from: ClassVar[Counter[str]] = Counter()  # by address
    _address = ""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._address = (transport.get_extra_info("peername") or ("0.0.0.0",))[0]
        self.open_from[self._address] += 1
        if self.crowding() > limits.TURNED_AWAY:
            self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        Socket.open_from -= Counter([self._address])

    def crowding(self) -> int:
        """By how many connections the server, or this address, is over its limit."""
        own = 0 if ip_address(self._address).is_loopback else self.open_from[self._address]
        return max(0, self.open_from.total() - limits.CONNECTIONS, own - limits.FROM_ONE_ADDRESS)


class Caller:
    """A `Peer`. It writes without waiting, so that a slow reader holds nobody up."""

    def __init__(self, connection: ServerConnection) -> None:
        self._connection, self._largest = connection, 0
        self.closing: asyncio.Task[None] | None = None

    def send(self, message: bytes) -> None:
        self._largest = max(self._largest, len(message))
        if self._connection.transport.get_write_buffer_size() > limits.UNREAD + self._largest:
            self.close(N_("Your game stopped reading what the server sent."), TRY_AGAIN)
        if not self.closing:
            broadcast([self._connection], message)

    def close(self, reason: str, code: int = FINAL) -> None:
        self.closing = self.closing or asyncio.create_task(self._close(reason, code))

    async def _close(self, reason: str, code: int) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._connection.close(code, reason), CLOSING)
        self._connection.transport.abort()


async def _attend(house: House, connection: ServerConnection) -> None:
    assert isinstance(connection, Socket) and connection.request
    caller, allowance = Caller(connection), limits.Allowance(limits.RATE, limits.BURST)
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
            connection.protocol.max_message_size = limits.HOSTS_MESSAGE if house.is_host(caller) else limits.MESSAGE
            message = await connection.recv(decode=False)
            if allowance.spend(limits.cost_of(message)):
                caller.close(N_("Your game sent too many messages."))
            elif not caller.closing:
                house.hear(caller, _requests.decode(message))
                await asyncio.sleep(0)  # or a burst from one client would keep the others waiting
    except TimeoutError:
        caller.close(N_("Your game did not say hello."), TRY_AGAIN)
    except (ValueError, RecursionError):
        caller.close(MALFORMED)
    except ConnectionClosed:
        pass
    finally:
        house.depart(caller)
        if caller.closing:
            await caller.closing


class Listening(NamedTuple):
    house: House
    port: int


@asynccontextmanager
async def listening(
    address: str, port: int, tls: ssl.SSLContext | None = None, hosted: bool = False
) -> AsyncIterator[Listening]:
    """The rooms are stored by port, since that is where their people will look for them.

    A `hosted` server is a player's own: it takes knocks, and leaves no file unless a room is left open.
    """
    try:
        listener = socket.create_server((address, port), family=socket.AF_INET6 if ":" in address else socket.AF_INET)
    except (OSError, ValueError, TypeError) as error:
        message = _("Cannot listen on {address}, port {port}: {error}")
        cause = (error.strerror or "").partition(" (while")[0] if isinstance(error, OSError) else error
        raise UserError(message.format(address=address, port=port, error=cause)) from error
    with listener:
        chosen = listener.getsockname()[1]
        store, thinkers = Store(home() / "server" / f"rooms-{chosen}.sqlite3"), Thinkers()
        house = House(store, thinkers, takes_knocks=hosted)
        quiet = logging.Logger("websockets", logging.CRITICAL)  # what strangers send is no business of the terminal's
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
            backlog=limits.CONNECTIONS,
            create_connection=Socket,
            logger=quiet,
        )
        tending = asyncio.create_task(_tend(house))
        try:
            yield Listening(house, chosen)
        finally:
            tending.cancel()
            house.close()
            await asyncio.sleep(0)  # so that the rooms' own reasons go first
            server.close()
            with suppress(TimeoutError):
                await asyncio.wait_for(server.wait_closed(), 2 * CLOSING)
            await thinkers.close()
            store.close(keep_empty=bool(port) and not hosted)


async def _tend(house: House) -> None:
    while True:
        await asyncio.sleep(1)
        house.tend()
