"""Components of Frontline's scene world. All are made from one seat's views and events."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from msgspec import Struct

from components.frontline.base import Structure
from components.frontline.board import Hex, Land
from components.frontline.commands import Jump, Step
from components.frontline.events import Event
from components.frontline.forecast import Aim, Pace, Path, Pose
from components.frontline.view import Briefing, Card, Unit, View
from components.input import Rect
from components.link import Backlog
from components.scene import Layer, Text

Things = dict[int | Hex, Unit | Structure]  # by the handle or the hex that events name them by


@dataclass(slots=True)
class Knowledge:
    """The latest view. Orders are planned on this, even while the screen is still showing how it came about."""

    briefing: Briefing
    land: Land
    view: View
    playing: bool  # this seat gives orders, and is not just watching


class Name(Struct, frozen=True):
    """What a mech goes by."""

    seat: int
    words: str  # untranslated
    own: bool  # the words are its own name, and not its design's
    number: int = 0  # once its side has another that goes by these words


Names = Mapping[int, Name]  # by handle


@dataclass(slots=True)
class Playback(Backlog):
    shown: View  # the last view that the screen has caught up with
    started: list[tuple[Event, Things]] = field(default_factory=list)  # this frame; with things as they were
    names: Names = field(default_factory=dict)  # replaced, never changed, since the log keeps those of its time


@dataclass(slots=True)
class Shown:
    """A unit as the screen has it now."""

    unit: Unit
    heading: int = 0  # half-facings, clockwise from north
    turned_at: float = 0  # played time


@dataclass(slots=True)
class Tile:
    hex: Hex


@dataclass(slots=True)
class Ground:
    """How the map is to look. The tile system redraws the hexes whose entries change."""

    land: Land
    gap: int = 0
    lit: frozenset[Hex] | None = None  # in sight; None when all is
    marks: dict[Hex, tuple[Layer, ...]] = field(default_factory=dict)  # on the tile, under what stands there
    notes: dict[Hex, Text] = field(default_factory=dict)  # over everything in the backdrop
    numbered: bool = False  # with a grid and coordinates


@dataclass(slots=True)
class Cursor:
    hex: Hex | None = None
    ranging: bool = False  # a right-drag is measuring a shot


class Plan(Struct, frozen=True):
    """What the player has laid out for the selected mech. None of it has been sent."""

    mech: int | None = None
    steps: tuple[Step, ...] = ()
    jump: Jump | None = None
    jumping: bool = False  # choosing where to land
    sapping: bool = False  # choosing where to lay or clear a mine
    target: int | Hex | None = None
    mounts: tuple[int, ...] | None = None  # None leaves the choice to the game
    before: Plan | None = None  # what undo goes back to


class Targeting(Struct, frozen=True):
    hex: Hex
    enemy: Unit | None
    attackable: bool  # an enemy, its structure or a building is there
    aim: Aim
    mounts: tuple[int, ...]  # chosen, and able to fire
    damage: float  # expected
    answer: float | None  # expected damage from return fire; None where that cannot be known


@dataclass(slots=True, eq=False)
class Preview:
    """What the plan comes to. It is replaced whenever any of it changes."""

    unit: Unit | None = None
    card: Card | None = None  # as it would be at the plan's end
    pace: Pace = field(default_factory=lambda: Pace(0, 0, 0))
    trail: tuple[Pose, ...] = ()  # from where the mech is to the plan's end
    paths: dict[Hex, Path] = field(default_factory=dict)  # onward from there
    hover: tuple[Pose, ...] = ()  # what a click would add, starting from the plan's end
    hover_ways: int | None = None  # in 36, the best chance from there at the chosen target
    targeting: Targeting | None = None
    saps: tuple[Hex, ...] = ()  # where it could work on a mine, while it is choosing
    awaiting: tuple[int, ...] = ()  # mechs with something left to do


@dataclass(slots=True)
class Aids:
    threats: bool = False
    placing: str = ""  # the structure that is being given a site
    building: bool = False  # the build panel is open, in a window too narrow to show it always


class TagBox(Struct, frozen=True):
    """What a label on the map covers, in window pixels from the point that it is pinned to."""

    rect: Rect
