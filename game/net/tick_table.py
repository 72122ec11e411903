"""A match in real time. The server keeps the clock, and each order waits for the tick that it names."""

import asyncio
from collections import deque
from functools import cached_property
from time import monotonic
from typing import Any

from components.match import REFEREE, Tick
from game.net.peer import Peer
from game.net.protocol import Order
from game.net.table import Table
from game.records.format import Entry

LEAD_IN = 1.5  # seconds in which the clients open their scenes
BEHIND = 0.25  # seconds that the clock makes up after a stall
AHEAD = 30  # ticks that an order may wait, and so the most that may be waiting
STORED = 60  # ticks from one save to the next


class TickTable(Table):
    _clock: asyncio.Task[None] | None = None
    _bots: asyncio.Task[None] | None = None
    _saved = 0, 0

    @cached_property
    def _waiting(self) -> dict[Peer, deque[tuple[int, int, Any]]]:
        """Each order's tick, number and command."""
        return {}

    @property
    def _tick(self) -> int:
        tick: int = self.match.view(REFEREE).tick
        return tick

    def _take(self, peer: Peer, seat: int, order: Order, command: Any) -> None:
        due = min(order.tick, self._tick + AHEAD)
        self._waiting.setdefault(peer, deque(maxlen=AHEAD)).append((due, order.number, command))
        if self.match.outcome:
            self._take_orders()

    def detach(self, peer: Peer) -> None:
        """A mech must not run on with nobody at its keys."""
        seat = self._audiences.get(peer, REFEREE)
        super().detach(peer)
        self._waiting.pop(peer, None)
        if seat >= 0 and not self.match.outcome:
            self._step(seat, self._online.let_go)

    def _keep(self, entry: Entry) -> None:
        """Not every tick, which would cost more than playing it. A killed server goes back less than `STORED`."""
        if (moment := (self.match.round, self._tick // STORED)) != self._saved or self.match.outcome:
            self._saved = moment
            self.save()

    def wake(self) -> None:
        if self._audiences and not self.match.outcome:
            self._clock = self._clock or self._services.run(self._keep_time())

    async def _keep_time(self) -> None:
        assert self._mode.pace
        pace, due = self._mode.pace, monotonic() + LEAD_IN
        for seat in sorted({*self.match.to_move} - self._levels.keys()):  # a match that was read back holds old keys
            self._step(seat, self._online.let_go)
        while True:
            if self._levels and not self._bots and self._tick % pace.thought == 0:  # they answer before the next tick
                self._bots = self._services.run(self._play_bots())
            await asyncio.sleep(due - monotonic())
            if self.match.outcome or not self._audiences:
                break
            due = max(due + 1 / pace.rate, monotonic() - BEHIND)
            self.beat()
        self._clock = None

    def beat(self) -> None:
        """One tick."""
        self._take_orders()
        self._step(REFEREE, Tick())

    def _take_orders(self) -> None:
        """One a tick from each seat, so that a tap is not lost when its press and its release come together."""
        for peer, orders in self._waiting.items():
            if orders and (orders[0][0] <= self._tick or self.match.outcome):
                _due, number, command = orders.popleft()
                self._obey(peer, self._audiences[peer], number, command, self._tick)

    async def _play_bots(self) -> None:
        for seat, command, memory in await self._consult(list(self._levels)):
            self._step(seat, command, memory)
        self._bots = None
