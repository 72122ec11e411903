"""A match in turns. Each order is carried out as it comes, and stored before it is answered."""

import asyncio
from time import monotonic
from typing import Any

from components.errors import Refusal
from game.net import limits
from game.net.peer import Peer
from game.net.protocol import Order
from game.net.table import Table
from game.records.format import Entry


class TurnTable(Table):
    _bots: asyncio.Task[None] | None = None
    _turn: tuple[object, float] = None, 0  # which, and when it began

    def _take(self, peer: Peer, seat: int, order: Order, command: Any) -> None:
        self._obey(peer, seat, order.number, self._timed(seat, command))
        self.wake()

    def _keep(self, entry: Entry) -> None:
        self._services.ledger.add(self.recorder, self.first_person, self._done, entry)
        self._millis()

    def _millis(self) -> int:
        turn = self.match.round, self.match.to_move
        self._turn = self._turn if self._turn[0] == turn else (turn, monotonic())
        return round(1000 * min(monotonic() - self._turn[1], limits.IDLE_MATCH))

    def _timed(self, seat: int, command: Any) -> Any:
        return self._online.timed(self.match.briefing, self.match.view(seat), command, self._millis())

    def wake(self) -> None:
        for seat in self.match.to_move if self._audiences else ():
            if seat in self._levels:
                self._bots = self._bots or self._services.run(self._play_bots())
            elif seat in self.match.to_move and (too_late := self._timed(seat, None)):
                self._step(seat, too_late)

    async def _play_bots(self) -> None:
        while self._audiences and (due := [seat for seat in self.match.to_move if seat in self._levels][:1]):
            asked = self.match.view(due[0])
            for seat, command, memory in await self._consult(due):
                try:
                    self._step(seat, command, memory)
                except Refusal:
                    if self.match.view(seat) == asked:  # and not overtaken by someone who moves at the same time
                        raise
        self._bots = None
