"""Who is in a room, and where they sit. This is what a room stores of itself."""

from hashlib import blake2b
from itertools import chain, count
from time import time

from msgspec import Struct, field
from msgspec.msgpack import decode

from components.errors import Refusal
from components.language import N_
from components.match import Options
from game.modes import HUMAN
from game.net import limits
from game.net.invitation import new_code
from game.net.protocol import FULL, Hello, Person, Plan, Roster, Stage, plain

NO_MATCH = N_("Choose a match first.")
EMPTY_SEAT = N_("A seat is still empty. Wait for a player, or give it to a bot.")


def why_not_start(seats: tuple[str, ...], roster: Roster) -> str:
    """It needs only what every client is told. There are no seats until a match has been chosen."""
    players = [person for person in roster.people if person.seat is not None]
    if not seats:
        return NO_MATCH
    if any(player == HUMAN and all(it.seat != seat for it in players) for seat, player in enumerate(seats)):
        return EMPTY_SEAT
    if not all(it.present and (it.ready or roster.fixed or it.number == roster.host) for it in players):
        return N_("Not everyone is ready.")
    return ""


class Member(Struct):
    number: int
    secret: bytes  # a hash of the token; empty once the member has left for good
    name: str
    watches: bool  # and so is not given a seat that falls free
    seat: int | None = None
    ready: bool = False
    reveals: bool = False
    stand_in: str = ""
    away_since: float | None = None  # seconds since the epoch
    bot: bool = False

    def away_for(self, seconds: float) -> bool:
        return not self.secret or (self.away_since is not None and time() - self.away_since >= seconds)

    def shown(self) -> Person:
        present, abandoned = self.away_since is None, self.away_for(limits.ABANDONED)
        marks = self.ready, self.reveals, abandoned, self.stand_in
        return Person(self.number, self.name, self.seat, present, *marks, left=not self.secret)


class Owed(Struct, frozen=True):
    """A record that someone has not yet saved. It outlasts their place in the room."""

    secret: bytes
    match: int
    seat: int | None


def _secret_of(hello: Hello) -> bytes:
    return blake2b(hello.token.encode(), digest_size=20).digest()


class Register(Struct):
    fixed: bool = False  # the server chose the match, and it starts when the seats are full
    door: str = field(default_factory=new_code)
    stage: Stage = Stage.LOBBY
    mode: str = ""
    options: Options = Options(())
    members: list[Member] = []  # in the order that they came
    owed: list[Owed] = []
    arrivals: int = 0
    matches: int = 0
    touched: float = field(default_factory=lambda: time())  # to the minute, when anyone last came or sent anything

    @property
    def owner(self) -> Member | None:
        """The first who has not left, people before bots. In a room that the server opened, players come first."""
        staying = (member for member in self.members if member.secret)
        return min(staying, key=lambda member: (self.fixed and member.seat is None, member.bot), default=None)

    @property
    def host(self) -> Member | None:
        """The owner or, while the owner has abandoned a match, a player who can hand that seat to a bot."""
        owner = self.owner
        if owner and self.stage is Stage.PLAYING and owner.away_for(limits.ABANDONED):
            present = (member for member in self.players if member.away_since is None)
            return min(present, key=lambda member: member.bot, default=owner)
        return owner

    @property
    def players(self) -> list[Member]:
        return [member for member in self.members if member.seat is not None]

    @property
    def free_seats(self) -> list[int]:
        taken = [member.seat for member in self.members]
        return [seat for seat, player in enumerate(self.options.seats) if player == HUMAN and seat not in taken]

    @property
    def patience(self) -> float:
        """The seconds that the room may be idle."""
        if self.stage is Stage.PLAYING or any(it.seat is not None for it in self.owed):
            return limits.IDLE_MATCH
        return limits.IDLE_LOBBY if self.stage is Stage.LOBBY else limits.IDLE_AFTER

    def touch(self) -> bool:
        """Returns whether that changed anything."""
        if stale := time() - self.touched > limits.MINUTE:
            self.touched = time()
        return stale

    def known(self, hello: Hello) -> Member | None:
        secret = _secret_of(hello)
        return next((member for member in self.members if member.secret == secret), None)

    def newcomer(self, hello: Hello) -> Member:
        """Not yet a member."""
        self.arrivals += 1
        name = plain(hello.name, limits.NAME).strip() or "?"
        return Member(self.arrivals, _secret_of(hello), name, hello.watch, bot=hello.bot)

    def enrol(self, member: Member) -> None:
        """A name that is in use gets a number, so that nobody can speak as another."""
        if len(self.members) >= limits.PEOPLE:
            raise Refusal(FULL)
        taken = {other.name.casefold() for other in self.members}
        names = chain([member.name], (f"{member.name} {number}" for number in count(2)))
        member.name = next(name for name in names if name.casefold() not in taken)
        self.members.append(member)

    def keeps_place(self, member: Member) -> bool:
        if member.seat is not None and self.stage is not Stage.LOBBY:
            return True
        return not member.away_for(limits.LOBBY_SEAT) or (member is self.owner and not self.fixed)

    def strike_off(self, member: Member) -> None:
        self.owed = [it for it in self.owed if it.secret != member.secret]
        member.secret = b""

    def replan(self, plan: Plan) -> None:
        self.mode, self.options = plan.mode, plan.options
        for member in self.members:
            member.ready = False
        self.fill_seats()

    def sit(self, member: Member, seat: int | None) -> None:
        if seat is not None and seat not in (member.seat, *self.free_seats):
            raise Refusal(N_("That seat is not free."))
        member.seat, member.watches, member.ready = seat, seat is None, False
        self.fill_seats()

    def fill_seats(self) -> None:
        """In the lobby, everyone who wants to play has a seat if there is one."""
        if self.stage is Stage.LOBBY:
            for member in self.players:
                member.seat = member.seat if self.options.seats[member.seat :][:1] == (HUMAN,) else None
            standing = (member for member in self.members if member.seat is None and not member.watches)
            for member, seat in zip(standing, self.free_seats, strict=False):
                member.seat = seat

    def why_not_start(self) -> str:
        host, people = self.host, tuple(member.shown() for member in self.members)
        return why_not_start(self.options.seats, Roster(self.stage, host.number if host else 0, people, (), self.fixed))

    @property
    def revealed(self) -> bool:
        """Whether spectators see everything."""
        return self.stage is Stage.OVER or all(member.reveals for member in self.players)

    def finish(self) -> None:
        self.stage = Stage.OVER
        self.owed = [it for it in self.owed if it.match > self.matches - limits.RECORDS]
        self.owed += (Owed(member.secret, self.matches, member.seat) for member in self.members if member.secret)

    def records_for(self, member: Member) -> dict[int, int | None]:
        """The member's seat, by the number of each match whose record it should have."""
        owed = {it.match: it.seat for it in self.owed if it.secret == member.secret}
        return {self.matches: member.seat} | owed if self.stage is Stage.OVER else owed

    def reopen(self) -> None:
        self.stage = Stage.LOBBY
        for member in self.members:
            member.ready, member.reveals, member.stand_in = False, False, ""


def read_register(stored: bytes) -> Register:
    """Nobody is here, whoever was when it was stored. However long the server was off, they get time to come back."""
    register = decode(stored, type=Register)
    register.touched = max(register.touched, time() - register.patience + 10 * limits.MINUTE)
    for member in register.members:
        member.away_since = time()
    return register
