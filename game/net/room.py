"""A room: from its lobby, through a match, to the record. It knows connections only as `Peer`s."""

import asyncio
import secrets
from collections.abc import Callable, Coroutine
from time import time
from typing import Any

from msgspec.msgpack import decode, encode

from components.errors import Refusal
from components.language import N_
from components.match import REFEREE
from game.match import Match
from game.modes import find_mode
from game.net import limits, protocol
from game.net.ledger import MATCH, Ledger
from game.net.lounge import Lounge
from game.net.members import Member, Register
from game.net.peer import Peer
from game.net.plans import checked
from game.net.protocol import Configure, Hello, Notice, Recorded, Request, Stage, Welcome
from game.net.store import Store
from game.net.table import PUBLIC, Services, Table
from game.net.thinkers import Thinkers
from game.net.tick_table import TickTable
from game.net.turn_table import TurnTable
from game.records.archive import packed
from game.records.recorder import Recorder

IDLE = {Stage.LOBBY: limits.IDLE_LOBBY, Stage.PLAYING: limits.IDLE_MATCH, Stage.OVER: limits.IDLE_AFTER}


def stored_register(store: Store, code: str) -> Register:
    """Nobody is here, whoever was when it was stored."""
    register = decode(store.read(code, "register")[0], type=Register)
    for member in register.members:
        member.away_since = time()
    return register


