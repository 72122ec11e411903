"""What a seat may ask for. Units are named by that seat's own handles."""

from enum import Enum

from msgspec import Struct

from components.frontline.board import Hex

KICK = -1  # in place of a mount's index


class Step(Enum):
    FORWARD = "F"
    BACK = "B"
    LEFT = "L"
    RIGHT = "R"


class Jump(Struct, frozen=True):
    to: Hex
    facing: int


class Attack(Struct, frozen=True):
    target: int | Hex  # a handle, or a building or structure
    mounts: tuple[int, ...]  # indexes into the design's mounts, or KICK alone


class Order(Struct, frozen=True, tag=True):
    """Move by steps or by one jump, then attack or work on a mine. Any part may be left out."""

    mech: int
    steps: tuple[Step, ...] = ()
    jump: Jump | None = None
    attack: Attack | None = None
    mine: Hex | None = None  # a neighbouring hex: clear the mine known to be there, or else lay one


class Build(Struct, frozen=True, tag=True):
    kind: str
    site: Hex | None = None  # for a structure


class Cancel(Struct, frozen=True, tag=True):
    job: int  # its place in the queue


class Reorder(Struct, frozen=True, tag=True):
    job: int
    to: int


class EndTurn(Struct, frozen=True, tag=True):
    pass


class Resign(Struct, frozen=True, tag=True):
    pass


Requisition = Build | Cancel | Reorder
Command = Order | Requisition | EndTurn | Resign
