"""A scene's only tie to its match, whether that is local, remote or recorded."""

from collections import deque
from dataclasses import dataclass, field
from typing import Any

from components.match import Update


@dataclass(slots=True)
class Link:
    commands: list[Any] = field(default_factory=list)  # to send; where people share the screen, each with its seat
    updates: deque[Update] = field(default_factory=deque)  # received
    caught_up: bool = True  # the scene has shown all that it was sent
    lead: float = 0  # in real time, the ticks by which the latest view is ahead of what should be on screen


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


@dataclass(slots=True)
class Log:
    lines: deque[tuple[str, int | None]] = field(default_factory=lambda: deque(maxlen=500))  # words, and whose deed
    written: int = 0
