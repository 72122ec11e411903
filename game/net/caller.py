"""One client's socket, as the server holds it: counted, rationed, and never waited for."""

import asyncio
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from ipaddress import ip_address
from typing import ClassVar

from websockets.asyncio.server import ServerConnection, broadcast
from websockets.frames import Frame
from websockets.protocol import Event

from components.language import N_
from game.net import limits
from game.net.protocol import FINAL, TRY_AGAIN

CLOSING = 2  # seconds for a client to take the reason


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


class Socket(ServerConnection):
    """It counts from the moment that it connects, so that those who never finish a handshake are limited too."""

    open_from: ClassVar[Counter[str]] = Counter()  # by address
    may_send_maps: Callable[[Caller], bool] | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.caller, self._allowance = Caller(self), limits.Allowance(limits.RATE, limits.BURST)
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

    def data_received(self, data: bytes) -> None:
        """A guest may have become the host since its last message."""
        host = self.may_send_maps and self.may_send_maps(self.caller)
        self.protocol.max_message_size = limits.HOSTS_MESSAGE if host else limits.MESSAGE
        super().data_received(data)

    def process_event(self, event: Event) -> None:
        """Pings and fragments are rationed too."""
        if isinstance(event, Frame) and self._allowance.spend(limits.cost_of(event.data)):
            self.caller.close(N_("Your game sent too many messages."))
        super().process_event(event)
