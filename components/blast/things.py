"""The components of mechs, bombs, flames and pick-ups.

A cell is an index into the ground, row after row. A heading counts 0 to 3, clockwise from north. A time is a tick.
"""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

Heading = Annotated[int, Meta(ge=0, le=3)]
NORTH, EAST, SOUTH, WEST = HEADINGS = range(4)
ALOFT = 0  # the cell of a bomb in flight: a corner outside the arena


class Body(Struct, array_like=True):
    """A mech that is still standing. It is always on the middle line of a row or of a column."""

    x: int  # steps from the first cell's centre
    y: int
    cell: int  # the nearest, which is the one that counts
    facing: Heading = SOUTH


class Gear(Struct, frozen=True, array_like=True):
    bombs: int  # that may be out at once
    range: int
    speed: int
    kick: bool = False
    shield: bool = False
    safe_until: int = 0  # flames do no harm before this


class Tally(Struct, frozen=True, array_like=True):
    wins: int = 0
    kills: int = 0
    own_goals: int = 0  # deaths in which the mech's own bomb had a part


class Planting(Struct, frozen=True):
    """On a mech that wants to plant a bomb in this tick."""


class Bomb(Struct, frozen=True, array_like=True):
    number: int
    seat: int
    cell: int
    range: int
    due: int


class Kick(Struct, frozen=True):
    """On a still bomb that a mech has walked into in this tick."""

    heading: Heading


class Sliding(Struct, frozen=True, array_like=True, tag=True):
    """A bomb takes its next cell as it sets off for it."""

    heading: Heading
    arrives: int


class Loaded(Struct, frozen=True, array_like=True, tag=True):
    """A bomb in a mortar."""

    fires: int


class Flying(Struct, frozen=True, array_like=True, tag=True):
    origin: int
    target: int
    lands: int


Motion = Sliding | Loaded | Flying


class Flame(Struct, frozen=True, array_like=True):
    """One burning cell. It kills up to the tick before `until`."""

    cell: int
    until: int
    arms: Annotated[int, Meta(ge=0, le=15)]  # a bit for each heading in which it joins the next
    seats: int  # a bit for each seat whose bomb fed it


class Kind(StrEnum):
    BOMB = "bomb"
    RANGE = "range"
    SPEED = "speed"
    KICK = "kick"
    SHIELD = "shield"


class PickUp(Struct, frozen=True, array_like=True):
    cell: int
    kind: Kind
