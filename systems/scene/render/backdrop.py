"""Keeps each chunk's pixels, so that a frame copies the terrain and does not draw it."""

from math import ceil, floor, inf, isqrt
from struct import pack
from typing import NamedTuple

import esper
from arcade.gl import Context
from arcade.types import Color

from components.palette import VOID
from components.scene import CHUNK, Chunk, Position, Sprite, Text
from components.shapes import Solid
from systems.scene.render.atlas import QUAD, Atlas, OutOfTime
from systems.scene.render.batch import Batch, Placed, is_exact
from systems.scene.render.blitting import blit_chunks, is_llvmpipe, lay_out_as_window
from systems.scene.render.damage import Box, box_of, differences, overlap

AHEAD = 1  # chunks outside the window that one frame may draw
AT_ONCE = 10  # chunks that one tick may paint; more than that pile up while it waits for new images
Place = tuple[int, int, float]  # a chunk's column, row and scale
WHOLE = 0, 0, CHUNK, CHUNK


class Copy(NamedTuple):
    """A chunk's place in the window, and in the backdrop's texture."""

    x: float
    y: float
    side: float
    u: int
    v: int

    def quad(self, part: Box) -> Placed:
        left, top, right, bottom = (texel * self.side / CHUNK for texel in part)
        corners = left, top, right, top, left, bottom, right, bottom
        texels = self.u + part[0], self.v + part[1], self.u + part[2], self.v + part[3]
        return pack(QUAD, 0, 0, *corners, *texels, 1, 1, 1, 1, 0, 0), (self.x, self.y, 1, 0)


