"""A client's connection. A thread keeps it up, so that nobody who uses it ever waits on the network."""

import asyncio
import logging
import ssl
from contextlib import suppress
from queue import SimpleQueue
from random import uniform
from threading import Thread
from time import monotonic
from typing import NamedTuple

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, InvalidHandshake, InvalidURI
from websockets.frames import CloseCode

from components.language import N_
from game.net import limits
from game.net.invitation import Invitation
from game.net.protocol import FINAL, TOO_LARGE, TRY_AGAIN

FIRST_WAIT, LONGEST_WAIT = 0.05, 2  # seconds between tries
UNHEARD = 50_000  # messages that may pile up, about a quarter of an hour in real time
LOST = N_("The connection was lost.")
NONSENSE = N_("The server sent something that makes no sense.")


class Down(NamedTuple):
    reason: str  # untranslated
    final: bool


class Heard(NamedTuple):
    message: bytes
    connection: int  # counted from 1
    at: float  # on `monotonic`


def _down(closed: ConnectionClosed) -> Down:
    """Only the game's own close codes come with words for a player."""
    told, said = closed.rcvd, None if closed.rcvd_then_sent else closed.sent
    if said and said.code in (CloseCode.PROTOCOL_ERROR, CloseCode.MESSAGE_TOO_BIG):
        return Down(NONSENSE, final=True)
    if told and told.code == CloseCode.MESSAGE_TOO_BIG:
        return Down(TOO_LARGE, final=True)
    if told and told.code in (FINAL, TRY_AGAIN):
        return Down(told.reason or LOST, final=told.code == FINAL)
    return Down(LOST, final=False)


class _Direct(connect):
    def process_redirect(self, exc: Exception) -> Exception:
        """The token is for this server alone."""
        return exc


class Line:
    def __init__(self, invitation: Invitation, hello: bytes, trust: str) -> None:
        """`trust` is the server's certificate as PEM. Without one, the machine's own authorities are believed."""
        self.news: SimpleQueue[Heard | Down] = SimpleQueue()
        self.latency = 0.0  # seconds for the latest round trip
        self._invitation, self._hello, self._trust = invitation, hello, trust
        self._outbox: asyncio.Queue[tuple[bytes, int] | None] = asyncio.Queue()
        self._loop, self._connections, self._closed = asyncio.new_event_loop(), 0, False
        self._task = self._loop.create_task(self._keep_up())
        self._thread = Thread(target=self._run, name="network", daemon=True)
        self._thread.start()

    def send(self, message: bytes, connection: int) -> None:
        """It is dropped if that connection has gone, so that nothing overtakes what its sender will send again."""
        with suppress(RuntimeError):  # the loop has ended
            self._loop.call_soon_threadsafe(self._outbox.put_nowait, (message, connection))

    def close(self, patience: float = 0.3) -> None:
        """What has been sent gets a moment to leave."""
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(self._outbox.put_nowait, None)
            self._thread.join(patience)
            self._loop.call_soon_threadsafe(self._task.cancel)

    def _run(self) -> None:
        with suppress(asyncio.CancelledError), asyncio.Runner(loop_factory=lambda: self._loop):
            self._loop.run_until_complete(self._task)

    async def _keep_up(self) -> None:
        wait = FIRST_WAIT
        while True:
            begun, down = monotonic(), await self._try()
            if down is None:
                return
            self.news.put(down)
            if down.final:
                return
            was_up = monotonic() - begun > LONGEST_WAIT or down.reason == LOST
            wait = FIRST_WAIT if was_up else min(2 * wait, LONGEST_WAIT)
            await asyncio.sleep(uniform(wait / 2, wait))

    async def _try(self) -> Down | None:
        """One connection, to its end. None if this side ended it."""
        try:
            async with _Direct(
                str(self._invitation),
                ssl=ssl.create_default_context(cadata=self._trust or None) if self._invitation.secure else None,
                proxy=None,
                compression=None,
                user_agent_header=None,
                open_timeout=5,
                ping_interval=1,
                ping_timeout=limits.SILENCE / 2,
                close_timeout=0.2,
                max_size=limits.SERVERS_MESSAGE,
                logger=logging.Logger("websockets", logging.CRITICAL),
            ) as connection:
                self._connections += 1
                await connection.send(self._hello)
                return await self._converse(connection)
        except ConnectionClosed as closed:
            return _down(closed)
        except ssl.SSLCertVerificationError:
            return Down(N_("The server's certificate is not trusted."), final=True)
        except OSError, EOFError, InvalidHandshake:
            return Down(N_("The server does not answer."), final=False)
        except InvalidURI, ValueError:
            return Down(N_("That address cannot be used."), final=True)

    async def _converse(self, connection: ClientConnection) -> Down | None:
        speaking = asyncio.create_task(self._speak(connection))
        try:
            while self.news.qsize() < UNHEARD:
                self.news.put(Heard(await connection.recv(decode=False), self._connections, monotonic()))
                self.latency = connection.latency
            return Down(N_("The server sent too many messages."), final=True)
        except ConnectionClosed:
            if self._closed:
                return None
            raise
        finally:
            speaking.cancel()

    async def _speak(self, connection: ClientConnection) -> None:
        """It keeps well within the server's rate, which even a quick bot could otherwise pass."""
        allowance = limits.Allowance(limits.RATE * 0.9, limits.BURST / 8)
        with suppress(ConnectionClosed):
            while item := await self._outbox.get():
                if item[1] == self._connections:
                    if wait := allowance.spend(limits.cost_of(item[0])):
                        await asyncio.sleep(wait)
                    await connection.send(item[0])
            self._closed = True
            await connection.close()
