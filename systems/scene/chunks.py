"""Streams tile entities in around the camera, so that the scene's size follows the window and not the map."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from itertools import product
from math import ceil, dist, inf

import esper

from components.input import Rect
from components.scene import CHUNK, Camera, Chunk, Clock, Viewport
from systems.scene.camera import corner_of
from systems.world import the

Cell = tuple[int, int]  # the column and row of a chunk, or of a tile
BUDGET = 1000  # work in one frame, counted in entities drawn; the rest waits, so that a zoom or a jump never stalls
PIXELS = 100  # what filling one chunk counts as


class ChunkSystem(esper.Processor, ABC):
    """Keeps a chunk for each square in or next to the window, and an entity for each tile and prop that they show.

    A mode subclasses it to say which tiles there are and how they look.
    """

    def __init__(self, mends: int | None = None) -> None:
        """`mends` is how many changed chunks a frame may redraw, while the others wait their turn. None is all."""
        self._mends, self._scale = mends, 0.0
        self._cells: set[Cell] = set()
        self._chunks: dict[Cell, tuple[int, list[Cell]]] = {}  # its entity and its tiles
        self._stand_ins: list[int] = []
        self._waiting: dict[Cell, tuple[int, ...]] = {}  # changed chunks, oldest first, with their members
        self._outdated: set[int] = set()  # changed tiles' entities, which a waiting chunk may still be drawn from
        self._tiles: dict[Cell, list[tuple[float, int]]] = {}  # depth and entity

    @abstractmethod
    def changed(self) -> set[Cell] | None:
        """The tiles that look different since it was last asked, or None for all."""

    @abstractmethod
    def tiles_in(self, rect: Rect) -> Iterable[Cell]:
        """Those whose images may reach into a part of the world."""

    @abstractmethod
    def spawn(self, place: Cell) -> list[tuple[float, int]]:
        """Make a tile's entities, and return each with its depth."""

    def process(self) -> None:
        camera, viewport = the(Camera), the(Viewport)
        self._forget(self.changed())
        scale, (left, top) = camera.zoom * viewport.scale, corner_of(camera, viewport)
        columns = range(left // CHUNK, (left + ceil(viewport.width * viewport.scale)) // CHUNK + 1)
        rows = range(top // CHUNK, (top + ceil(viewport.height * viewport.scale)) // CHUNK + 1)
        near = set(product(range(columns.start - 1, columns.stop + 1), range(rows.start - 1, rows.stop + 1)))
        self._retire([cell for cell in self._chunks if cell not in near or scale != self._scale])
        self._retire([cell for cell in self._waiting if cell[0] not in columns or cell[1] not in rows])
        self._retire(list(self._waiting)[: self._mends if the(Clock).step else None])
        budget: float = BUDGET if scale == self._scale else BUDGET // 4  # a new zoom has images to load too
        self._cells, self._scale = near, scale

        middle = (columns.start + columns.stop - 1) / 2, (rows.start + rows.stop - 1) / 2
        missing = sorted(near - self._chunks.keys(), key=lambda cell: (dist(cell, middle), cell))
        urgent = [cell for cell in missing if cell[0] in columns and cell[1] in rows]
        budget = budget if the(Clock).step else inf  # a frame that takes no time is the first, or a still picture
        for cell in urgent or missing[:1]:
            budget -= self._add_chunk(cell)
            if budget <= 0:
                break
        filled = self._chunks.keys() >= set(urgent)
        if filled and self._stand_ins:
            while self._stand_ins:
                esper.delete_entity(self._stand_ins.pop(), immediate=True)
            self._drop(self._tiles.keys() - set().union(*(places for _entity, places in self._chunks.values())))
        self._sweep()

    def _retire(self, cells: list[Cell]) -> None:
        """Their pixels stand in until every chunk in the window is fresh. Only the latest few are worth keeping."""
        for cell in cells:
            entity, _places = self._chunks.pop(cell)
            self._waiting.pop(cell, None)
            esper.component_for_entity(entity, Chunk).stale = True
            self._stand_ins.append(entity)
        while len(self._stand_ins) > len(self._cells):
            esper.delete_entity(self._stand_ins.pop(0), immediate=True)

    def _forget(self, changed: set[Cell] | None) -> None:
        """Forget the tiles whose look has changed. The chunks that show them wait to be redrawn."""
        stale = set(self._tiles) if changed is None else changed & self._tiles.keys()
        if stale or changed is None:
            for cell, (entity, places) in self._chunks.items():
                if changed is None or not stale.isdisjoint(places):
                    self._waiting[cell] = esper.component_for_entity(entity, Chunk).members
            self._drop(stale)

    def _add_chunk(self, cell: Cell) -> int:
        """Returns the work done."""
        side = CHUNK / self._scale
        places = list(self.tiles_in(Rect(cell[0] * side, cell[1] * side, side, side)))
        new = {place: self.spawn(place) for place in places if place not in self._tiles}
        self._tiles |= new
        members = sorted((depth, place[0], entity) for place in places for depth, entity in self._tiles[place])
        chunk = Chunk(*cell, self._scale, tuple(entity for _depth, _column, entity in members))
        self._chunks[cell] = esper.create_entity(chunk), places
        return PIXELS + len(members) + 4 * len(new)

    def _drop(self, places: set[Cell]) -> None:
        self._outdated.update(entity for place in places for _depth, entity in self._tiles.pop(place))

    def _sweep(self) -> None:
        for entity in sorted(self._outdated.difference(*self._waiting.values())):
            self._outdated.remove(entity)
            esper.delete_entity(entity, immediate=True)
