"""Streams tile entities in around the camera, so that the scene's size follows the window and not the map."""

from dataclasses import replace
from itertools import product
from math import ceil, dist, inf

import esper
import numpy as np

from components.frontline.board import Hex
from components.frontline.scene import Ground, Tile
from components.scene import CHUNK, Camera, Chunk, Clock, Position, Viewport
from systems.scene.camera import corner_of
from systems.scene.frontline.layout import HEX_HEIGHT, LEVEL, elevation, flat, hexes_in
from systems.scene.frontline.tile_art import note_text, prop_sprite, tile_sprite
from systems.world import the

Cell = tuple[int, int]  # a chunk's column and row
BUDGET = 1000  # work in one frame, counted in entities drawn; the rest waits, so that a zoom or a jump never stalls
WEST, NORTH, EAST, SOUTH = 82, 124, 146, 75  # how far a hex's images reach from its centre


class TileSystem(esper.Processor):
    """Keeps a chunk for each square in or next to the window, and an entity for each tile and prop that they show."""

    def __init__(self) -> None:
        self._drawn: Ground | None = None
        self._scale = 0.0
        self._levels = 0, 0  # the map's lowest and highest
        self._cells: set[Cell] = set()
        self._chunks: dict[Cell, tuple[int, list[Hex]]] = {}  # its entity and its hexes
        self._stand_ins: list[int] = []
        self._tiles: dict[Hex, list[tuple[float, int]]] = {}  # depth and entity

    def process(self) -> None:
        ground, camera, viewport = the(Ground), the(Camera), the(Viewport)
        self._follow(ground)
        scale, (left, top) = camera.zoom * viewport.scale, corner_of(camera, viewport)
        columns = range(left // CHUNK, (left + ceil(viewport.width * viewport.scale)) // CHUNK + 1)
        rows = range(top // CHUNK, (top + ceil(viewport.height * viewport.scale)) // CHUNK + 1)
        near = set(product(range(columns.start - 1, columns.stop + 1), range(rows.start - 1, rows.stop + 1)))
        self._retire([cell for cell in self._chunks if cell not in near or scale != self._scale])
        budget: float = BUDGET if scale == self._scale else BUDGET // 4  # a new zoom has images to load too
        self._cells, self._scale = near, scale

        middle = (columns.start + columns.stop - 1) / 2, (rows.start + rows.stop - 1) / 2
        missing = sorted(near - self._chunks.keys(), key=lambda cell: (dist(cell, middle), cell))
        urgent = [cell for cell in missing if cell[0] in columns and cell[1] in rows]
        budget = budget if the(Clock).step else inf  # a frame that takes no time is the first, or a still picture
        for cell in urgent or missing[:1]:
            budget -= self._add_chunk(ground, cell)
            if budget <= 0:
                break
        filled = self._chunks.keys() >= set(urgent)
        if filled and self._stand_ins:
            while self._stand_ins:
                esper.delete_entity(self._stand_ins.pop(), immediate=True)
            self._drop(self._tiles.keys() - set().union(*(hexes for _entity, hexes in self._chunks.values())))

    def _retire(self, cells: list[Cell]) -> None:
        """Their pixels stand in until every chunk in the window is fresh. Only the latest few are worth keeping."""
        for cell in cells:
            entity, _hexes = self._chunks.pop(cell)
            esper.component_for_entity(entity, Chunk).stale = True
            self._stand_ins.append(entity)
        while len(self._stand_ins) > len(self._cells):
            esper.delete_entity(self._stand_ins.pop(0), immediate=True)

    def _follow(self, ground: Ground) -> None:
        """Forget the hexes whose look has changed, and the chunks that show them."""
        drawn, self._drawn = self._drawn, replace(ground)
        if drawn is None or drawn.land.board is not ground.land.board:
            levels = np.frombuffer(ground.land.board.elevation, np.int8)
            self._levels = min(0, int(levels.min())), int(levels.max())
        changed = None if drawn is None else _changed(drawn, ground)
        if changed is None:
            self._retire(list(self._chunks))
            self._drop(set(self._tiles))
        elif stale := changed & self._tiles.keys():
            self._retire([cell for cell, (_entity, hexes) in self._chunks.items() if not stale.isdisjoint(hexes)])
            self._drop(stale)

    def _add_chunk(self, ground: Ground, cell: Cell) -> int:
        """Returns the work done."""
        side, (lowest, highest) = CHUNK / self._scale, self._levels
        left, top = cell[0] * side, cell[1] * side
        reach = left - EAST, top - SOUTH + lowest * LEVEL, left + side + WEST, top + side + NORTH + highest * LEVEL
        hexes = list(hexes_in(ground, *reach))
        new = {place: _spawn(ground, place) for place in hexes if place not in self._tiles}
        self._tiles |= new
        members = sorted((depth, place[0], entity) for place in hexes for depth, entity in self._tiles[place])
        chunk = Chunk(*cell, self._scale, tuple(entity for _depth, _column, entity in members))
        self._chunks[cell] = esper.create_entity(chunk), hexes
        return 20 + len(members) + 4 * len(new)

    def _drop(self, places: set[Hex]) -> None:
        for place in places:
            for _depth, entity in self._tiles.pop(place):
                esper.delete_entity(entity, immediate=True)


def _spawn(ground: Ground, place: Hex) -> list[tuple[float, int]]:
    """Props lag the ground by more than a half-row, so that the tiles beside them do not cover their shadows."""
    x, depth = flat(ground, place)
    y = depth - elevation(ground.land, place) * LEVEL
    parts = (
        (0.0, tile_sprite(ground, place)),
        (HEX_HEIGHT * 0.8, prop_sprite(ground, place)),
        (1e6, note_text(ground, place)),
    )
    return [(depth + lag, esper.create_entity(Tile(place), Position(x, y), drawn)) for lag, drawn in parts if drawn]


def _changed(old: Ground, new: Ground) -> set[Hex] | None:
    """The hexes that look different, or None for all of them."""
    whole = old.gap != new.gap or old.numbered != new.numbered or (old.lit is None) != (new.lit is None)
    if whole or old.land.board is not new.land.board:
        return None
    changed = set(old.land.fallen ^ new.land.fallen)
    if old.lit is not new.lit and old.lit is not None and new.lit is not None:
        changed |= old.lit ^ new.lit
    for before, after in ((old.marks, new.marks), (old.notes, new.notes)):
        if before is not after:
            changed.update(place for place in before.keys() | after.keys() if before.get(place) != after.get(place))
    return changed
