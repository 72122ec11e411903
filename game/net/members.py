"""Who is in a room, and where they sit. This is what a room stores of itself."""

from hashlib import blake2b
from time import time

from msgspec import Struct, field

from components.errors import Refusal
from components.language import N_
from components.match import Options
from game.modes import HUMAN
from game.net import limits
from game.net.invitation import new_code
from game.net.protocol import Hello, Person, Stage, plain


class Member(Struct):
    number: int
    secret: bytes  # a hash of the token; empty once the member has left for good
    name: str
    watches: bool  # and so is not given a seat that falls free
    seat: int | None = None
    ready: bool = False
    reveals: bool = False
    stand_in: str = ""
    owed_record: bool = False
    away_since: float | None = None  # seconds since the epoch

    def away_for(self, seconds: float) -> bool:
        return not self.secret or (self.away_since is not None and time() - self.away_since >= seconds)

    def shown(self) -> Person:
        present, abandoned = self.away_since is None, self.away_for(limits.ABANDONED)
        return Person(self.number, self.name, self.seat, present, self.ready, self.reveals, abandoned, self.stand_in)


def secret_of(hello: Hello) -> bytes:
    return blake2b(hello.token.encode(), digest_size=20).digest()


class Register(Struct):
    fixed: bool = False  # the server chose the match, and it starts when the seats are full
    door: str = field(default_factory=new_code)
    stage: Stage = Stage.LOBBY
    mode: str = ""
    options: Options = Options(())
    members: list[Member] = []  # the first that has not left is the host
    arrivals: int = 0
    matches: int = 0
    touched: float = field(default_factory=time)

    @property
    def host(self) -> Member | None:
        return next((member for member in self.members if member.secret), None)

    @property
    def players(self) -> list[Member]:
        return [member for member in self.members if member.seat is not None]

    @property
    def free_seats(self) -> list[int]:
        taken = [member.seat for member in self.members]
        return [seat for seat, player in enumerate(self.options.seats) if player == HUMAN and seat not in taken]

    def newcomer(self, hello: Hello) -> Member:
        """Not yet a member. A name that is in use gets a number, so that nobody can speak as another."""
        self.arrivals += 1
        name = plain(hello.name, limits.NAME) or "?"
        while any(member.name.casefold() == name.casefold() for member in self.members):
            name = f"{name} {self.arrivals}"
        return Member(self.arrivals, secret_of(hello), name, hello.watch)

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
        if not self.mode:
            return N_("Choose a match first.")
        if self.free_seats:
            return N_("A seat is still empty. Wait for a player, or give it to a bot.")
        if not all(it.away_since is None and (it.ready or self.fixed or it is self.host) for it in self.players):
            return N_("Not everyone is ready.")
        return ""

    @property
    def revealed(self) -> bool:
        """Whether spectators see everything."""
        return self.stage is Stage.OVER or all(member.reveals for member in self.players)
