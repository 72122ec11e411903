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
    target: int | Hex  # a handle, or a building
    mounts: tuple[int, ...]  # indexes into the design's mounts, or KICK alone


class Order(Struct, frozen=True, tag=True):
    """Move by steps or by one jump, then attack. Any part may be left out."""

    mech: int
    steps: tuple[Step, ...] = ()
    jump: Jump | None = None
    attack: Attack | None = None


class EndTurn(Struct, frozen=True, tag=True):
    pass


class Resign(Struct, frozen=True, tag=True):
    pass


Command = Order | EndTurn | Resign
