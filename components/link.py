"""A scene's only tie to its match, whether that is local, remote or recorded."""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from components.match import Update


@dataclass(slots=True)
class Link:
    commands: list[Any] = field(default_factory=list)  # to send; where people share the screen, each with its seat
    updates: deque[Update] = field(default_factory=deque)  # received
    caught_up: bool = True  # the scene has shown all that it was sent
    lead: float = 0  # in real time, the ticks by which the latest view is ahead of what should be on screen
    remote: bool = False  # so that answers take time, and nothing waits for this screen
    unanswered: list[Any] = field(default_factory=list)  # commands that are on their way, oldest first
    turn_age: float | None = None  # seconds of this turn, whenever a server has told them anew; for the scene to take


@dataclass(slots=True)
class Timed:
    """A command in real time, which takes effect once its tick has passed."""

    number: int
    tick: int
    command: Any


@dataclass(slots=True)
class Foresight:
    """From which a scene works out where its player will be by the time that a server hears of it."""

    view: Any  # the newest, which is not yet on screen
    now: float  # the tick at which to show the player, ahead of that view
    held: Any = None  # the latest command that has had its effect on the view
    orders: deque[Timed] = field(default_factory=deque)  # those that have not


@dataclass(slots=True)
class Notice:
    """A line for the player, such as why an order was refused."""

    words: str = ""
    until: float = 0  # on the clock


@dataclass(slots=True, kw_only=True)
class Backlog:
    """What has happened but is not yet shown: events, and after each update's events its view."""

    queue: deque[Any] = field(default_factory=deque)
    free_at: float = 0  # played time


type Telling = Callable[[], Iterable[tuple[str, int | None]]]  # puts something into words, in the language in use


@dataclass(slots=True)
class Log:
    lines: deque[tuple[str, int | None]] = field(default_factory=lambda: deque(maxlen=500))  # words, and whose deed
    written: int = 0
    tellings: deque[Telling] = field(default_factory=lambda: deque(maxlen=500))  # that gave those lines
    language: str = ""  # that they are in