class Room:
    """Every change is stored before it is told, so after any fault the room can be read back as its people know it."""

    def __init__(
        self,
        code: str,
        register: Register,
        store: Store,
        thinkers: Thinkers,
        fail: Callable[["Room", BaseException], None],
    ) -> None:
        self.code, self.register, self.lounge = code, register, Lounge(register)
        self._store, self._thinkers, self._fail = store, thinkers, fail
        self._table: Table | None = None  # read back when someone first comes
        self._tasks: set[asyncio.Task[None]] = set()
        self._stored = b""

    def arrive(self, peer: Peer, hello: Hello, invited: bool) -> None:
        """Without the room's code, a stranger knocks. Raises `Refusal` to turn the peer away."""
        member = self.lounge.known(hello)
        if member or invited:
            self._welcome(peer, member or self.register.newcomer(hello))
        else:
            self.lounge.knock(peer, hello)
        self._settle()

    def _welcome(self, peer: Peer, member: Member) -> None:
        if stale := self.lounge.peer_of(member):
            self._part(stale)
            stale.close(N_("You have joined again from somewhere else."))
        self.lounge.enter(peer, member)
        register = self.register
        register.touched = time()
        peer.send(encode(Welcome(member.number, *((self.code, register.door) if member is register.host else ()))))
        for message in (*self._store.read(self.code, "plan"), *self.lounge.chat):
            peer.send(message)
        if register.stage is not Stage.LOBBY and not self._table:
            self._resume()
        for record in self._store.read(self.code, "record") if member.owed_record else ():
            self._run(self._later(peer, record))

    async def _later(self, peer: Peer, message: bytes) -> None:
        """After the roster and the match's last view."""
        peer.send(message)

    def depart(self, peer: Peer) -> None:
        self._part(peer)
        self._settle()

    def _part(self, peer: Peer) -> None:
        self.lounge.exit(peer)
        if self._table:
            self._table.detach(peer)

    def hear(self, peer: Peer, request: Request) -> None:
        if not (member := self.lounge.present.get(peer)):
            return
        self.register.touched = time()
        try:
            if isinstance(request, protocol.Order) and self._table:
                self._table.order(peer, request)
                return
            if isinstance(request, protocol.Hosts) and member is not self.register.host:
                raise Refusal(N_("Only the host can do that."))
            self._act(peer, member, request)
        except Refusal as refusal:
            peer.send(encode(Notice(str(refusal))))
        self._settle()

    def _act(self, peer: Peer, member: Member, request: Request) -> None:
        register = self.register
        match request, register.stage:
            case protocol.Say(words), _:
                self.lounge.say(peer, words)
            case protocol.Reveal(on), _:
                member.reveals = on
            case protocol.Kept(), _:
                member.owed_record = False
            case protocol.Leave(), _:
                self._dismiss(member, N_("You have left the room."))
            case protocol.Admit(number, welcome), _:
                self._admit(number, welcome)
            case protocol.Sit(seat), Stage.LOBBY:
                register.sit(member, seat)
            case protocol.Ready(on), Stage.LOBBY:
                member.ready = on
            case Configure() as proposal, Stage.LOBBY if not register.fixed:
                self.configure(proposal)
            case protocol.Start(), Stage.LOBBY:
                self._start()
            case protocol.StandIn(seat, level), Stage.PLAYING:
                absent = [it for it in register.players if it.seat == seat and it.away_for(limits.ABANDONED)]
                if not (absent and level in find_mode(register.mode).bots):
                    raise Refusal(N_("A bot can take only a seat that has been abandoned."))
                absent[0].stand_in = level
            case protocol.Reopen(), Stage.OVER if not (register.fixed or self._tasks):
                self._reopen()
            case _:
                raise Refusal(N_("That cannot be done just now."))

    def configure(self, proposal: Configure) -> None:
        _setup, plan = checked(proposal)
        register, message = self.register, encode(plan)
        register.mode, register.options = plan.mode, plan.options
        for member in register.members:
            member.ready = False
        register.fill_seats()
        self._store.write(self.code, {"proposal": encode(proposal), "plan": message, "register": encode(register)})
        self.lounge.tell_all(message)

    def _admit(self, number: int, welcome: bool) -> None:
        if caller := self.lounge.answer_door(number):
            try:
                if not welcome:
                    raise Refusal(N_("The host did not let you in."))
                self._welcome(*caller)
            except Refusal as refusal:
                caller[0].close(str(refusal))
        for member in () if welcome else self.register.members[:]:
            playing = member.seat is not None and self.register.stage is Stage.PLAYING
            if member.number == number and member is not self.register.host and not playing:
                self._dismiss(member, protocol.SENT_AWAY)

    def _dismiss(self, member: Member, reason: str) -> None:
        if peer := self.lounge.peer_of(member):
            self._part(peer)
            peer.close(reason)
        member.secret = b""

    def _start(self) -> None:
        register = self.register
        if reason := register.why_not_start():
            raise Refusal(reason)
        setup, _plan = checked(decode(self._store.read(self.code, "proposal")[0], type=Configure))
        mode, seed = find_mode(register.mode), secrets.randbits(63)  # the dice owe nothing to the map's seed
        match = Match(mode.rules, setup, seed)
        register.stage, register.matches = Stage.PLAYING, register.matches + 1
        self._store.write(self.code, {}, dropping=MATCH)
        self._lay_table(match, Recorder(mode, register.options, seed, match), {}, Ledger(self._store, self.code)).save()

    def _resume(self) -> None:
        saved, done = (ledger := Ledger(self._store, self.code)).load()
        match, header = saved.resume(), saved.header
        self._lay_table(match, Recorder(saved.mode, header.options, header.seed, match, saved.record), done, ledger)
        if match.outcome and self.register.stage is Stage.PLAYING:
            self._run(self._finish())

    def _lay_table(self, match: Match, recorder: Recorder, done: dict[int, int], ledger: Ledger) -> Table:
        real_time = recorder.mode.pace is not None
        services = Services(ledger, self._thinkers.for_room(self.code, real_time), self._run, self._end)
        self._table = (TickTable if real_time else TurnTable)(self.register.matches, match, recorder, done, services)
        return self._table

    def _end(self) -> None:
        self._run(self._finish())

    async def _finish(self) -> None:
        assert self._table
        record, register = self._table.recorder.record(self._table.first_person, illustrated=False), self.register
        message = encode(Recorded(register.matches, await asyncio.to_thread(packed, record)))
        register.stage = Stage.OVER
        for member in register.members:
            member.owed_record = True
        self._store.write(self.code, {"record": message, "register": encode(register)})
        self._settle()
        self.lounge.tell_all(message)

    def _reopen(self) -> None:
        self._clear_table()
        self.register.stage = Stage.LOBBY
        for member in self.register.members:
            member.ready, member.stand_in = False, ""

    def _settle(self) -> None:
        """After any change: tidy the register, store it, and tell everyone what follows from it."""
        register = self.register
        register.members = [member for member in register.members if self._keeps_place(member)]
        register.fill_seats()
        if register.fixed and register.stage is Stage.LOBBY and not register.why_not_start():
            self._start()
        if (stored := encode(register)) != self._stored:
            self._store.write(self.code, {"register": stored})
            self._stored = stored
        self.lounge.tell_rosters()
        if table := self._table:
            for member in register.players:
                assert member.seat is not None
                table.stand_in(member.seat, member.stand_in)
            for peer, member in self.lounge.present.items():
                table.attach(peer, member.seat if member.seat is not None else REFEREE if register.revealed else PUBLIC)

    def _keeps_place(self, member: Member) -> bool:
        register = self.register
        if member.seat is not None and register.stage is not Stage.LOBBY:
            return True
        return not member.away_for(limits.LOBBY_SEAT) or (member is register.host and not register.fixed)

    def tend(self) -> bool:
        """Call it every second. Returns whether the room should stay open."""
        register = self.register
        for peer in self.lounge.overdue():
            self.lounge.exit(peer)
            peer.close(N_("The host did not answer."))
        if self.lounge.present and len(self.lounge.present) < len(register.members):
            self._settle()
        self.lounge.tell_rosters()
        if self._table:
            self._table.wake()
        awaited = register.host or (register.fixed and register.stage is Stage.LOBBY)
        return bool(awaited) and time() - register.touched < IDLE[register.stage]

    def _run(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        def done(task: asyncio.Task[None]) -> None:
            self._tasks.discard(task)
            if not task.cancelled() and (error := task.exception()):
                self._fail(self, error)

        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(done)
        return task

    def _clear_table(self) -> None:
        for task in self._tasks:
            task.cancel()
        if self._table:
            self._table.match.close()
        self._table = None

    def close(self, reason: str, code: int) -> None:
        """What is stored of it stays."""
        self._clear_table()
        self.lounge.close(reason, code)
