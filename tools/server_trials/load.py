"""Many matches at once. Clients give the commands of games that bots played beforehand, and unpack no view."""

import asyncio
import secrets
from collections import deque
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from random import Random
from time import perf_counter
from typing import Any, NamedTuple

from msgspec import Raw
from msgspec.msgpack import Decoder, encode
from msgspec.structs import replace
from websockets.asyncio.client import ClientConnection, connect

from components.match import REFEREE, Options
from game.autoplay import bots_commands
from game.match import Match
from game.modes import HUMAN, Pace, find_mode
from game.net import protocol
from game.net.invitation import Invitation
from game.net.plans import proposal
from tools.server_trials.process import DICE

LEAD = 20  # ticks by which a real-time order is sent ahead, so that it takes effect when it did in the script
_news = Decoder(protocol.News)


class Script(NamedTuple):
    proposal: protocol.Configure
    orders: list[tuple[int, Raw, int]]  # seat, command and tick
    pace: Pace | None


def script_of(mode_name: str, options: Options) -> Script:
    """In real time, as with a player's keys, a command that repeats the last is left out."""
    mode, orders = find_mode(mode_name), []
    match = Match(mode.rules, setup := mode.prepare(options), DICE)
    bots = [mode.seat_bot(level, match.briefing, seat, options.seed + seat) for seat, level in enumerate(options.seats)]
    held: dict[int, Any] = {}
    for seat, command, _seconds in bots_commands(mode, match, bots):
        if seat != REFEREE:
            if mode.pace and held.get(seat) == command:
                continue
            held[seat] = command
            orders.append((seat, Raw(encode(command)), match.view(seat).tick if mode.pace else 0))
        match.step(seat, command)
    match.close()
    return Script(proposal(mode, replace(options, seats=(HUMAN,) * len(options.seats)), setup), orders, mode.pace)


@dataclass
class Tally:
    latencies: list[float] = field(default_factory=list)  # seconds from sending an order to its answer
    gaps: list[float] = field(default_factory=list)  # seconds from one tick to the next, at a match's first seat
    finished: int = 0  # matches


class Client:
    def __init__(self, connection: ClientConnection) -> None:
        self.connection, self.orders = connection, 0

    async def send(self, message: object) -> None:
        await self.connection.send(encode(message))

    async def order(self, command: Raw, tick: int = 0) -> None:
        self.orders += 1
        await self.send(protocol.Order(self.orders, command, tick))

    async def next(self) -> protocol.News:
        news: protocol.News = _news.decode(await self.connection.recv(decode=False))
        if isinstance(news, protocol.Notice):
            raise RuntimeError(news.reason)
        return news

    async def until[T](self, kind: type[T]) -> T:
        while not isinstance(news := await self.next(), kind):
            pass
        return news


@asynccontextmanager
async def _seated(key: Invitation, script: Script) -> AsyncIterator[list[Client]]:
    """A new room with its match begun. Afterwards all leave."""
    async with AsyncExitStack() as stack:
        clients, where = list[Client](), key
        for seat in range(len(script.proposal.options.seats)):
            call = connect(str(where), proxy=None, compression=None, ping_interval=1, max_queue=None, open_timeout=60)
            clients.append(client := Client(await stack.enter_async_context(call)))
            await client.send(protocol.Hello(protocol.VERSION, secrets.token_hex(20), f"Seat {seat}"))
            welcome = await client.until(protocol.Welcome)
            where = where._replace(path=welcome.code or where.path)
            await client.send(protocol.Ready(True) if seat else script.proposal)
            while not any(it.seat == seat and it.ready == bool(seat) for it in await _people(client)):
                pass
        await clients[0].send(protocol.Start())
        for client in clients:
            await client.until(protocol.Begun)
        yield clients
        for client in clients:
            await client.send(protocol.Leave())


async def _people(client: Client) -> tuple[protocol.Person, ...]:
    return (await client.until(protocol.Roster)).people


async def play_turns(
    key: Invitation, script: Script, tally: Tally, pause: float, random: Random, head_start: asyncio.Barrier | None
) -> None:
    """With a head start, it hurries to a random point in the match and waits there for the others."""
    hurried = random.randrange(len(script.orders)) if head_start else -1
    async with _seated(key, script) as clients:
        for number, (seat, command, _tick) in enumerate(script.orders):
            if head_start and number == hurried:
                await head_start.wait()
            if number >= hurried:
                await asyncio.sleep(pause * random.uniform(0 if number == hurried else 0.5, 1.5))
            begun = perf_counter()
            await clients[seat].order(command)
            if refusal := (await clients[seat].until(protocol.Done)).refusal:
                raise RuntimeError(refusal)
            tally.latencies.append(perf_counter() - begun)
        for client in clients:
            await client.until(protocol.Recorded)
    tally.finished += 1


async def play_in_real_time(key: Invitation, script: Script, tally: Tally) -> None:
    async def steer(seat: int, client: Client) -> None:
        orders, tick, last = deque(it for it in script.orders if it[0] == seat), 0, 0.0
        while not isinstance(news := await client.next(), protocol.Recorded):
            if isinstance(news, protocol.Stepped):  # one for each tick
                if seat == 0 and tick:
                    tally.gaps.append(perf_counter() - last)
                tick, last = tick + 1, perf_counter()
                while orders and orders[0][2] <= tick + LEAD:
                    await client.order(*orders.popleft()[1:])

    async with _seated(key, script) as clients:
        await asyncio.gather(*(steer(seat, client) for seat, client in enumerate(clients)))
    tally.finished += 1
