from collections import deque
from dataclasses import dataclass, field

from msgspec import Struct

from components.images import Point

RATE = 32_000  # samples a second
MUSIC = "music"  # the name of the one sound that loops


class Cue(Struct, frozen=True):
    name: str  # of a file in resources/sound
    at: Point | None = None  # in the world; None for the interface
    when: float = 0  # played time; 0 for at once


@dataclass(slots=True)
class Cues:
    """Sounds that are due or coming. The oldest drop out where nothing plays them."""

    waiting: deque[Cue] = field(default_factory=lambda: deque(maxlen=128))


class Play(Struct, frozen=True, tag=True):
    """A cue whose time has come, as the camera hears it."""

    name: str
    pan: float = 0  # -1 is left, 1 is right
    gain: float = 1
    pitch: float = 1


class Volumes(Struct, frozen=True, tag=True):
    """Gains, from 0 to 1."""

    sound: float = 0
    music: float = 0


class Parcel(Struct, frozen=True):
    """One line on the pipe to the sound process."""

    message: Play | Volumes
    sent: float  # time.monotonic(), which processes share
