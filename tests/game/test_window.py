"""What the window asks of the sound process and the clipboard, in a program that imports pyglet as the game does."""

import pytest

from tests.e2e.screen import display, python  # noqa: F401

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
