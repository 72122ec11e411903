"""Drawing only what has changed. On software OpenGL, the pixels that have not are most of a frame's cost."""

from typing import NamedTuple

from arcade import Window
from pyglet import gl

from systems.scene.render.backdrop import Copy
from systems.scene.render.batch import Placed
from systems.scene.render.blitting import is_llvmpipe
from systems.scene.render.damage import Box, Damage, differences

MOST_DAMAGE = 0.5  # of the window; past this, patching costs more than it saves
MARKS = 255  # that a stencil can hold


def keeps_pixels(window: Window) -> bool:
    """Flip, and tell whether the next frame starts from this one. OpenGL promises nothing, but llvmpipe only copies."""
    could = is_llvmpipe(window.ctx) and window.config.stencil_size
    column = window.width // 2, 0, 1, window.height
    drawn = window.ctx.screen.read(viewport=column) if could else None
    window.flip()
    return drawn is not None and drawn == window.ctx.screen.read(viewport=column)


class Shown(NamedTuple):
    """What the window holds."""

    corner: tuple[int, int]
    window: tuple[int, int]
    copies: list[Copy]
    placed: list[Placed]


def damage_between(before: Shown, now: Shown, repainted: list[Box]) -> Damage | None:
    """None where it is better to draw everything."""
    if (before.corner, before.window, set(before.copies)) != (now.corner, now.window, set(now.copies)):
        return None
    boxes = differences(before.placed, now.placed)
    damage = None if boxes is None else Damage(now.corner, now.window, boxes + repainted)
    return damage if damage and damage.share < MOST_DAMAGE else None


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
