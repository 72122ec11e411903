"""What a seat is told, in the order in which it happened."""

from msgspec import Struct

from components.frontline.base import Relay, Structure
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
    attacker: int | Hex  # a handle, or a structure
    target: int | Hex
    shots: tuple[Shot, ...]
    returning: bool


class Wrecked(Struct, frozen=True, tag=True):
    handle: int
    wreck: Wreck


class Scarred(Struct, frozen=True, tag=True):
    scar: Scar


class Surveyed(Struct, frozen=True, tag=True):
    """A structure has been found, built or changed."""

    structure: Structure


class Razed(Struct, frozen=True, tag=True):
    """A known structure is gone."""

    structure: Structure


class Blast(Struct, frozen=True, tag=True):
    """A mine has gone off."""

    hex: Hex
    link: int  # 0 for the one trodden on, 1 for those that it set off, and so on


class Sapped(Struct, frozen=True, tag=True):
    """One of the team's mechs has laid or cleared a mine."""

    handle: int
    hex: Hex
    laid: bool


class Delivered(Struct, frozen=True, tag=True):
    """One of the team's jobs is done."""

    seat: int
    kind: str
    hex: Hex


class Repaired(Struct, frozen=True, tag=True):
    handle: int
    points: int


class Captured(Struct, frozen=True, tag=True):
    relay: Relay


class Retreated(Struct, frozen=True, tag=True):
    """A side is out, and the battle goes on without it."""

    seat: int


class TurnBegan(Struct, frozen=True, tag=True):
    seat: int
    round: int


class Ended(Struct, frozen=True, tag=True):
    outcome: Outcome


Event = (
    Sighted
    | Lost
    | Blocked
    | Volley
    | Wrecked
    | Scarred
    | Surveyed
    | Razed
    | Blast
    | Sapped
    | Delivered
    | Repaired
    | Captured
    | Retreated
    | TurnBegan
    | Ended
)
