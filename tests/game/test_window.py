"""What the window asks of the sound process and the clipboard, in a program that imports pyglet as the game does."""

import subprocess

import pytest

from components.palette import WELL
from tests.e2e.screen import display, python, require  # noqa: F401

PROGRAM = """
import sys
from components.settings import Settings
from game.app import App
from game.display import open_window
from systems.scene.audio.speaker import Speaker
from systems.scene.cues import cue

Speaker.send = lambda _self, message: print(type(message).__name__)
Speaker.close = lambda _self: print("closed")
app = App(Settings())
window = open_window(app, (640, 480), visible=sys.argv[1] == "visible")
assert not {"pyglet.media.drivers.openal", "pyglet.media.drivers.pulse"} & set(sys.modules)
window.on_update(0)
print("drawn")
window.on_hide()
with app.scene.world:
    cue("click")
window.on_update(0)
window.close()
"""


@pytest.mark.parametrize(("kind", "events"), [("visible", "drawn Volumes Play closed"), ("picture", "drawn closed")])
def test_sound_starts_after_the_first_frame_even_if_minimised_and_never_for_a_picture(display, kind, events):  # noqa: F811
    result = python("-c", PROGRAM, kind, DISPLAY=display, PYGLET_AUDIO="openal,pulse")
    assert (result.stdout.split(), result.stderr) == (events.split(), "")


DEAF_CLIPBOARD = """
from components.settings import Settings
from game.app import App
from game.display import open_window

app = App(Settings())
window = open_window(app, (640, 480))
import game.window, pyglet
game.window.PASTE_PATIENCE = 0.05
owner = pyglet.window.Window(visible=False)
owner.set_clipboard_text("never handed over, since nothing reads this window's events")
window.switch_to()
app.input.pasting = True
window.on_update(0)
window.dispatch_events()
print(app.scene.notice.words)
window.close()
"""


def test_a_clipboard_that_never_answers_is_given_up_on(display):  # noqa: F811
    result = python("-c", DEAF_CLIPBOARD, DISPLAY=display)
    assert (result.stdout, result.stderr) == ("The clipboard could not be read.\n", "")


SCALED = """
import sys
from components.settings import Settings
from game.app import App
from game.display import open_window
import arcade, pyglet
from pyglet.libs.x11 import xlib

xlib.XGetDefault = lambda *_names: sys.argv[1].encode()
app = App(Settings(window_width=640, window_height=480), keeps=True)
window = open_window(app, None)
from game.screens.pages import QuestionPage
from systems.scene.input import InputSystem
from components.input import Hotspots
import esper
app.open_scene(lambda: [InputSystem(), QuestionPage()])
app.ask("Where is the button?")
window.flip = lambda: None
window.on_update(0)
with app.scene.world:
    x, y, width, height = esper.get_component(Hotspots)[0][1].spots[-1].rect
across, down = window.get_framebuffer_size()
corner = round((x + 8) * app.viewport.scale), down - round((y + 8) * app.viewport.scale)
print(across, down, window.ctx.screen.read(viewport=(*corner, 1, 1)).hex().upper())
window.close()
"""


@pytest.mark.parametrize(("dpi", "size"), [("96", "640 480"), ("120.3", "800 600"), ("192", "1280 960")])
def test_on_a_scaled_desktop_a_button_is_drawn_where_it_is_clicked(display, dpi, size):  # noqa: F811
    result = python("-c", SCALED, dpi, DISPLAY=display)
    assert (result.stdout, result.stderr) == (f"{size} {WELL[1:]}\n", "")


KEYBOARD = """
import subprocess, sys
from components.settings import Settings
from game.app import App
from game.display import open_window

def xdotool(*words):
    subprocess.run(["xdotool", *words], check=True)

subprocess.run(["setxkbmap", sys.argv[1]], check=True)
app = App(Settings())
window = open_window(app, (640, 480))
xdotool("windowfocus", "--sync", str(window._window))
xdotool(*sys.argv[2].split(), "key", "Escape")
while not any((signal.kind, signal.name) == ("release", "ESCAPE") for signal in app.input.signals):
    window.dispatch_events()
marks = {"press": "+", "release": "-", "text": "="}
print(*[marks[signal.kind] + signal.name for signal in app.input.signals if signal.kind in marks][:-2])
window.close()
"""


@pytest.mark.parametrize(
    ("layout", "strokes", "signals"),
    [
        ("ru", "key 25 60", "+W =ц -W +PERIOD =ю -PERIOD"),
        ("de", "key 34 29", "+Ü =ü -Ü +Z =z -Z"),
        ("us", "keydown 10 keydown 62 keyup 10 keyup 62 key 10", "+_1 =1 +RSHIFT -_1 -RSHIFT +_1 =1 -_1"),
        ("us", "keydown 50 keydown 23 keyup 50 keyup 23", "+LSHIFT +TAB -LSHIFT -TAB"),
    ],
)
def test_a_key_has_its_name_in_any_layout_and_comes_up_as_it_went_down(display, layout, strokes, signals):  # noqa: F811
    require("setxkbmap"), require("xdotool")
    try:
        result = python("-c", KEYBOARD, layout, strokes, DISPLAY=display)
    finally:
        subprocess.run(["setxkbmap", "-display", display, "us"], check=True)
    assert (result.stdout.strip(), result.stderr) == (signals, "")
