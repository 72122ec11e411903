"""A room's matches, one after another: started, put away and read back, and at last packed as a record."""

import asyncio
import secrets
from collections.abc import Callable, Coroutine
from typing import Any

from msgspec.msgpack import decode

from components.errors import UserError
from game.match import Match
from game.modes import find_mode
from game.net.kit import online_kit
from game.net.ledger import Ledger
from game.net.members import Register
from game.net.protocol import Configure, Stage
from game.net.store import Store
from game.net.table import Services, Table
from game.net.thinkers import Thinkers
from game.net.tick_table import TickTable
from game.net.turn_table import TurnTable
from game.records.archive import packed
from game.records.format import Record
from game.records.kit import kit_of
from game.records.recorder import Recorder

PROPOSAL = "proposal"  # a part in the store


class Matches:
    def __init__(
        self,
        code: str,
        register: Register,
        store: Store,
        thinkers: Thinkers,
        fail: Callable[[BaseException], None],
        finish: Callable[[bytes], None],
    ) -> None:
        self._code, self._register, self._store, self._thinkers = code, register, store, thinkers
        self._fail, self._finish = fail, finish
        self.table: Table | None = None  # while anyone is here for a match
        self._tasks: set[asyncio.Task[None]] = set()

    def start(self) -> None:
        register, mode = self._register, find_mode(self._register.mode)
        proposal = decode(self._store.read(self._code, PROPOSAL)[0], type=Configure)
        seed = secrets.randbits(63)  # the dice owe nothing to the map's seed
        match = Match(mode.rules, decode(proposal.setup, type=online_kit(mode).setup), seed)
        register.stage, register.matches = Stage.PLAYING, register.matches + 1
        self._lay(match, Recorder(mode, register.options, seed, match), {}, Ledger(self._store, self._code)).save()

    def resume(self) -> Table:
        """From its stored state. The story so far was made here, so nobody is kept waiting while it is checked."""
        record, done = (ledger := Ledger(self._store, self._code)).load()
        header, kit = record.header, kit_of(mode := find_mode(record.header.mode))
        briefing, state = decode(record.briefing, type=kit.briefing), decode(record.state, type=kit.state)
        match = Match(kit.resume, briefing, state, resumed=True)
        table = self._lay(match, Recorder(mode, header.options, header.seed, match, record), done, ledger)
        if match.outcome and self._register.stage is Stage.PLAYING:
            self._end()
        return table

    def _lay(self, match: Match, recorder: Recorder, done: dict[int, int], ledger: Ledger) -> Table:
        real_time = recorder.mode.pace is not None
        services = Services(ledger, self._thinkers.for_room(self._code, real_time), self._run, self._end)
        self.table = (TickTable if real_time else TurnTable)(self._register.matches, match, recorder, done, services)
        return self.table

    def _end(self) -> None:
        assert self.table
        self._run(self._pack(self.table.recorder.record(self.table.first_person, illustrated=False)))

    async def _pack(self, record: Record) -> None:
        try:
            file = await asyncio.to_thread(packed, record)
        except UserError:  # it is too large for any game to open
            file = b""
        self._finish(file)

    def _run(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        def done(task: asyncio.Task[None]) -> None:
            self._tasks.discard(task)
            if not task.cancelled() and (error := task.exception()):
                self._fail(error)

        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(done)
        return task

    def put_away(self) -> None:
        """Out of memory, until someone comes."""
        if self.table:
            self.table.save()
            self.close()

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        if self.table:
            self.table.match.close()
        self.table = None
