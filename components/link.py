"""A scene's only tie to its match, whether that is local, remote or recorded."""

from collections import deque
from dataclasses import dataclass, field
from typing import Any

from components.match import Update


@dataclass(slots=True)
class Link:
    commands: list[Any] = field(default_factory=list)  # to send
    updates: deque[Update] = field(default_factory=deque)  # received
    caught_up: bool = True  # the scene has shown all that it was sent


@dataclass(slots=True)
class Notice:
    """A line for the player, such as why an order was refused."""

    words: str = ""
    until: float = 0  # on the clock
