"""Components of the editor's scene, and the kit with which a mode plugs into it."""

from collections.abc import Callable, Generator, Mapping
from dataclasses import dataclass, field
from enum import Enum
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from components.images import Bitmap, Figure, Point
from components.input import Rect
from components.match import Options
from components.scene import Layer

type Cell = tuple[int, int]  # column, row
type Cells = NDArray[np.intp]  # each is `row * columns + column`


class Marker(Struct, frozen=True):
    """Something that stands on a cell, such as a start or a unit."""

    kind: str
    cell: Cell
    seat: int | None = None
    what: str = ""
    facing: int = 0
    entry: int | None = None  # its number in what the draft has kept of its file
    details: tuple[tuple[str, str], ...] = ()  # as they were typed on its form


class Draft(Struct, frozen=True):
    """A map as it is being made, valid or not. It is replaced and never changed, so a thread may hold one."""

    columns: int
    rows: int
    layers: dict[str, bytes]  # a byte a cell
    markers: tuple[Marker, ...] = ()
    details: dict[str, str] = {}  # the title and the like
    legend: tuple[str, ...] = ()  # what a layer's bytes stand for, where mods may change that
    kept: bytes = b""  # what the file said that the editor does not edit


class Edit(Struct, frozen=True):
    """One step of history. A patch is the packed difference of a layer, and so works in both directions."""

    before: Draft  # both without their layers
    after: Draft
    patches: dict[str, tuple[int, bytes]]  # with the first cell that differs


@dataclass(slots=True)
class Work:
    draft: Draft
    saved: Draft | None  # None while no file holds any of it
    path: Path | None = None  # where Save writes
    stamp: int = 0  # when that file last changed, as far as the editor knows
    done: list[Edit] = field(default_factory=list)
    undone: list[Edit] = field(default_factory=list)


class Problem(Struct, frozen=True):
    words: str
    cell: Cell | None = None
    blocks: bool = False  # the map cannot be saved or played like this


type Check = Generator[None, None, list[Problem]]  # it yields between slices of its work


@dataclass(slots=True)
class Problems:
    found: list[Problem] = field(default_factory=list)
    of: Draft | None = None
    visited: int = -1  # the one that the camera last went to


class Reach(Enum):
    BRUSH = "the cells under the brush, along a drag"
    FILL = "the connected cells of one terrain"
    TRAIL = "one cell after another, along a drag"
    CELL = "the cell that was clicked"
    PICK = "none: it takes up what is there"


class Dab(NamedTuple):
    """One touch of a tool. Symmetry repeats it."""

    cells: Cells
    at: Cell
    swatch: str
    seat: int = 0
    opposite: bool = False  # the right button: lower, remove
    came_from: Cell | None = None  # in a trail
    ending: bool = False  # an end of the trail, once it is drawn
    copy: int = 0  # which of symmetry's repeats; 0 is the player's own
    flips: tuple[bool, bool] = (False, False)  # east for west, and north for south


@dataclass(slots=True)
class Stroke:
    """From a press to its release, which is one step of history."""

    before: Draft
    button: str
    opposite: bool
    first: Cell
    last: Cell


class Swatch(NamedTuple):
    key: str
    name: str
    look: Callable[[int], tuple[Layer, ...]]  # for a seat
    tip: str = ""


class Form(NamedTuple):
    """What can be typed about a marker that a tool has placed."""

    details: tuple[Detail, ...]
    find: Callable[[Draft, Cell, Hand], Marker | None]  # the one that a click means
    values: Callable[[Draft, Marker], dict[str, str]]


class Tool(NamedTuple):
    name: str  # this and the hint are translated
    hint: str  # any `{key}` in it is the one that does the opposite
    icon: Figure
    reach: Reach
    palette: str = ""
    apply: Callable[[Draft, Dab, Stroke], Draft] | None = None
    sided: bool = False  # what it places belongs to a seat
    form: Form | None = None


@dataclass(slots=True)
class Hand:
    """What the player is holding, and where."""

    swatches: dict[str, str]  # the chosen one of each palette
    tool: int = 0
    radius: int = 0
    seat: int = 0
    symmetry: str = "none"
    cell: Cell | None = None
    bound_for: Cell | None = None  # it and the camera go there in the next frame
    stroke: Stroke | None = None
    inspected: Marker | None = None  # its form is open


class Lattice(NamedTuple):
    staggered: bool  # odd columns lie half a row lower
    ways: tuple[Cell, ...]  # to each neighbour, in columns and half-rows


class Detail(NamedTuple):
    """A line of text that belongs to a map or a marker, or a choice."""

    key: str
    name: str
    longest: int = 60
    choices: Mapping[str, str] = {}
    number: bool = False  # a whole one, or nothing


class Opened(NamedTuple):
    draft: Draft
    own: bool  # the file is the player's and in our format, so Save may write to it
    warnings: tuple[str, ...] = ()


class Surface(NamedTuple):
    """How a mode shows a draft. These read the current scene."""

    systems: Callable[[], list[Any]]  # fills the scene; the first follows its `Work`, and the rest draw
    bounds: Callable[[], Rect]  # of the map in the world
    centre: Callable[[Cell], Point]
    cell_at: Callable[[float, float], Cell | None]
    outline: Callable[[], Figure]  # of a cell, in white
    picture: Callable[[int, int], Bitmap]  # for the minimap
    describe: Callable[[Cell], list[str]]


@dataclass(frozen=True)
class Kit:
    """All that the editor knows of a mode. What reads, writes or sizes may raise `UserError`."""

    mode: str
    title: str
    folder: Path  # where match set-up looks
    lattice: Lattice
    surface: Surface
    tools: tuple[Tool, ...]  # the first paints terrain
    palettes: dict[str, tuple[Swatch, ...]]
    first: str  # the terrain in hand at first, which shows on a blank map
    details: tuple[Detail, ...]  # the first is the title
    sizes: tuple[Cell, ...]  # the usual ones
    blank: Callable[[int, int], Draft]
    generate: Callable[[int, int, int], Draft]  # from a size and a seed
    moved: Callable[[Draft, Cell], Draft]  # mends one whose cells a new size has shifted so far
    terrain: Callable[[Draft, Cell], str]  # the swatch that would paint a cell as it is
    opens: Callable[[Path], bool]
    read: Callable[[Path], Opened]
    recall: Callable[[Draft], Draft]  # fits a recovered draft to today's tables
    write: Callable[[Draft], bytes]
    check: Callable[[Draft], Check]
    playtest: Callable[[Draft], Options]


TERRAIN = "terrain"  # every draft has this layer, and every kit this palette
COMMENTS = "comments"  # the detail that holds the lines at the head of its file
