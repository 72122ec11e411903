"""The map: flat-topped hexes, odd columns lower, held as one compact grid."""

from dataclasses import dataclass, field

from msgspec import Struct

from components.frontline.tables import Tables, Terrain

Hex = tuple[int, int]  # column, row; (0, 0) is the north-west corner

MIN_SIDE, MAX_SIDE, MAX_HEXES = 8, 1024, 262_144


class Board(Struct, frozen=True):
    """The starting terrain, which everyone knows. Each grid has a byte a hex, at `row * columns + column`."""

    columns: int
    rows: int
    legend: tuple[str, ...]  # keys of the terrain table
    terrain: bytes  # index into the legend
    elevation: bytes  # signed levels; for water, of its surface
    depth: bytes  # levels of water below the elevation
    roads: bytes  # bit f is set where a road leaves towards facing f
    starts: tuple[Hex, ...]  # one a seat
    relays: tuple[Hex, ...] = ()


class Sightline(Struct, frozen=True):
    """What lies between two hexes."""

    blocker: Hex | None = None
    woods: int = 0  # points of cover in the hexes between
    partial_cover: bool = False


@dataclass(slots=True)
class Land:
    """A board with its fallen buildings, laid out for quick look-up. It is replaced when one falls, never edited."""

    board: Board
    tables: Tables
    fallen: frozenset[Hex]
    kinds: tuple[Terrain, ...]
    terrain: bytes  # index into kinds
    floor: memoryview[int]  # the level that a mech stands on
    solid: memoryview[int]  # the top of the ground, or of a building
    sightlines: dict[tuple[Hex, Hex], Sightline] = field(default_factory=dict)  # memo
    exits: dict[Hex, tuple[Exit | None, ...]] = field(default_factory=dict)  # memo


class Exit(Struct, frozen=True):
    """The way from a hex into one of its neighbours."""

    to: Hex
    cost: int  # MP
    level: bool  # no climb or drop
    wades: bool
