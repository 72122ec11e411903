"""Keeps each chunk's pixels, so that a frame copies the terrain and does not draw it."""

from math import ceil, isqrt
from struct import pack

import esper
from arcade.gl import Context
from arcade.types import Color

from components.palette import VOID
from components.scene import CHUNK, Chunk, Position, Sprite, Text
from systems.scene.render.atlas import QUAD, Atlas
from systems.scene.render.batch import Batch, Placed

AHEAD = 1  # chunks outside the window that one frame may draw


class Backdrop:
    def __init__(self, context: Context, atlas: Atlas) -> None:
        self._context, self._atlas, self._batch = context, atlas, Batch(context, fades=True)
        self._slots: dict[Chunk, tuple[int, int]] = {}
        self._free: list[tuple[int, int]] = []
        self._reserve(1)

    def _reserve(self, chunks: int) -> None:
        across = isqrt(chunks - 1) + 1
        down, nearest = ceil(chunks / across), self._context.NEAREST
        self.texture = self._context.texture((across * CHUNK, down * CHUNK), filter=(nearest, nearest))
        self.texture.wrap_x = self.texture.wrap_y = self._context.CLAMP_TO_EDGE
        self._target = self._context.framebuffer(color_attachments=[self.texture])
        self._slots, self._free = {}, [(x * CHUNK, y * CHUNK) for y in range(down) for x in range(across)]

    def refresh(self, corner: tuple[int, int], window: tuple[int, int]) -> list[Placed]:
        """Draw what is missing, and return the quads that copy the chunks in view from `texture`."""
        chunks = [chunk for _entity, chunk in esper.get_component(Chunk)]
        needed = max(len(chunks), (ceil(window[0] / CHUNK) + 3) * (ceil(window[1] / CHUNK) + 3))
        if needed > len(self._slots) + len(self._free):
            self._reserve(needed)
        self._free += (self._slots.pop(gone) for gone in self._slots.keys() - set(chunks))
        copies, spare = [], AHEAD
        for chunk in chunks:
            x, y = chunk.column * CHUNK - corner[0], chunk.row * CHUNK - corner[1]
            in_view = -CHUNK < x < window[0] and -CHUNK < y < window[1]
            if chunk not in self._slots and (in_view or spare > 0):
                self._paint(chunk)
                spare -= 1
            if in_view:
                u, v = self._slots[chunk]
                quad = pack(QUAD, 0, 0, 0, 0, CHUNK, CHUNK, u, v, u + CHUNK, v + CHUNK, 1, 1, 1, 1, 0, 0)
                copies.append((quad, (float(x), float(y), 1.0)))
        return copies

    def _paint(self, chunk: Chunk) -> None:
        run: list[Placed] = []
        left, top, scale = chunk.column * CHUNK, chunk.row * CHUNK, chunk.scale
        for entity in chunk.members:
            at = esper.component_for_entity(entity, Position)
            drawn = esper.try_component(entity, Sprite) or esper.component_for_entity(entity, Text)
            run.append((self._atlas.quads(drawn, scale), (at.x * scale - left, at.y * scale - top, 1)))
        slot = self._slots[chunk] = self._free.pop()
        with self._target.activate():
            self._target.clear(color=Color.from_hex_string(VOID), viewport=(*slot, CHUNK, CHUNK))
            self._target.viewport = *slot, CHUNK, CHUNK
            self._batch.draw(run, self._atlas.texture, (CHUNK, CHUNK))
