"""Opening the window, with one clear line where the machine cannot."""

import os
import sys
from typing import TYPE_CHECKING

from components.errors import UserError
from components.language import _
from game.app import App

if TYPE_CHECKING:
    from game.window import GameWindow


def open_window(app: App, size: tuple[int, int] | None, visible: bool = True) -> GameWindow:
    """With no size, it is as the player left it. An invisible window needs no display on Linux."""
    if not visible and sys.platform == "linux":
        os.environ["ARCADE_HEADLESS"] = "1"
    try:
        import pyglet

        pyglet.options.debug_gl = False
        pyglet.options.audio = ("silent",)  # the sound process opens the device; importing arcade must not
        from game.window import GameWindow

        return GameWindow(app, size, visible)
    except Exception as error:
        # By name, because pyglet defines these per platform, and importing them can be the very thing that failed.
        kind = type(error).__name__
        if kind == "NoSuchDisplayException":
            raise UserError(_("There is no display to open a window on. `simulate` and `shot` need none.")) from error
        if kind in (
            "ContextException",
            "NoOpenGLException",
            "NoSuchConfigException",
            "ConfigException",
            "MissingFunctionException",
        ):
            raise UserError(_("Cinderhex needs OpenGL 3.3, which this graphics driver does not offer.")) from error
        if kind == "ImportError":
            message = _(
                "A graphics library is missing ({error}). On Debian: apt install libgl1 libegl1 libgl1-mesa-dri"
            )
            raise UserError(message.format(error=error)) from error
        raise
