"""What happens in a tick. Every seat is told all of it."""

from enum import StrEnum

from msgspec import Struct

from components.blast.things import Kind


class _Event(Struct, frozen=True, array_like=True, tag=True):
    cell: int


class Planted(_Event, frozen=True):
    seat: int


class Kicked(_Event, frozen=True):
    pass


class Lobbed(_Event, frozen=True):
    pass


class BombLost(_Event, frozen=True):
    """To a hole or under a wall."""


class Exploded(_Event, frozen=True):
    pass


class CrateBroke(_Event, frozen=True):
    pass


class Collected(_Event, frozen=True):
    seat: int
    kind: Kind


class ShieldBroke(_Event, frozen=True):
    seat: int


class Cause(StrEnum):
    FLAME = "flame"
    HOLE = "hole"
    WALL = "wall"


class Wrecked(_Event, frozen=True):
    seat: int
    cause: Cause


class WallFell(_Event, frozen=True):
    pass


Event = Planted | Kicked | Lobbed | BombLost | Exploded | CrateBroke | Collected | ShieldBroke | Wrecked | WallFell
