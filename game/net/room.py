"""A room: what each of its people may ask for, and what follows from it. It knows connections only as `Peer`s."""

from collections.abc import Callable
from time import time

from msgspec.msgpack import encode

from components.errors import Refusal
from components.language import N_
from components.match import REFEREE
from game.modes import find_mode
from game.net import limits, protocol
from game.net.lounge import Lounge
from game.net.matches import PROPOSAL, Matches
from game.net.members import Member, Register
from game.net.peer import Peer
from game.net.plans import checked
from game.net.protocol import Configure, Hello, Notice, Recorded, Request, Stage, Welcome
from game.net.store import Store
from game.net.table import PUBLIC
from game.net.thinkers import Thinkers

REGISTER, PLAN = "register", "plan"  # parts in the store


def _record_part(match: int) -> str:
    return f"record/{match:09}"


class Room:
    """Every change is stored before it is told, so after any fault the room can be read back as its people know it."""

    def __init__(
        self,
        code: str,
        register: Register,
        store: Store,
        thinkers: Thinkers,
        fail: Callable[[Room, BaseException], None],
    ) -> None:
        self.code, self.register, self.lounge, self._store = code, register, Lounge(register), store
        self.matches = Matches(code, register, store, thinkers, lambda error: fail(self, error), self._finish)
        self.stored = encode(register)  # as it was when all was last well

    def arrive(self, peer: Peer, hello: Hello, invited: bool) -> None:
        """Without the room's code, a stranger knocks. Raises `Refusal` to turn the peer away."""
        member = self.register.known(hello) or self.register.newcomer(hello)
        if stale := self.lounge.peer_of(member):
            self._part(stale)
            stale.close(N_("You have joined again from somewhere else."))
        if invited or member in self.register.members:
            self._welcome(peer, member, invited)
        else:
            self.lounge.knock(peer, member)
            self._settle()

    def _welcome(self, peer: Peer, member: Member, invited: bool) -> None:
        register = self.register
        self.lounge.enter(peer, member)
        register.touch()
        self._tidy()
        shown = (self.code, register.door) if invited and member is register.owner else ()
        for message in (encode(Welcome(member.number, *shown)), *self._store.read(self.code, PLAN), *self.lounge.chat):
            peer.send(message)
        self._tell()
        for match, seat in register.records_for(member).items():
            peer.send(encode(Recorded(match, self._store.read(self.code, _record_part(match))[0], seat)))

    def depart(self, peer: Peer) -> None:
        self._part(peer)
        self._settle()

    def _part(self, peer: Peer) -> None:
        self.lounge.exit(peer)
        if self.matches.table:
            self.matches.table.detach(peer)

    def hear(self, peer: Peer, request: Request) -> None:
        if not (member := self.lounge.present.get(peer)):
            return
        if self.register.touch():
            self._save()
        try:
            if isinstance(request, protocol.Order) and self.matches.table:
                self.matches.table.order(peer, request)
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
            case protocol.Kept(number), _:
                register.owed = [it for it in register.owed if (it.secret, it.match) != (member.secret, number)]
            case protocol.Leave(), _:
                self._dismiss(member, protocol.LEFT)
            case protocol.Admit(number, welcome), _:
                self._admit(number) if welcome else self._turn_away(number)
            case protocol.Sit(seat), Stage.LOBBY:
                register.sit(member, seat)
            case protocol.Ready(on), Stage.LOBBY:
                member.ready = on
            case Configure() as proposal, Stage.LOBBY if not register.fixed:
                self.configure(proposal)
            case protocol.Start(), Stage.LOBBY:
                if reason := register.why_not_start():
                    raise Refusal(reason)
                self.matches.start()
            case protocol.StandIn(seat, level), Stage.PLAYING:
                absent = [it for it in register.players if it.seat == seat and it.away_for(limits.ABANDONED)]
                if not (absent and level in find_mode(register.mode).bots):
                    raise Refusal(N_("A bot can take only a seat that has been abandoned."))
                absent[0].stand_in = level
            case protocol.Reopen(), Stage.OVER if not register.fixed:
                self.matches.close()
                register.reopen()
            case _:
                raise Refusal(N_("That cannot be done just now."))

    def configure(self, proposal: Configure) -> None:
        sound, plan = checked(proposal)
        self.register.replan(plan)
        self._save({PROPOSAL: encode(sound), PLAN: (message := encode(plan))})
        self.lounge.tell_all(message)

    def _admit(self, number: int) -> None:
        if caller := self.lounge.answer_door(number):
            try:
                self._welcome(*caller, invited=False)
            except Refusal as refusal:
                caller[0].close(str(refusal))

    def _turn_away(self, number: int) -> None:
        register = self.register
        if caller := self.lounge.answer_door(number):
            caller[0].close(protocol.NOT_ADMITTED)
        for member in register.members:
            playing = member.seat is not None and register.stage is Stage.PLAYING
            if member.number == number and not (playing or member in (register.host, register.owner)):
                self._dismiss(member, protocol.SENT_AWAY)

    def _dismiss(self, member: Member, reason: str) -> None:
        if peer := self.lounge.peer_of(member):
            self._part(peer)
            peer.close(reason)
        self.register.strike_off(member)

    def _finish(self, file: bytes) -> None:
        """The match is over, and this is its record."""
        number = self.register.matches
        self.register.finish()
        self._save({_record_part(number): file}, dropping=_record_part(number - limits.RECORDS))
        self._settle()
        for peer, member in self.lounge.present.items():
            peer.send(encode(Recorded(number, file, member.seat)))

    def _settle(self) -> None:
        """After any change."""
        self._tidy()
        self._tell()

    def _tidy(self) -> None:
        register = self.register
        register.members = [member for member in register.members if register.keeps_place(member)]
        register.fill_seats()
        if register.fixed and register.stage is Stage.LOBBY and not register.why_not_start():
            self.matches.start()
        self._save()

    def _save(self, parts: dict[str, bytes] | None = None, dropping: str | None = None) -> None:
        if (stored := encode(self.register)) != self.stored or parts:
            self._store.write(self.code, {REGISTER: stored, **(parts or {})}, dropping)
            self.stored = stored

    def _tell(self) -> None:
        register = self.register
        self.lounge.tell_rosters()
        if self.lounge.present and register.stage is not Stage.LOBBY:
            table, watching = self.matches.table or self.matches.resume(), REFEREE if register.revealed else PUBLIC
            for member in register.members:
                if member.seat is not None:
                    table.stand_in(member.seat, member.stand_in)
            for peer, member in self.lounge.present.items():
                table.attach(peer, watching if member.seat is None else member.seat)

    def tend(self) -> bool:
        """Call it every second. Returns whether the room should stay open."""
        register, present = self.register, self.lounge.present
        for peer in self.lounge.overdue():
            peer.close(protocol.NO_ANSWER)
            self.depart(peer)
        if 0 < len(present) < len(register.members) or not all(map(register.keeps_place, register.members)):
            self._settle()
        if self.matches.table and present:
            self.matches.table.wake()
        elif all(member.away_for(limits.ABANDONED) for member in register.members):
            self.matches.put_away()
        awaited = register.owner or (register.fixed and register.stage is Stage.LOBBY)
        return bool(awaited) and time() - register.touched < register.patience

    def close(self, reason: str, code: int) -> None:
        """What is stored of it stays."""
        self.matches.close()
        self.lounge.close(reason, code)
