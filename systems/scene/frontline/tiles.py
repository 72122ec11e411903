"""The hexes of the map, as tile entities in the cached backdrop."""

from collections.abc import Iterator
from dataclasses import replace

import esper
import numpy as np

from components.frontline.board import Board, Hex
from components.frontline.scene import Ground, Tile
from components.input import Rect
from components.scene import Position
from systems.frontline.rules.hexes import within
from systems.scene.chunks import ChunkSystem
from systems.scene.frontline.layout import HEX_HEIGHT, LEVEL, elevation, flat, hexes_in
from systems.scene.frontline.tile_art import GRID, note_text, prop_sprite, tile_sprite
from systems.world import the

WEST, NORTH, EAST, SOUTH = 82, 124, 146, 75  # how far a hex's images reach from its centre
MOST_EDITED = 1500  # hexes that are worth redrawing one by one


class TileSystem(ChunkSystem):
    def __init__(self, mends: int | None = None) -> None:
        super().__init__(mends)
        self._drawn: Ground | None = None
        self._levels = 0, 0  # the map's lowest and highest

    def changed(self) -> set[Hex] | None:
        ground = the(Ground)
        drawn, self._drawn = self._drawn, replace(ground)
        changed = None if drawn is None else _changed(drawn, ground)
        if drawn is None or drawn.land.board.elevation is not ground.land.board.elevation:
            levels = np.frombuffer(ground.land.board.elevation, np.int8)
            lowest, highest = min(0, int(levels.min())), int(levels.max())
            if changed is None or lowest < self._levels[0] or highest > self._levels[1]:
                self._levels = lowest, highest
                return None  # a hex may now reach into a chunk that did not list it
        return changed

    def tiles_in(self, rect: Rect) -> Iterator[Hex]:
        (left, top, width, height), (lowest, highest) = rect, self._levels
        north, south = top - SOUTH + lowest * LEVEL, top + height + NORTH + highest * LEVEL
        return hexes_in(the(Ground), left - EAST, north, left + width + WEST, south)

    def spawn(self, place: Hex) -> list[tuple[float, int]]:
        return _spawn(the(Ground), place)


def _spawn(ground: Ground, place: Hex) -> list[tuple[float, int]]:
    """Props lag the ground by more than a half-row, so that the tiles beside them do not cover their shadows."""
    x, depth = flat(ground, place)
    y = depth - elevation(ground.land, place) * LEVEL
    parts = (
        (0.0, tile_sprite(ground, place)),
        (0.5, GRID if ground.numbered else None),
        (HEX_HEIGHT * 0.8, prop_sprite(ground, place)),
        (1e6, note_text(ground, place)),
    )
    return [(depth + lag, esper.create_entity(Tile(place), Position(x, y), drawn)) for lag, drawn in parts if drawn]


def _changed(old: Ground, new: Ground) -> set[Hex] | None:
    """The hexes that look different, or None for all of them."""
    whole = old.gap != new.gap or old.numbered != new.numbered or (old.lit is None) != (new.lit is None)
    if whole or (changed := _edited(old.land.board, new.land.board)) is None:
        return None
    changed |= old.land.fallen ^ new.land.fallen
    if old.lit is not new.lit and old.lit is not None and new.lit is not None:
        changed |= old.lit ^ new.lit
    for before, after in ((old.marks, new.marks), (old.notes, new.notes)):
        if before is not after:
            changed.update(place for place in before.keys() | after.keys() if before.get(place) != after.get(place))
    return changed


def _edited(old: Board, new: Board) -> set[Hex] | None:
    """Those that differ, with their neighbours, whose shores and cliffs depend on them. None for another map."""
    if old is new:
        return set()
    if (old.columns, old.rows, old.legend) != (new.columns, new.rows, new.legend):
        return None
    grids = (old.terrain, new.terrain), (old.elevation, new.elevation), (old.depth, new.depth), (old.roads, new.roads)
    differs = np.zeros(old.columns * old.rows, np.bool_)
    for before, after in grids:
        if before is not after:
            differs |= np.frombuffer(before, np.uint8) != np.frombuffer(after, np.uint8)
    if len(cells := np.flatnonzero(differs).tolist()) > MOST_EDITED:
        return None
    return {place for cell in cells for place in within((cell % old.columns, cell // old.columns), 1)}