class Backdrop:
    def __init__(self, context: Context, atlas: Atlas) -> None:
        self._context, self._atlas, self._batch = context, atlas, Batch(context, fades=True)
        self._slots: dict[Chunk, tuple[int, int]] = {}
        self._free: list[tuple[int, int]] = []
        self._runs: dict[tuple[int, int], tuple[Place, list[Placed]]] = {}  # what each slot was painted with
        self._repainted: dict[tuple[int, int], list[Box]] = {}
        self.blits = is_llvmpipe(context)
        self._reserve(1)

    def _reserve(self, chunks: int) -> None:
        self._runs.clear()
        across = isqrt(chunks - 1) + 1
        down, nearest = ceil(chunks / across), self._context.NEAREST
        self.texture = self._context.texture((across * CHUNK, down * CHUNK), filter=(nearest, nearest))
        self.texture.wrap_x = self.texture.wrap_y = self._context.CLAMP_TO_EDGE
        if self.blits:
            lay_out_as_window(self.texture)
        self._target = self._context.framebuffer(color_attachments=[self.texture])
        self._slots, self._free = {}, [(x * CHUNK, y * CHUNK) for y in range(down) for x in range(across)]

    def refresh(self, corner: tuple[int, int], window: tuple[int, int], scale: float) -> tuple[list[Copy], bool]:
        """Draw what is missing. Returns the chunks to copy from `texture`, and whether they fill the window."""
        chunks = [
            chunk for _entity, chunk in sorted(esper.get_component(Chunk), key=lambda row: (not row[1].stale, row[0]))
        ]
        self._free += (self._slots.pop(gone) for gone in self._slots.keys() - set(chunks))
        columns, rows = (
            (start + length - 1) // CHUNK - start // CHUNK + 1 for start, length in zip(corner, window, strict=True)
        )
        needed = max(
            sum(not chunk.stale for chunk in chunks), (ceil(window[0] / CHUNK) + 3) * (ceil(window[1] / CHUNK) + 3)
        )
        if needed > len(self._slots) + len(self._free):
            self._reserve(needed)
        shown = []
        for chunk in chunks:
            side = CHUNK * scale / chunk.scale
            x, y = chunk.column * side - corner[0], chunk.row * side - corner[1]
            if -side < x < window[0] and -side < y < window[1]:
                shown.append((chunk, x, y, side))
        in_view = {chunk for chunk, *_place in shown}
        missing = [chunk for chunk in chunks if not chunk.stale and chunk not in self._slots]
        due = [chunk for chunk in missing if chunk in in_view] or missing[:AHEAD]
        most = AT_ONCE if self._atlas.deadline < inf else len(due)
        # Every image comes first, since writing to the atlas waits for whatever is being drawn from it.
        for chunk, run in [(chunk, self._run_of(chunk)) for chunk in due[:most]]:
            self._paint(chunk, run, in_view)
        if len(due) > most:
            raise OutOfTime
        copies = [Copy(x, y, side, *self._slots[chunk]) for chunk, x, y, side in shown if chunk in self._slots]
        return copies, sum(not chunk.stale for chunk in in_view) >= columns * rows

    def _run_of(self, chunk: Chunk) -> list[Placed]:
        run: list[Placed] = []
        left, top, scale = chunk.column * CHUNK, chunk.row * CHUNK, chunk.scale
        for entity in chunk.members:
            at = esper.component_for_entity(entity, Position)
            drawn = (
                esper.try_component(entity, Sprite)
                or esper.try_component(entity, Solid)
                or esper.component_for_entity(entity, Text)
            )
            run.append((self._atlas.quads(drawn, scale), (at.x * scale - left, at.y * scale - top, 1, 0)))
        return run

    def _paint(self, chunk: Chunk, run: list[Placed], in_view: set[Chunk]) -> None:
        """One that replaces another takes over its pixels, and paints only where the two differ."""
        slot = self._slots[chunk] = self._take_slot(chunk, in_view)
        place, painted = self._runs.get(slot, (None, []))
        boxes, self._runs[slot] = differences(painted, run) if place == _place(chunk) else None, (_place(chunk), run)
        for part in _bounds(boxes) if boxes is not None else [WHOLE]:
            self._repainted.setdefault(slot, []).append(part)
            area = slot[0] + part[0], slot[1] + part[1], part[2] - part[0], part[3] - part[1]
            with self._target.activate():
                self._target.clear(color=Color.from_hex_string(VOID), viewport=area)
                self._target.viewport, self._target.scissor = (*slot, CHUNK, CHUNK), area
                due = run if part == WHOLE else [it for it in run if overlap(box_of(it), part)]
                with self._atlas.sampling(filtered=not all(map(is_exact, due))):
                    self._batch.draw(due, self._atlas.texture, (CHUNK, CHUNK))
                self._target.scissor = None

    def _take_slot(self, chunk: Chunk, in_view: set[Chunk]) -> tuple[int, int]:
        """Best of all, one that has the same place's old pixels."""
        twin = next((old for old in self._slots if old.stale and _place(old) == _place(chunk)), None)
        if twin or not self._free:
            return self._slots.pop(twin or min(self._slots, key=lambda old: (not old.stale, old in in_view)))
        slot = max(self._free, key=lambda slot: slot in self._runs and self._runs[slot][0] == _place(chunk))
        self._free.remove(slot)
        return slot

    def blit(self, copies: list[Copy]) -> None:
        """Whole chunks, at their own size."""
        places = ((int(it.x), int(it.y), it.u, it.v) for it in copies)
        blit_chunks(self._target, self._context.active_framebuffer, places)

    def take_repainted(self, copies: list[Copy]) -> list[Box]:
        """The parts of the window whose backdrop has been painted since the last call."""
        parts, self._repainted = self._repainted, {}
        return [
            (it.x + left, it.y + top, it.x + right - 1, it.y + bottom - 1)
            for it in copies
            for left, top, right, bottom in parts.get((it.u, it.v), ())
        ]

    def forget_images(self) -> None:
        """The atlas has started afresh, so equal quads no longer mean equal pixels."""
        self._runs.clear()


def _place(chunk: Chunk) -> Place:
    return chunk.column, chunk.row, chunk.scale


def _bounds(boxes: list[Box]) -> list[tuple[int, int, int, int]]:
    """One part of a chunk that holds all of these, or none."""
    if not (inside := [box for box in boxes if overlap(box, WHOLE)]):
        return []
    lefts, tops, rights, bottoms = zip(*inside, strict=True)
    left, top, right, bottom = floor(min(lefts)), floor(min(tops)), ceil(max(rights)), ceil(max(bottoms))
    return [(max(0, left), max(0, top), min(CHUNK, right), min(CHUNK, bottom))]
