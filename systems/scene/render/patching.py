"""Drawing only what has changed. On software OpenGL, the pixels that have not are most of a frame's cost."""

from typing import NamedTuple

from arcade import Window
from arcade.types import Color
from pyglet import gl

from components.palette import INK, VOID
from components.scene import CHUNK
from systems.scene.render.backdrop import Copy
from systems.scene.render.batch import Placed
from systems.scene.render.damage import Damage, box_of

MOST_DAMAGE = 0.7  # of the window; past this, patching costs more than it saves
MARKS = 255  # that a stencil can hold


def keeps_pixels(window: Window) -> bool:
    """Whether the next frame starts from this one. OpenGL promises nothing, but a software driver only copies."""
    if "llvmpipe" not in window.ctx.info.RENDERER or not window.config.stencil_size:
        return False
    for colour in map(Color.from_hex_string, (INK, VOID)):
        window.clear(color=colour)
        window.flip()
        if window.ctx.screen.read(viewport=(0, 0, 1, 1)) != bytes(colour.rgb):
            return False
    return True


class Shown(NamedTuple):
    """What the window holds."""

    corner: tuple[int, int]
    window: tuple[int, int]
    copies: list[Copy]
    placed: list[Placed]


def damage_between(before: Shown, now: Shown) -> Damage | None:
    """None where it is better to draw everything."""
    if (before.corner, before.window) != (now.corner, now.window):
        return None
    changed = set(before.placed).symmetric_difference(now.placed)
    if [it for it in before.placed if it not in changed] != [it for it in now.placed if it not in changed]:
        return None  # their order has changed
    chunks = set(before.copies).symmetric_difference(now.copies)
    boxes = *map(box_of, changed), *((it.x, it.y, it.x + CHUNK - 1, it.y + CHUNK - 1) for it in chunks)
    damage = Damage(now.corner, now.window, boxes)
    return damage if damage.share < MOST_DAMAGE else None


class Stencil:
    """Keeps sprites inside the patches of backdrop. Each frame has a mark of its own, which saves clearing the last."""

    def __init__(self) -> None:
        self._mark = MARKS

    def reset(self) -> None:
        self._mark = MARKS

    def mark_what_follows(self) -> None:
        if self._mark == MARKS:
            gl.glClear(gl.GL_STENCIL_BUFFER_BIT | gl.GL_DEPTH_BUFFER_BIT)
        self._mark = self._mark % MARKS + 1
        gl.glEnable(gl.GL_STENCIL_TEST)
        gl.glStencilOp(gl.GL_KEEP, gl.GL_KEEP, gl.GL_REPLACE)
        gl.glStencilFunc(gl.GL_ALWAYS, self._mark, MARKS)

    def keep_inside(self) -> None:
        gl.glStencilOp(gl.GL_KEEP, gl.GL_KEEP, gl.GL_KEEP)
        gl.glStencilFunc(gl.GL_EQUAL, self._mark, MARKS)

    def lift(self) -> None:
        gl.glDisable(gl.GL_STENCIL_TEST)
