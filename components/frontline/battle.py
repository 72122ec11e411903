"""The rules world's own components: the battle as a whole, work in hand, and what each team knows."""

from dataclasses import dataclass, field

from msgspec import Struct

from components.frontline.base import Mine, Structure
from components.frontline.board import Hex, Land
from components.frontline.commands import Jump, Requisition, Step
from components.frontline.events import Blast, Delivered, Event, Shot
from components.frontline.scenario import Scenario
from components.frontline.view import Briefing, Ghost, Unit, Wreck
from components.match import Outcome


class Setup(Struct, frozen=True):
    briefing: Briefing
    forces: tuple[tuple[str, ...], ...]  # designs, by seat
    scenario: Scenario | None = None  # at the chosen difficulty


@dataclass(slots=True)
class Fired:
    attacker: int  # entity
    target: int | Hex  # a mech's entity, or a building or structure
    shots: tuple[Shot, ...]
    returning: bool


@dataclass(slots=True)
class Blown:
    blast: Blast
    seat: int  # whose mine it was
    hexes: tuple[Hex, ...]


@dataclass(slots=True)
class Battle:
    """The one entity that holds what is true of the whole battle."""

    briefing: Briefing
    land: Land
    round: int = 1
    seat: int = 0  # whose turn it is
    closed: bool = False  # the last round has been played
    outcome: Outcome | None = None
    scars: dict[Hex, int] = field(default_factory=dict)  # damage to buildings
    wrecks: list[Wreck] = field(default_factory=list)
    forces: tuple[tuple[str, ...], ...] = ()  # those of the set-up, for Play again


@dataclass(slots=True)
class Journal:
    """What has happened in this beat, in the rules' own terms. The report system empties it."""

    changed: set[int] = field(default_factory=set)  # entities
    volleys: list[Fired] = field(default_factory=list)
    blocked: list[int] = field(default_factory=list)
    blasts: list[Blown] = field(default_factory=list)
    sapped: list[tuple[int, Hex, bool]] = field(default_factory=list)  # mech, hex, and whether it laid
    repaired: list[tuple[int, int]] = field(default_factory=list)  # mech and points
    delivered: list[Delivered] = field(default_factory=list)
    public: list[Event] = field(default_factory=list)


@dataclass(slots=True)
class Side:
    seat: int
    fielded: int
    shots: int = 0
    hits: int = 0
    damage: int = 0
    resigned: bool = False
    out: bool = False  # it has left the field
    score: int = 0
    scores: list[int] = field(default_factory=list)  # at the start, and after each round
    values: list[int] = field(default_factory=list)


@dataclass(slots=True)
class Paperwork:
    """A change to a side's queue, waiting on that side's entity."""

    command: Requisition


@dataclass(slots=True)
class Route:
    """Steps that a mech has yet to take."""

    steps: list[Step]


@dataclass(slots=True)
class Leap:
    jump: Jump


@dataclass(slots=True)
class Firing:
    """An attack that a mech makes once it has stopped moving."""

    target: int | Hex  # a mech's entity, or a building or structure
    mounts: tuple[int, ...]
    blind: bool = False  # ordered against a contact, so it keeps the odds that the seat was shown
    returning: bool = False


@dataclass(slots=True)
class Sapping:
    """A mine that a mech lays or clears once it has stopped moving."""

    hex: Hex
    lays: bool


@dataclass(slots=True)
class TurnOver:
    """Sits on the battle's entity until the side's turrets have fired, and the turn has been passed on."""

    fired: set[Hex] = field(default_factory=set)


@dataclass(slots=True)
class Track:
    """One team's hold on one unit."""

    handle: int
    identified: bool
    lost: bool = False
    told: Unit | None = None  # as last reported


@dataclass(slots=True)
class Intel:
    """What one team knows, and the events that it has not collected yet."""

    team: int
    tracks: dict[int, Track] = field(default_factory=dict)  # by entity, in order of handle
    handles_issued: int = 0
    ghosts: list[Ghost] = field(default_factory=list)
    wrecks: list[Wreck] = field(default_factory=list)
    scars: dict[Hex, int] = field(default_factory=dict)
    structures: dict[Hex, Structure] = field(default_factory=dict)
    mines: dict[Hex, Mine] = field(default_factory=dict)
    outbox: list[Event] = field(default_factory=list)
