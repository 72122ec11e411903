"""What a client and a server say to each other: one MessagePack array to a WebSocket message, its name first.

Whatever is a mode's own stays as MessagePack until the mode's types read it. A reason is untranslated.
"""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Raw, Struct

from components.language import N_
from components.match import Options
from game.net import limits
from resources.typed_files import printable

VERSION = 3  # raise it with any change to these, or to a mode's briefing, view, events, commands or rules
FINAL, TRY_AGAIN = 4000, 1012  # close codes; after the first there is no point in coming back
STAND_IN = "normal"  # the level of bot that a host asks to take over a seat
MALFORMED = N_("Your game sent a message that makes no sense.")
TOO_LARGE = N_("Your game sent a message that is too large.")
NO_SPARE_ROOM = N_("The server has no room to spare.")
FULL = N_("The room is full.")
QUEUE = N_("Too many people are waiting to be let in.")
NOT_ADMITTED = N_("The host did not let you in.")
NO_ANSWER = N_("The host did not answer.")
LEFT = N_("You have left the room.")
NO_ROOM = N_("There is no such room. It may have closed.")
IDLE = N_("The room was idle for too long, and has closed.")
HOST_LEFT = N_("The host has closed the room.")
SENT_AWAY = N_("The host has asked you to leave.")
# After these a token is of no more use.
FAREWELLS = NO_SPARE_ROOM, FULL, QUEUE, NOT_ADMITTED, NO_ANSWER, LEFT, NO_ROOM, IDLE, HOST_LEFT, SENT_AWAY

Number = Annotated[int, Meta(ge=0, le=10**9)]
Seat = Annotated[int, Meta(ge=0, le=3)]
Word = Annotated[str, Meta(max_length=40)]
Line = Annotated[str, Meta(max_length=limits.CHAT)]


def plain(text: str, longest: int) -> str:
    """One printable line."""
    return printable(" ".join(text.split()))[:longest]


class _Message(Struct, frozen=True, array_like=True, tag=True):
    pass


# From a client.


class Greeting(Struct, frozen=True, array_like=True, tag="Hello"):
    """As much of a `Hello` as every version has."""

    version: int


class Hello(_Message, frozen=True):
    version: int
    token: Annotated[str, Meta(min_length=32, max_length=64)]  # the client's own secret, which gets its seat back
    name: Line
    watch: bool = False
    bot: bool = False  # and so the host only where no person can be


class Say(_Message, frozen=True):
    words: Line


class Sit(_Message, frozen=True):
    seat: Seat | None  # None to watch


class Ready(_Message, frozen=True):
    on: bool


class Reveal(_Message, frozen=True):
    """Whether this player lets spectators see everything."""

    on: bool


class Order(_Message, frozen=True):
    number: Number  # counts up from 1 in each match, so that one that is sent again is not carried out again
    command: Raw
    tick: Number = 0  # in real time, it waits for this tick to have passed


class Kept(_Message, frozen=True):
    """The record has been saved."""

    match: Number


class Leave(_Message, frozen=True):
    """For good."""


# From a room's host.


class Configure(_Message, frozen=True):
    mode: Word
    options: Options
    setup: Raw  # the host's own map and rule tables, so that a server reads no file for anyone


class Start(_Message, frozen=True):
    pass


class Admit(_Message, frozen=True):
    """Lets in someone who knocks or, if not `welcome`, turns away anyone who is not playing a match."""

    person: Number
    welcome: bool


class StandIn(_Message, frozen=True):
    """Hands an abandoned seat to a bot, until its player is back."""

    seat: Seat
    level: Word


class Reopen(_Message, frozen=True):
    """From a finished match back to the lobby."""


Hosts = Configure | Start | Admit | StandIn | Reopen
Request = Say | Sit | Ready | Reveal | Order | Kept | Leave | Hosts

# From the server.


class Knocking(_Message, frozen=True):
    """The host has been asked."""


class Welcome(_Message, frozen=True):
    you: Number
    code: Word = ""  # for the host only
    door: Word = ""  # by which a room that is listed on the LAN is knocked at


class Stage(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    OVER = "over"


class Person(Struct, frozen=True, array_like=True):
    number: Number
    name: Line
    seat: Seat | None = None
    present: bool = True
    ready: bool = False
    reveals: bool = False
    abandoned: bool = False  # away for long enough that a bot may stand in
    stand_in: Word = ""  # that bot's level
    left: bool = False  # for good


class Roster(_Message, frozen=True):
    stage: Stage
    host: Number
    people: Annotated[tuple[Person, ...], Meta(max_length=limits.PEOPLE)]
    knocking: Annotated[tuple[Person, ...], Meta(max_length=limits.KNOCKS)] = ()  # for the host only
    fixed: bool = False  # the server chose the match, and it starts when the seats are full


class Plan(_Message, frozen=True):
    """The match that is, or will be, played. In its options a seat for a person is "human"."""

    mode: Word
    options: Options
    briefing: Raw


class Said(_Message, frozen=True):
    name: Line
    seat: Seat | None
    words: Line


class Notice(_Message, frozen=True):
    """Why a request was refused."""

    reason: Line


class Begun(_Message, frozen=True):
    """Where a match stands for this client, as it starts and whenever the client comes back or may see more."""

    match: Number
    seat: Seat | None
    view: Raw
    done: Number  # the seat's latest order
    spent: Number = 0  # milliseconds of this turn so far


class Stepped(_Message, frozen=True):
    step: Raw  # as in a record


class Done(_Message, frozen=True):
    """It follows the order's own step. A turn-based order is on the server's disk by now."""

    number: Number
    refusal: Line = ""
    tick: Number = 0  # in real time, the last tick before it took effect


class Recorded(_Message, frozen=True):
    match: Number
    file: bytes  # empty if it was too large
    seat: Seat | None = None  # that this client had


News = Knocking | Welcome | Roster | Plan | Said | Notice | Begun | Stepped | Done | Recorded
