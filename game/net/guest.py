"""A client in a room, with or without a window. It changes only in `poll`, on its owner's thread."""

from collections import deque
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from queue import Empty
from time import monotonic
from typing import Any

from msgspec.msgpack import Decoder, encode
from msgspec.structs import replace

from components.errors import UserError
from game.net import limits, protocol
from game.net.following import Fixture, Following, fixture_of
from game.net.invitation import DOOR, KEY, Invitation
from game.net.keepsake import keep_record
from game.net.line import NONSENSE, Down, Heard, Line
from game.net.members import why_not_start
from game.net.protocol import Begun, Hello, Person, Request, Roster, Said, Stage, plain
from game.net.tickets import Ticket
from game.records.kit import need

FIRST_PATIENCE = 8  # seconds to reach a server for the first time; after that it tries for as long as it is left to
_news = Decoder(protocol.News)


class Status(Enum):
    CALLING = auto()
    KNOCKING = auto()
    IN = auto()
    CUT_OFF = auto()  # and calling again
    OUT = auto()  # for good


class Guest:
    def __init__(self, ticket: Ticket, name: str, bot: bool = False) -> None:
        self.ticket, self.status, self.since = ticket, Status.CALLING, monotonic()  # when the status last changed
        self.reason = ""  # untranslated, for the latest time that the line went down
        self.welcome = protocol.Welcome(0)
        self.roster: Roster | None = None
        self.fixture: Fixture | None = None
        self.following: Following | None = None  # from a match's start until the room is a lobby again
        self.chat: deque[Said] = deque(maxlen=limits.CHAT_KEPT)
        self.lines_said = 0
        self.notices: deque[str] = deque(maxlen=8)  # untranslated, for a screen to take
        self.record: Path | None = None  # of the match that is being followed, once it is over
        self._connection = 0  # on which it was last welcomed
        self._old_chat: list[Said] = []  # which the server says again on a new connection
        hello = Hello(protocol.VERSION, ticket.slip.token, plain(name, limits.NAME), ticket.slip.watch, bot)
        self.line = Line(ticket.invitation, encode(hello), ticket.slip.trust)

    @property
    def me(self) -> Person | None:
        return next((it for it in self.roster.people if it.number == self.welcome.you), None) if self.roster else None

    @property
    def is_host(self) -> bool:
        return bool(self.roster and self.roster.host == self.welcome.you)

    @property
    def invitation(self) -> Invitation | None:
        """For others. Only a host has it, and not one who came by knocking."""
        own = self.ticket.invitation
        code = self.welcome.code or (own.path if self.is_host and not own.path.startswith((KEY, DOOR)) else "")
        return own._replace(path=code) if code else None

    def why_not_start(self) -> str:
        assert self.roster
        return why_not_start(self.fixture.options.seats if self.fixture else (), self.roster)

    def send(self, request: Request) -> None:
        """It is lost if the line is down."""
        if self.status is Status.IN:
            self.line.send(encode(request), self._connection)

    def order(self, command: Any, tick: int = 0) -> int:
        """It is sent again after a break, and carried out once. Returns its number."""
        assert self.following
        self.send(order := self.following.order(command, tick))
        return order.number

    def poll(self, wait: float = 0) -> None:
        """Take in all that has come, after waiting at most so many seconds for the first."""
        with suppress(Empty):
            while self.status is not Status.OUT:
                self._take(self.line.news.get(timeout=wait))
                wait = 0
        if self.status is Status.CALLING and self.reason and monotonic() - self.since > FIRST_PATIENCE:
            self._give_up()

    def _take(self, news: Heard | Down) -> None:
        if isinstance(news, Down):
            self.reason = plain(news.reason, limits.CHAT)
            if news.final:
                self._give_up()
            elif self.status is not Status.CALLING:
                self._become(Status.CUT_OFF)
            return
        try:
            self._hear(_news.decode(news.message), news)
        except ValueError, RecursionError:
            self.reason = NONSENSE
            self._give_up()

    def _hear(self, news: protocol.News, heard: Heard) -> None:
        following = self.following
        match news:
            case protocol.Knocking():
                self._become(Status.KNOCKING)
            case protocol.Welcome():
                need(f"{news.code}{news.door}a".isalnum(), "code")
                self.welcome, self._connection, self._old_chat = news, heard.connection, list(self.chat)
                self._become(Status.IN if not following else self.status)  # an order waits until it has caught up
            case Roster():
                self.roster = replace(news, people=_tidy(news.people), knocking=_tidy(news.knocking))
                self._old_chat = []
                if news.stage is Stage.LOBBY:
                    self.following = None
                    self._become(Status.IN)
            case protocol.Plan():
                self.fixture = fixture_of(news)
            case Said():
                self._note(Said(plain(news.name, 2 * limits.NAME), news.seat, plain(news.words, limits.CHAT)))
            case protocol.Notice(reason):
                self.notices.append(plain(reason, limits.CHAT))
            case Begun():
                self._begin(news)
            case protocol.Stepped() if following:
                following.step(news, heard.at)
            case protocol.Done() if following:
                following.settle(replace(news, refusal=plain(news.refusal, limits.CHAT)))
            case protocol.Recorded():
                self._keep(news)
            case _:
                raise ValueError("there is no match")

    def _note(self, said: Said) -> None:
        if said in self._old_chat:
            del self._old_chat[: self._old_chat.index(said) + 1]
        else:
            self.chat.append(said)
            self.lines_said += 1

    def _begin(self, begun: Begun) -> None:
        if not self.fixture:
            raise ValueError("there is no plan")
        resending = self.status is not Status.IN
        if self.following and (self.following.match, self.following.fixture) == (begun.match, self.fixture):
            self.following.catch_up(begun)
        else:
            self.following, self.record = Following(self.fixture, begun), None
        self._become(Status.IN)
        for order in self.following.pending.values() if resending else ():
            self.send(order)

    def _keep(self, recorded: protocol.Recorded) -> None:
        """One that was missed may come after the room has gone on to another match."""
        try:
            path = keep_record(recorded.file, recorded.seat)
            self.record = path if self.following and self.following.match == recorded.match else self.record
            self.send(protocol.Kept(recorded.match))
        except UserError as error:
            self.notices.append(str(error))

    def _become(self, status: Status) -> None:
        if status is not self.status:
            self.status, self.since = status, monotonic()

    def _give_up(self) -> None:
        """The ticket stays if it may yet get a seat back."""
        never_used = self.ticket.is_new and not self._connection
        self.close(keep_ticket=not (never_used or self.reason in protocol.FAREWELLS))

    def leave(self) -> None:
        """Give up the seat for good."""
        self.send(protocol.Leave())
        self.close(keep_ticket=False)

    def close(self, keep_ticket: bool = True) -> None:
        """With its ticket, a later game gets the seat back."""
        if self.status is not Status.OUT:
            self.line.close(patience=0.3 * (self.status is Status.IN))
            self._become(Status.OUT)
            self.ticket.release() if keep_ticket else self.ticket.tear_up()


def _tidy(people: tuple[Person, ...]) -> tuple[Person, ...]:
    return tuple(replace(it, name=plain(it.name, 2 * limits.NAME), stand_in=plain(it.stand_in, 40)) for it in people)
