"""Looking up the terrain."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from components.frontline.board import Board, Hex, Land
from components.frontline.tables import Tables, Terrain
from components.frontline.view import Scar


def survey(board: Board, tables: Tables, fallen: frozenset[Hex] = frozenset()) -> Land:
    keys = list(tables.terrain)
    kinds = tuple(tables.terrain.values())
    terrain = bytearray(looked_up(board.terrain, [keys.index(key) for key in board.legend]))
    for column, row in fallen:
        index = row * board.columns + column
        terrain[index] = keys.index(kinds[terrain[index]].leaves)
    wades = looked_up(terrain, [kind.wades for kind in kinds])
    floor = np.frombuffer(board.elevation, np.int8).astype(np.int16) - np.frombuffer(board.depth, np.uint8) * wades
    solid = floor + looked_up(terrain, [kind.height if kind.strength else 0 for kind in kinds])
    return Land(board, tables, fallen, kinds, bytes(terrain), floor.data, solid.data)


def looked_up(grid: bytes | bytearray, table: Iterable[int]) -> NDArray[np.uint8]:
    """Each hex's entry in a table of bytes, which is several times quicker than numpy's indexing."""
    return np.frombuffer(grid.translate(bytes(table).ljust(256, b"\0")), np.uint8)


def scarred(land: Land, scars: Iterable[Scar]) -> Land:
    """The land as these scars leave it: the same object, with its memos, unless another set of buildings is down."""
    fallen = frozenset(scar.hex for scar in scars if scar.damage >= as_built(land, scar.hex).strength)
    return land if fallen == land.fallen else survey(land.board, land.tables, fallen)


def on_map(land: Land, place: Hex) -> bool:
    return 0 <= place[0] < land.board.columns and 0 <= place[1] < land.board.rows


def index_of(land: Land, place: Hex) -> int:
    return place[1] * land.board.columns + place[0]


def terrain_at(land: Land, place: Hex) -> Terrain:
    return land.kinds[land.terrain[index_of(land, place)]]


def as_built(land: Land, place: Hex) -> Terrain:
    """The terrain before any building fell."""
    return land.tables.terrain[land.board.legend[land.board.terrain[index_of(land, place)]]]


def floor_at(land: Land, place: Hex) -> int:
    return land.floor[index_of(land, place)]


def depth_at(land: Land, place: Hex) -> int:
    """How deep a mech stands in water here."""
    index = index_of(land, place)
    return land.board.depth[index] if land.kinds[land.terrain[index]].wades else 0


def is_building(land: Land, place: Hex) -> bool:
    return on_map(land, place) and terrain_at(land, place).strength > 0


def is_open(land: Land, place: Hex) -> bool:
    """Whether a mech can stand here."""
    return on_map(land, place) and not terrain_at(land, place).strength
