"""What a mech is made of. The frozen parts are replaced whole, so a view can share them safely."""

from dataclasses import dataclass
from enum import IntEnum

from msgspec import Struct

from components.frontline.board import Hex


class Gait(IntEnum):
    STILL = 0
    WALK = 1
    RUN = 2
    JUMP = 3


@dataclass(slots=True)
class Place:
    hex: Hex


@dataclass(slots=True)
class Chassis:
    design: str  # key of the mech table


class Body(Struct, frozen=True):
    """Points left, by `Part`. Only the torsos have rear armour."""

    armour: tuple[int, ...]
    rear: tuple[int, ...]
    structure: tuple[int, ...]


class Heat(Struct, frozen=True):
    level: int = 0  # as last settled; this is what slows and spoils aim
    pending: int = 0  # from weapons fired since
    shutdown: bool = False


class Stride(Struct, frozen=True):
    """How a mech has moved since its side's turn last began."""

    gait: Gait = Gait.STILL
    spent: int = 0  # MP
    hexes: int = 0  # since it last changed between forward and backward
    reversing: bool = False
    must_walk: bool = False  # it has backed up or waded
    halted: bool = False  # it may move no further


class Armament(Struct, frozen=True):
    ammo: tuple[int, ...]  # by mount; 0 for weapons that need none, and alike for those that share theirs
    fired: bool = False  # this turn
    answered: bool = False  # has returned fire this round
    mines: int = 0


@dataclass(slots=True)
class Exposed:
    """These teams were shot at by this mech, and keep it in view until its next turn."""

    teams: frozenset[int]


@dataclass(slots=True)
class Destroyed:
    """Marks a mech or a structure for the one beat between its last hit and its wreck."""
