"""Bases, relays and mines. Each is frozen and replaced whole, so the same struct serves the rules and the views."""

from msgspec import Struct

from components.frontline.board import Hex


class Structure(Struct, frozen=True):
    seat: int
    hex: Hex
    kind: str  # key of the structure table
    points: int
    facing: int = 2


class Mine(Struct, frozen=True):
    seat: int
    hex: Hex


class Relay(Struct, frozen=True):
    hex: Hex
    seat: int | None = None  # who holds it


class Job(Struct, frozen=True):
    """Something that has been paid for."""

    kind: str  # key of the mech or the structure table
    rounds: int  # of work left
    site: Hex | None = None  # for a structure


class Base(Struct, frozen=True):
    seat: int
    credits: int
    queue: tuple[Job, ...] = ()
