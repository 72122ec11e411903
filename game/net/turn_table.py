"""A match in turns. Each order is carried out as it comes, and stored before it is answered."""

import asyncio
from time import monotonic
from typing import Any

from msgspec.msgpack import encode

from components.errors import Refusal
from game.net import limits
from game.net.peer import Peer
from game.net.protocol import Done, Order
from game.net.table import Table
from game.records.format import Entry

STALL = 5  # seconds; the clock is read every second, so in a longer gap the server was stopped or nobody was here


class TurnTable(Table):
    _bots: asyncio.Task[None] | None = None
    _read = 0.0  # when the clock last was

    def _take(self, peer: Peer, seat: int, order: Order, command: Any) -> None:
        if command == self._online.resign and seat not in self.match.to_move and not self.match.outcome:
            self._services.ledger.resign(seat)
            self._done[seat] = order.number
            peer.send(encode(Done(order.number)))
        else:
            self._obey(peer, seat, order.number, self._timed(seat, command))
        self.wake()

    def _keep(self, entry: Entry) -> None:
        self._services.ledger.add(self.recorder, self.first_person, self._done, entry)
        self._millis()

    def _millis(self) -> int:
        turn, before, self._read = (self.match.round, self.match.to_move), self._read, monotonic()
        gap, ledger = self._read - before, self._services.ledger
        ledger.spent = turn, (ledger.spent[1] + gap * (gap < STALL) if ledger.spent[0] == turn else 0)
        return round(1000 * min(ledger.spent[1], limits.IDLE_MATCH))

    def _timed(self, seat: int, command: Any) -> Any:
        return self._online.timed(self.match.briefing, self.match.view(seat), command, self._millis())

    def _concede(self) -> None:
        """The rules take a resignation only in the seat's turn, so one that was given sooner has waited for it."""
        while due := self._services.ledger.resigning.intersection(self.match.to_move):
            self._step(min(due), self._online.resign)

    def wake(self) -> None:
        self._concede()
        for seat in self.match.to_move if self._audiences else ():
            if seat in self._levels:
                self._bots = self._bots or self._services.run(self._play_bots())
            elif seat in self.match.to_move and (too_late := self._timed(seat, None)):
                self._step(seat, too_late)
            elif self._online.timed(self.match.briefing, self.match.view(seat), None, 1000 * limits.IDLE_MATCH):
                self._services.ledger.keep_spent()  # a clock is running, and a restart must not wind it back

    async def _play_bots(self) -> None:
        while self._audiences and (due := [seat for seat in self.match.to_move if seat in self._levels][:1]):
            asked = self.match.view(due[0])
            for seat, command, memory in await self._consult(due):
                try:
                    self._step(seat, command, memory)
                except Refusal:
                    if self.match.view(seat) == asked:  # and not overtaken by someone who moves at the same time
                        raise
            self._concede()
        self._bots = None
