"""What a seat is told, in the order in which it happened."""

from msgspec import Struct

from components.frontline.board import Hex
from components.frontline.tables import Part
from components.frontline.view import Scar, Unit, Wreck
from components.match import Outcome


class Wound(Struct, frozen=True):
    part: Part
    damage: int
    rear: bool = False


class Shot(Struct, frozen=True):
    mount: int
    hit: bool
    damage: int = 0  # withheld, with the wounds, when the target is a covered contact
    wounds: tuple[Wound, ...] = ()


class Sighted(Struct, frozen=True, tag=True):
    """A unit has appeared, moved or changed."""

    unit: Unit


class Lost(Struct, frozen=True, tag=True):
    handle: int


class Blocked(Struct, frozen=True, tag=True):
    """One of the team's mechs ran into something that it had not known of."""

    handle: int


class Volley(Struct, frozen=True, tag=True):
    attacker: int
    target: int | Hex
    shots: tuple[Shot, ...]
    returning: bool


class Wrecked(Struct, frozen=True, tag=True):
    handle: int
    wreck: Wreck


class Scarred(Struct, frozen=True, tag=True):
    scar: Scar


class TurnBegan(Struct, frozen=True, tag=True):
    seat: int
    round: int


class Ended(Struct, frozen=True, tag=True):
    outcome: Outcome


Event = Sighted | Lost | Blocked | Volley | Wrecked | Scarred | TurnBegan | Ended
