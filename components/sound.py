from collections import deque
from dataclasses import dataclass, field

from msgspec import Struct

from components.images import Point


class Cue(Struct, frozen=True):
    name: str  # of a file in resources/sound
    at: Point | None = None  # in the world; None for the interface
    when: float = 0  # played time


@dataclass(slots=True)
class Cues:
    """Sounds that are due or coming. The oldest drop out where nothing plays them."""

    waiting: deque[Cue] = field(default_factory=lambda: deque(maxlen=128))
