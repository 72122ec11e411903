"""Matches played by the game's own client while its connections are cut and its server is killed."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from random import Random
from typing import Any

from components.frontline import commands as frontline
from components.match import Options
from components.ranks import commands as ranks
from game.modes import HUMAN, Bot, find_mode
from game.net.guest import Guest, Status
from game.net.invitation import Invitation
from game.net.plans import proposal
from game.net.protocol import Ready, Start
from game.net.tickets import ticket_for
from game.records.reader import Reader
from tools.server_trials.process import Server

RESIGN = {"frontline": frontline.Resign(), "ranks": ranks.Resign()}
POLL, PATIENCE = 0.002, 60  # seconds


@dataclass
class Findings:
    cuts: int = 0
    kills: int = 0
    in_flight: int = 0  # orders that were unanswered at a cut or a kill
    matches: int = 0
    orders: int = 0
    wrong_records: int = 0  # which did not hold exactly the orders given, once each and in order


class Relay:
    """It stands between the clients and the server, so that a connection can be cut from outside."""

    def __init__(self, port: int) -> None:
        self._port = port
        self.open: list[tuple[asyncio.StreamWriter, asyncio.StreamWriter]] = []

    async def carry(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        async def pour(source: asyncio.StreamReader, sink: asyncio.StreamWriter) -> None:
            with suppress(OSError):
                while (data := await source.read(65536)) and not sink.is_closing():
                    sink.write(data)
            sink.close()

        with suppress(OSError, asyncio.CancelledError):
            back, onward = await asyncio.open_connection("127.0.0.1", self._port)
            self.open.append(pair := (writer, onward))
            await asyncio.gather(pour(reader, onward), pour(back, writer))
            self.open.remove(pair)
        writer.close()


class Player:
    def __init__(self, invitation: Invitation, length: int) -> None:
        self.guest, self._length = Guest(ticket_for(invitation), "Player"), length
        self.given: list[Any] = []
        self._bot: Bot | None = None

    def act(self) -> None:
        guest = self.guest
        guest.poll()
        if guest.status is Status.OUT:
            raise RuntimeError(guest.reason)
        if following := guest.following:
            mode, _options, briefing = following.fixture
            self._bot = self._bot or mode.seat_bot("random", briefing, following.seat, following.seat)
            following.updates.clear()
            if following.seat in following.view.to_move and not following.pending:
                tired = len(self.given) >= self._length
                self.given.append(RESIGN[mode.name] if tired else self._bot.decide(following.view))
                guest.order(self.given[-1])
        elif guest.me and guest.roster and guest.fixture:
            everyone = len(guest.roster.people) == 2 and all(it.ready and it.present for it in guest.roster.people)
            if not guest.me.ready or (everyone and guest.is_host):
                guest.send(Start() if everyone else Ready(True))


async def _match(key: Invitation, mode_name: str, length: int, playing: list[Player], findings: Findings) -> None:
    mode, options = find_mode(mode_name), Options((HUMAN, HUMAN))
    host = Player(key, length)
    while not (host.guest.fixture and host.guest.invitation):
        host.guest.send(proposal(mode, options, mode.prepare(options)))
        await asyncio.sleep(0.05)
        host.guest.poll()
    players = [host, Player(host.guest.invitation, length)]
    playing += players
    try:
        while not all(player.guest.record for player in players):
            for player in players:
                player.act()
            await asyncio.sleep(POLL)
    finally:
        for player in players:
            playing.remove(player)
            await asyncio.to_thread(player.guest.leave)
    findings.matches += 1
    findings.orders += sum(len(player.given) for player in players)
    findings.wrong_records += sum(not _is_true(player, players) for player in players)


def _is_true(keeper: Player, players: Sequence[Player]) -> bool:
    assert keeper.guest.record
    (reader := Reader(keeper.guest.record)).check_all()
    given = {player.guest.following.seat: player.given for player in players if player.guest.following}
    commands = reader.commands()
    return given == {seat: [command for giver, command in commands if giver == seat] for seat in (0, 1)}


async def ordeal(server: Server, cuts: int, kills: int, length: int) -> Findings:
    """A match of each mode at once, and then another. A player resigns after `length` orders."""
    findings, playing, random = Findings(), list[Player](), Random(1)
    relay = Relay(server.invitation.port)

    async def strike() -> None:
        for kill in random.sample([True] * kills + [False] * cuts, kills + cuts):
            async with asyncio.timeout(PATIENCE):
                while not (relay.open and playing and all(it.guest.status is Status.IN for it in playing)):
                    await asyncio.sleep(POLL)
            await asyncio.sleep(random.uniform(0, 0.1))
            findings.in_flight += sum(len(it.guest.following.pending) for it in playing if it.guest.following)
            if kill:
                await asyncio.to_thread(server.kill_and_restart)
                findings.kills += 1
            else:
                while not (live := [pair for pair in relay.open if not any(end.is_closing() for end in pair)]):
                    await asyncio.sleep(POLL)
                for end in random.choice(live):
                    end.transport.abort()
                findings.cuts += 1
                await asyncio.sleep(0.02)

    async def play(key: Invitation, mode_name: str) -> None:
        for number in count():
            if number and striking.done():
                return
            await asyncio.wait_for(_match(key, mode_name, length, playing, findings), 10 * PATIENCE)

    async with await asyncio.start_server(relay.carry, "127.0.0.1", 0) as front:
        key, striking = (
            server.invitation._replace(port=front.sockets[0].getsockname()[1]),
            asyncio.create_task(strike()),
        )
        await asyncio.gather(striking, *(play(key, mode_name) for mode_name in RESIGN))
    return findings
