"""The ground, its walls and crates and what lies round it, as tile entities in the cached backdrop."""

from collections.abc import Iterator
from itertools import product
from math import ceil, floor

import esper

from components.blast.arena import ARROWS, CRATE, FLOOR, HOLE, ICE, MORTAR, OUTSIDE, PITS, WALL
from components.blast.scene import Piece, Stage
from components.input import Rect
from components.scene import Camera, Layer, Position, Sprite, Viewport
from systems.scene.blast.places import art, frame_of
from systems.scene.chunks import Cell, ChunkSystem
from systems.world import the

BLOCK = 4  # cells to a side of the background's tile
OVERLAP = 1.012  # of those tiles, so that no seam shows at any zoom
REACH = 1  # cells from a tile's centre that its images may cover
BLOCKS = {WALL: "wall", CRATE: "crate"}
FITTINGS = {ICE: "ice", MORTAR: "mortar"} | {arrow: f"arrow_{heading}" for heading, arrow in enumerate(ARROWS)}
ROLES = "background", "floor_0", "floor_1", "hole", "rim", *BLOCKS.values(), *FITTINGS.values()
BEHIND, PITS_DEPTH, GROUND, SHADOWS = -8000, -3000, -2000, -1000  # depths, to which each adds its row


class TileSystem(ChunkSystem):
    def __init__(self) -> None:
        super().__init__()
        self._ground = ""  # as it is drawn
        self._seen: object = None
        self._look: object = None

    def changed(self) -> set[Cell] | None:
        """A burning crate is drawn as gone. A theme whose ground moves has it all drawn again for each frame."""
        stage = the(Stage)
        view, before = stage.view, self._ground
        if self._seen != (view.ground, view.flames):
            self._seen, letters = (view.ground, view.flames), list(view.ground)
            for flame in view.flames:
                letters[flame.cell] = FLOOR if letters[flame.cell] == CRATE else letters[flame.cell]
            self._ground = "".join(letters)
        frames = [frame_of(stage, role) for role in ROLES]
        look = stage.theme.name, stage.layout.width, len(self._ground), frames, _picture(stage)
        if look != self._look:
            self._look = look
            return None
        pairs = enumerate(zip(before, self._ground, strict=True)) if before != self._ground else ()
        changed = [(cell, (old in PITS) != (new in PITS)) for cell, (old, new) in pairs if old != new]
        width = stage.layout.width
        return {(cell % width, cell // width + below) for cell, rim in changed for below in range(1 + rim)}

    def tiles_in(self, rect: Rect) -> Iterator[Cell]:
        """The background's tiles go by their top left cells."""
        stage = the(Stage)
        (width, height), layout = stage.theme.tile, stage.layout
        columns = range(ceil(rect.x / width - REACH), floor((rect.x + rect.width) / width + REACH) + 1)
        rows = range(ceil(rect.y / height - REACH), floor((rect.y + rect.height) / height + REACH) + 1)
        cells = (
            range(max(0, span.start), min(end, span.stop))
            for span, end in ((columns, layout.width), (rows, layout.height))
        )
        blocks = (range(span.start - span.start % BLOCK, span.stop, BLOCK) for span in (columns, rows))
        places = (*product(*cells), *([(0, 0)] if stage.theme.backdrop else product(*blocks)))
        yield from dict.fromkeys((column, row) for column, row in places)

    def spawn(self, place: Cell) -> list[tuple[float, int]]:
        stage, (column, row) = the(Stage), place
        inside = 0 <= column < stage.layout.width and 0 <= row < stage.layout.height
        cell = row * stage.layout.width + column if inside else 0
        parts = [(BEHIND + row, _behind(stage, column, row)), *(self._parts(stage, cell) if inside else ())]
        at = Position(column * stage.theme.tile[0], row * stage.theme.tile[1])
        return [(depth, esper.create_entity(Piece(cell), at, Sprite(layers))) for depth, layers in parts if layers]

    def _parts(self, stage: Stage, cell: int) -> Iterator[tuple[int, tuple[Layer, ...]]]:
        letter, (row, column) = self._ground[cell], divmod(cell, stage.layout.width)
        if letter in (HOLE, OUTSIDE):
            edge = row and self._ground[cell - stage.layout.width] not in PITS
            yield PITS_DEPTH + row, art(stage, "hole") * (letter == HOLE) + art(stage, "rim") * bool(edge)
            return
        fitting = art(stage, FITTINGS[letter]) if letter in FITTINGS else ()
        yield GROUND + row, art(stage, f"floor_{(row + column) % 2}") + fitting
        if letter in BLOCKS:
            yield SHADOWS + row, art(stage, f"{BLOCKS[letter]}.shadow")
            yield row, art(stage, BLOCKS[letter])


def _behind(stage: Stage, column: int, row: int) -> tuple[Layer, ...]:
    if column % BLOCK or row % BLOCK:
        return ()
    (width, height), middle = stage.theme.tile, (BLOCK - 1) / 2
    return art(stage, "background", middle * width, middle * height, scale=OVERLAP) + _picture(stage) * (
        column == row == 0
    )


def _picture(stage: Stage) -> tuple[Layer, ...]:
    """A theme's one picture, filling the window."""
    if not (picture := stage.theme.backdrop):
        return ()
    camera, viewport = the(Camera), the(Viewport)
    scale = max(viewport.width / picture.size[0], viewport.height / picture.size[1]) / camera.zoom
    return (Layer(picture, camera.x, camera.y, scale=scale * OVERLAP),)
