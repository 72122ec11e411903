"""On llvmpipe, a blit between like layouts is a plain copy of memory, and ten times quicker than drawing a quad."""

from collections.abc import Iterable

from arcade.gl import Context, Framebuffer, Texture2D
from pyglet import gl

from components.scene import CHUNK


def is_llvmpipe(context: Context) -> bool:
    return "llvmpipe" in context.info.RENDERER


def lay_out_as_window(texture: Texture2D) -> None:
    """Blue first. Arcade has no option for it, and the texture's pixels are lost."""
    texture.use(0)
    gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, gl.GL_RGBA, *texture.size, 0, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, None)


def blit_chunks(source: Framebuffer, target: Framebuffer, places: Iterable[tuple[int, int, int, int]]) -> None:
    """Each goes to an x and y of the active target, from a u and v. Left to OpenGL, clipping would be slow."""
    width, height = target.size
    gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, source.glo)  # type: ignore[attr-defined]
    for x, y, u, v in places:
        left, top, right, bottom = max(0, x), max(0, y), min(width, x + CHUNK), min(height, y + CHUNK)
        texels = u + left - x, v + top - y, u + right - x, v + bottom - y
        pixels = left, height - top, right, height - bottom
        gl.glBlitFramebuffer(*texels, *pixels, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
    gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, target.glo)  # type: ignore[attr-defined]
