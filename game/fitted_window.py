"""The window's size: full screen or not, and the interface's scale within it."""

import sys

import arcade
import pyglet
from pyglet.display.base import Screen

from components.settings import SMALLEST
from game.app import App
from game.window_fit import SizeMemory, enlargement, most_enlargement, remembered_size
from game.x11_dpi import mend_dpi
from game.x11_keys import X11Keys
from resources.pictures import picture


def _pixels(screen: Screen) -> float:
    """To each of the desktop's units. macOS measures its screens in those already."""
    return 1 if sys.platform == "darwin" else screen.get_scale()


class FittedWindow(X11Keys, arcade.Window):
    """It follows the settings, and keeps the application's `Viewport` up to date."""

    def __init__(self, app: App, size: tuple[int, int] | None, visible: bool) -> None:
        self._app, self._enlargement = app, 1.0
        mend_dpi()
        if size:  # one that is asked for is a window, for this run only
            app.settings.full_screen = app.settings.saved["full_screen"] = False
        else:
            screen = pyglet.display.get_display().get_default_screen()
            size = remembered_size(app.settings, screen.width / _pixels(screen), screen.height / _pixels(screen))
        self._memory, self._percent = SizeMemory(app), app.settings.interface_scale
        super().__init__(*size, "Cinderhex", resizable=True, antialiasing=False, visible=visible, enable_polling=False)
        self._fit(*size)
        if visible:
            self._dress()

    def switch_full_screen(self) -> None:
        """From the next frame on."""
        self._app.settings.full_screen = not self.fullscreen
        self._memory.save()

    def _dress(self) -> None:
        icon = picture("icon", 2)
        self.set_icon(pyglet.image.ImageData(*icon.size, "RGBA", icon.pixels, pitch=-4 * icon.size[0]))
        if not self.fullscreen:
            self.set_minimum_size(*SMALLEST)

    def set_mouse_position(self, x: int, y: int, absolute: bool = False) -> None:
        """On X11's full screen pyglet would put the pointer in a corner, where it scrolls the map away."""

    def follow_settings(self) -> None:
        settings = self._app.settings
        if settings.full_screen != self.fullscreen:
            if not self.fullscreen:  # on X11 pyglet makes a new window, of the size first asked for
                self._requested_width, self._requested_height = self.get_size()
            self.set_fullscreen(settings.full_screen)
            self._dress()
            self._app.input.held.clear()  # the releases may go to the old one
            self.forget_keys()
            self.on_resize(*self.get_size())
        elif settings.interface_scale != self._percent:
            self.on_resize(*self.get_size())
        self._memory.follow(None if self.fullscreen else self.get_size())

    def _fit(self, width: int, height: int) -> None:
        viewport, self._percent = self._app.viewport, self._app.settings.interface_scale
        self._enlargement, viewport.most = enlargement(width, height, self._percent), most_enlargement(width, height)
        viewport.width, viewport.height = (
            round(max(side / self._enlargement, least)) for side, least in zip((width, height), SMALLEST, strict=True)
        )
        ratio, (across, down) = self.get_pixel_ratio(), self.get_framebuffer_size()
        viewport.scale = self._enlargement * ratio
        # Arcade scales this and rounds down, which would lose a pixel on HiDPI and so blur every letter.
        self.ctx.screen.viewport = 0, 0, (across + 0.5) / ratio, (down + 0.5) / ratio

    def on_resize(self, width: int, height: int) -> None:
        self._fit(width, height)
        self.on_expose()

    def on_scale(self, scale: float, dpi: int) -> None:
        self.on_resize(*self.get_size())

    def to_interface(self, x: float, y: float) -> tuple[float, float]:
        return x / self._enlargement, (self.height - y) / self._enlargement

    def close(self) -> None:
        self._memory.keep()
        super().close()
