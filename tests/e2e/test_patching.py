"""A frame that is patched from the last is the frame that is drawn whole."""

import pytest

from tests.e2e.screen import python

COMPARE = """
import sys
from random import Random

import numpy as np

from components.input import Signal
from components.match import Options
from components.settings import Settings
from game.app import App
from game.display import open_window
from game.modes import find_mode
from game.session import Session
from systems.scene.render import system

patched, find_damage = [], system.damage_between
system.damage_between = lambda *frames: patched.append(damage := find_damage(*frames)) or damage
app, random = App(Settings(edge_scrolling=False)), Random(1)
window = open_window(app, (700, 500))
app.open_match(Session(find_mode(sys.argv[1]), Options(tuple(sys.argv[2].split()), "small", 1)))
window.on_update(0)
for look in range(18):
    for frame in range(6):
        app.input.signals.append(Signal("move", "", random.uniform(0, 700), random.uniform(0, 500)))
        window.on_update(0.1)
    window.on_update(0)
    built_up = window.ctx.screen.read()
    with app.scene.world:
        app.scene.clock.step = 0
        window._renderer._last = window._renderer._shown = None
        window._renderer._backdrop._reserve(1)
        window._renderer.process()
    patchwork, whole = (np.frombuffer(it, np.uint8).astype(int) for it in (built_up, window.ctx.screen.read()))
    assert abs(patchwork - whole).max() <= 1, f"look {look} differs"  # a chunk in another slot is rounded otherwise
    app.input.signals.extend(Signal(kind, ("F8", "ESCAPE", "ESCAPE", "F")[look % 4]) for kind in ("press", "release"))
app.close()
print(sum(map(bool, patched)))
"""


@pytest.mark.parametrize(("mode", "seats"), [("blast", "hard hard easy"), ("frontline", "human easy")])
def test_patches_add_up_to_the_whole_frame(display, mode, seats):
    ran = python("-c", COMPARE, mode, seats, DISPLAY=display, LIBGL_ALWAYS_SOFTWARE="1")
    assert ran.returncode == 0, ran.stderr
    assert int(ran.stdout) >= 20
