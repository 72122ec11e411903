from itertools import groupby
from math import inf
from time import perf_counter

import esper
from arcade.gl import Context
from arcade.types import Color

from components.palette import VOID
from components.scene import CHUNK, Anchor, Camera, Chunk, Clock, Level, Position, Sprite, Text, Viewport
from components.shapes import Rotation, Solid
from systems.scene.camera import corner_of
from systems.scene.render.atlas import Atlas, AtlasFull, OutOfTime, Pictures
from systems.scene.render.backdrop import WHOLE, Backdrop
from systems.scene.render.batch import Batch, Pose
from systems.scene.render.damage import box_of
from systems.scene.render.patching import Shown, Stencil, damage_between
from systems.world import the

PATIENCE = 0.035  # seconds of one tick that may go on making images
GRAIN, TURN_GRAIN = 8, 1024  # parts of a pixel and of a radian; a solid that moves less has not moved
Drawn = tuple[bool, Sprite | Text | Solid, float, Pose]  # filtered, what, scale, where


class RenderSystem(esper.Processor):
    """Draws the backdrop, then every entity that has a level. A frame like the last one is not drawn again."""

    def __init__(self, context: Context, pictures: Pictures) -> None:
        self._context, self._batch = context, Batch(context)
        self._smooth, self._sharp = Atlas(context, pictures, smooth=True), Atlas(context, pictures, smooth=False)
        self._backdrop = Backdrop(context, self._smooth)
        self._last: object = None
        self._emptied: set[Atlas] = set()  # for the frame in hand
        self.drew = False
        self.patches = False  # draw only what has changed; the target must keep its pixels, and have a stencil
        self._shown: Shown | None = None
        self._stencil = Stencil()

    def invalidate(self) -> None:
        self._last = self._shown = None
        self._stencil.reset()

    def process(self) -> None:
        viewport = the(Viewport)
        window, corner = self._context.active_framebuffer.size, corner_of(the(Camera), viewport)
        drawn = draw_list(corner, viewport.scale, the(Camera).zoom)
        frame = window, corner, drawn, esper.get_component(Chunk)
        self.drew, self._last = frame != self._last, frame
        # A frame that takes no time is the first, or a still picture.
        self._smooth.deadline = self._sharp.deadline = perf_counter() + PATIENCE if the(Clock).step else inf
        while self.drew:
            try:
                self._draw(drawn, corner, window)
                self._emptied.clear()
                return
            except OutOfTime:  # the last frame stays up, input is still read, and the next tick goes on
                self.drew, self._last = False, None
            except AtlasFull as full:  # start it afresh, and larger if this one frame has already filled it
                (atlas,) = full.args
                if atlas in self._emptied:
                    atlas.grow()
                atlas.empty()
                self._shown = None  # the same quads may now show other images
                self._backdrop.forget_images()
                self._emptied.add(atlas)

    def _draw(self, drawn: list[Drawn], corner: tuple[int, int], window: tuple[int, int]) -> None:
        # Writing to an atlas waits for whatever is being drawn from it. The backdrop is painted from the smooth one,
        # and a software driver can do that while the sharp one's images are made.
        early = [self._smooth.quads(what, scale) if smooth else b"" for smooth, what, scale, _at in drawn]
        copies, filled = self._backdrop.refresh(corner, window, the(Viewport).scale * the(Camera).zoom)
        placed = [
            (quads if smooth else self._sharp.quads(what, scale), at)
            for quads, (smooth, what, scale, at) in zip(early, drawn, strict=True)
        ]
        settled = self.patches and filled and all(copy.side == CHUNK for copy in copies)
        before, self._shown = self._shown, Shown(corner, window, copies, placed) if settled else None
        repainted = self._backdrop.take_repainted(copies)
        damage = damage_between(before, self._shown, repainted) if before and self._shown else None
        due = [
            (item[0], it) for item, it in zip(drawn, placed, strict=True) if not damage or damage.touches(box_of(it))
        ]
        if damage:
            self._stencil.mark_what_follows()
        elif not filled:
            self._context.active_framebuffer.clear(color=Color.from_hex_string(VOID))
        target = window[0], -window[1]
        blitted = [copy for copy in copies if copy.side == CHUNK] if self._backdrop.blits and not damage else []
        rest = [copy for copy in copies if copy not in blitted]
        parts = [copy.quad(part) for copy in rest for part in (damage.patches(copy.x, copy.y) if damage else [WHOLE])]
        self._batch.draw(parts, self._backdrop.texture, target, blend=False)
        self._backdrop.blit(blitted)
        self._context.flush()  # a software driver can copy while the rest is prepared
        self._stencil.keep_inside()
        for smooth, run in groupby(due, key=lambda pair: pair[0]):
            self._batch.draw([it for _smooth, it in run], (self._smooth if smooth else self._sharp).texture, target)
        self._stencil.lift()


def draw_list(corner: tuple[int, int], scale: float, zoom: float) -> list[Drawn]:
    """What to draw, in order and in device pixels. Tiles have no level, so this never looks at them."""
    drawn: list[Drawn] = []
    entities = esper.get_components(Position, Level)
    for entity, (at, level) in sorted(entities, key=lambda row: (row[1][1].level, row[1][1].depth, row[0])):
        if level.opacity <= 0:
            continue
        spread, (left, top) = (1, (0, 0)) if level.anchor is Anchor.SCREEN else (zoom, corner)
        x, y, zooms = at.x * scale * spread, at.y * scale * spread, level.anchor is Anchor.WORLD
        size = scale * zoom if zooms else scale
        if solid := esper.try_component(entity, Solid):
            rotation = esper.try_component(entity, Rotation) if solid.points else None
            angle = round(rotation.angle * TURN_GRAIN) / TURN_GRAIN if rotation else 0
            pose = round(x * GRAIN) / GRAIN - left, round(y * GRAIN) / GRAIN - top, level.opacity, angle
            drawn.append((True, solid, size, pose))
            continue
        sprite, text = esper.try_component(entity, Sprite), esper.try_component(entity, Text)
        for what in (sprite if sprite and sprite.layers else None, text if text and text.labels else None):
            if what:
                drawn.append((zooms, what, size, (round(x) - left, round(y) - top, level.opacity, 0)))
    return drawn
