"""The window: it passes signals in, and runs the frame loop."""

import gc
from collections.abc import Callable
from math import inf
from pathlib import Path
from time import perf_counter

import arcade
import esper
import pyglet

from components.input import DROP, Signal
from components.language import _
from game.app import App
from game.fitted_window import FittedWindow
from game.gamepads import Gamepads
from game.long_work import WAITER
from game.x11_drops import X11Drops
from game.x11_keys import accented
from resources.pictures import picture
from systems.scene.audio.speaker import Speaker
from systems.scene.audio.system import AudioSystem
from systems.scene.render.patching import keeps_pixels
from systems.scene.render.system import RenderSystem
lazy from game.waiting import wait_for

FRAME = 1 / 60  # seconds
LONGEST_STEP = 0.1  # seconds; after a stall, the scene does not leap
# A full garbage collection costs several frames, so it waits for an idle tick, unless it is overdue.
COLLECTION_DUE, COLLECTION_OVERDUE = 30, 1000  # in collections of the middle generation
IDLE = 0.008  # seconds within which such a tick is over
GRACE = 0.04  # seconds of a frame after which long work gets its dialog
LONGEST_PASTE = 2000  # letters
PASTE_PATIENCE = 1  # seconds
BUTTONS = {
    arcade.MOUSE_BUTTON_LEFT: "mouse_left",
    arcade.MOUSE_BUTTON_MIDDLE: "mouse_middle",
    arcade.MOUSE_BUTTON_RIGHT: "mouse_right",
}


def _key(symbol: int) -> str:
    return accented(symbol) or pyglet.window.key.symbol_string(symbol)


class GameWindow(X11Drops, FittedWindow):
    _paste_by = inf
    _switching = 0  # the key that is down to switch the full screen on or off

    def __init__(self, app: App, size: tuple[int, int] | None, visible: bool = True) -> None:
        self._minimised = False
        self._renderer: RenderSystem | None = None
        self._untried = visible  # until the first frame has shown whether later ones can be patched
        self._speaker, self._audible = Speaker("resources.sounds:sound"), visible
        self._audio: AudioSystem | None = None
        self._gamepads = Gamepads(self._signal, app.tell)
        super().__init__(app, size, visible)
        self._renderer = RenderSystem(self.ctx, picture)
        gc.freeze()  # what start-up made is here to stay, and scanning it would stall frames
        gc.set_threshold(*gc.get_threshold()[:2], COLLECTION_OVERDUE)

    def _create(self) -> None:
        """Arcade does not pass on pyglet's `file_drops`, which is read here."""
        self._file_drops = True
        super()._create()

    def on_update(self, delta_time: float) -> None:
        """One frame. The buffers are flipped only if it differs from the last."""
        self._begun, self._closing = perf_counter(), False
        self.follow_settings()
        last: tuple[esper.Processor | None, ...] = None if self._minimised else self._renderer, self._audio
        with WAITER.set(self._wait_for):
            self._app.frame(min(delta_time, LONGEST_STEP), [system for system in last if system])
        self._use_clipboard()
        if not self._app.running:
            self.close()
        elif self.drew and self._renderer and self._untried:
            self._renderer.patches, self._untried = keeps_pixels(self), False
        elif self.drew:
            self.flip()
        elif gc.get_count()[2] > COLLECTION_DUE and perf_counter() - self._begun < IDLE:
            gc.collect()
        if self._audible and not self._audio:  # only now, so that the first frame comes first
            self._audio = AudioSystem(self._speaker.send)
            self._gamepads.watch()

    def _wait_for[T](self, words: str, work: Callable[[], T]) -> T:
        return wait_for(self._app, words, work, max(GRACE / 3, self._begun + GRACE - perf_counter()), self._present)

    def _present(self) -> bool:
        if self._renderer and not self._minimised:
            self._renderer.process()
        if self.drew:
            self.flip()
        self.dispatch_events()
        return self._app.running and not self._closing

    def _use_clipboard(self) -> None:
        state = self._app.input
        if state.copied:
            self.set_clipboard_text(state.copied)
        if state.pasting:
            self._paste()
        state.copied, state.pasting = "", False

    def _paste(self) -> None:
        self._paste_by = perf_counter() + PASTE_PATIENCE
        try:
            self._signal(Signal("paste", self.get_clipboard_text()[:LONGEST_PASTE]))
        except UnicodeError, TimeoutError:  # another program holds it, and may give anything or nothing
            self._app.tell(_("The clipboard could not be read."))
        finally:
            self._paste_by = inf

    def dispatch_platform_event(self, event: object) -> None:
        """On X11, pyglet calls this over and over while it waits for the clipboard, with no deadline of its own."""
        if perf_counter() > self._paste_by:
            raise TimeoutError
        if not self.take_drop(event):
            super().dispatch_platform_event(event)

    def on_close(self) -> None:
        self._closing = True
        self._app.ask_to_quit()

    def close(self) -> None:
        self._speaker.close()
        super().close()

    @property
    def drew(self) -> bool:
        return self._renderer is not None and self._renderer.drew and not self._minimised

    def draw(self, dt: float) -> None:
        """Arcade would clear and flip on every tick. Here drawing is one of the frame's systems."""

    def on_expose(self) -> None:
        if self._renderer:
            self._renderer.invalidate()

    def on_hide(self) -> None:
        self._minimised = True
        self.set_update_rate(LONGEST_STEP)  # bots and other players still have to be followed

    def on_show(self) -> None:
        if self._minimised:
            self.set_update_rate(FRAME)
        self._minimised = False
        self.on_expose()

    def _signal(self, signal: Signal) -> None:
        self._app.input.signals.append(signal)

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        held = modifiers & (arcade.key.MOD_ACCEL | arcade.key.MOD_ALT)  # with both, it is AltGr and types a letter
        if symbol == arcade.key.F11 or (symbol == arcade.key.ENTER and held == arcade.key.MOD_ALT):
            self._switching = symbol  # once it is let go, or a new window would take its repeats for presses
            return
        self._signal(Signal("press", _key(symbol)))
        if symbol == arcade.key.V and held == arcade.key.MOD_ACCEL and self._app.input.typing:
            self._paste()

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        if symbol == self._switching:
            self._switching = 0
            self.switch_full_screen()
        self._signal(Signal("release", _key(symbol)))

    def on_text(self, text: str) -> None:
        self._signal(Signal("text", text))

    def on_text_motion(self, motion: int) -> None:
        self._signal(Signal("edit", pyglet.window.key.motion_string(motion)))

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self._signal(Signal("move", "", *self.to_interface(x, y)))

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        self.on_mouse_motion(x, y, dx, dy)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self._signal(Signal("press", BUTTONS.get(button, "mouse_other"), *self.to_interface(x, y)))

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        self._signal(Signal("release", BUTTONS.get(button, "mouse_other"), *self.to_interface(x, y)))

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        self._signal(Signal("move", "", *self.to_interface(x, y)))
        self._signal(Signal("scroll", y=scroll_y))

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        if paths:
            self._signal(Signal("files", DROP, paths=tuple(map(Path, paths))))
        else:
            self._app.tell(_("Only files on this computer can be dropped here."))

    def on_mouse_leave(self, x: int, y: int) -> None:
        self._signal(Signal("leave"))

    def on_deactivate(self) -> None:
        self.forget_keys()
        self._signal(Signal("blur"))

    def on_activate(self) -> None:
        """Focus that comes back before the next frame, as when a window manager hands it over, was never lost."""
        signals = self._app.input.signals
        if signals and signals[-1].kind == "blur":
            signals.pop()
