"""Components of any scene world. Distances are pixels at zoom 1, and y runs down."""

from dataclasses import dataclass, field
from enum import Enum, IntEnum

from msgspec import Struct

from components.images import ImageId, Lettering, Point
from components.palette import TEXT, WHITE


@dataclass(slots=True)
class Position:
    x: float
    y: float


class Layer(Struct, frozen=True):
    """One image, placed relative to its entity."""

    image: ImageId
    x: float = 0
    y: float = 0
    tint: str = WHITE
    scale: float = 1
    fade: float = 0  # 1 is the dim blue of remembered terrain
    angle: float = 0  # radians, clockwise
    grow: Point = (0, 0)  # pixels added by stretching the row and column through the image's origin


class Sprite(Struct, frozen=True, cache_hash=True):
    layers: tuple[Layer, ...] = ()


class Label(Struct, frozen=True):
    lettering: Lettering
    x: float = 0
    y: float = 0
    colour: str = TEXT


class Text(Struct, frozen=True, cache_hash=True):
    """Strings, drawn over the entity's sprite."""

    labels: tuple[Label, ...] = ()


class Anchor(Enum):
    WORLD = "moves and zooms with the map"
    PINNED = "moves with the map, at a fixed size"
    SCREEN = "stays where it is"


class Tier(IntEnum):
    """The usual levels."""

    GROUND = -20
    PLATES = -10
    UNITS = 0
    EFFECTS = 10
    MARKS = 20
    TAGS = 30
    HUD = 100
    POPUP = 110
    MENU = 120
    TOOLTIP = 130


@dataclass(slots=True)
class Level:
    """Has an entity drawn every frame: by level, then depth, then order of creation."""

    level: int
    depth: float = 0
    anchor: Anchor = Anchor.WORLD
    opacity: float = 1


CHUNK = 256  # device pixels a side


@dataclass(slots=True, eq=False)
class Chunk:
    """A square of backdrop. Its members have no `Level`: they are drawn once, in this order, and kept as pixels.

    A stale one is never drawn again. Its pixels only stand in, under any fresh ones, until it is deleted.
    """

    column: int
    row: int
    scale: float  # device pixels to a world pixel
    members: tuple[int, ...]
    stale: bool = False


@dataclass(slots=True)
class Viewport:
    width: int = 1280  # interface pixels
    height: int = 720
    scale: float = 1  # device pixels to an interface pixel
    most: float = 1  # the largest interface scale that the window has room for


@dataclass(slots=True)
class Camera:
    x: float = 0  # the world point in the middle of the window
    y: float = 0
    zoom: float = 1
    bounds: tuple[float, float, float, float] = (0, 0, 0, 0)  # left, top, right, bottom of the map
    heading: Point | None = None  # where it is gliding to


@dataclass(slots=True)
class Clock:
    """Seconds."""

    step: float = 0  # since the last frame
    now: float = 0
    played: float = 0  # the animations' own time, which follows the speed setting
    hurry: float = 1  # how much faster they run to catch up with the match
    paused: bool = False


@dataclass(slots=True)
class Glide:
    """Carries an entity from one point to another, in played time."""

    start: Point
    end: Point
    begins: float
    lasts: float
    arc: float = 0  # height at the middle


@dataclass(slots=True)
class Lifetime:
    """An entity that shows only for a while, in played time, and is then deleted."""

    begins: float
    lasts: float
    fades: bool = False


@dataclass(slots=True)
class Animation:
    """Plays once over the entity's `Lifetime`, or without one loops at the ambient rate."""

    frames: tuple[Sprite, ...]
    phase: int = 0


@dataclass(slots=True)
class Overlays:
    """The debug overlays that are on."""

    on: frozenset[str] = frozenset()
    secrets_allowed: bool = False
    frames: list[dict[str, float]] = field(default_factory=list)  # seconds by system, for the latest frames


@dataclass(slots=True)
class Menu:
    """The menu pages that are open, topmost last."""

    pages: list[str] = field(default_factory=list)
