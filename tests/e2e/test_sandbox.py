"""A script in a real window of its own."""

import subprocess
import sys

import pytest
from PIL import ImageGrab

from tests.e2e.screen import PATIENCE, ROOT, environment, require

SCRIPT = """
from game.shapes import *
box(0, 0, 0.5, 0.5, rgb(1, 0, 0), level=1)
box(0, 0, 2, 0.5, rgb(0, 1, 0), level=-1)
ball = circle(0, 0.9, 0.01, rgb(1, 1, 1)).velocity(1, 0)
on_key(lambda key: print(key, flush=True))
on_click(lambda x, y: print(round(x, 2), round(y, 2), flush=True))
run(0.25)
run(0.25)
print(round(ball.position[0], 6), flush=True)
run()
print("after Esc")
run(1)
print("never")
"""


@pytest.mark.parametrize("start", [["-m", "game", "sandbox"], []], ids=["cinderhex", "python"])
def test_a_script_is_drawn_hears_input_and_ends_on_escape(display, tmp_path, start):
    def xdotool(*words):
        return subprocess.check_output(["xdotool", *words], env=variables, text=True, timeout=PATIENCE).strip()

    require("xdotool")
    (script := tmp_path / "script.py").write_text(SCRIPT)
    variables, pipe = environment(DISPLAY=display), subprocess.PIPE
    words = [sys.executable, *start, script]
    with subprocess.Popen(words, cwd=ROOT, env=variables, stdout=pipe, stderr=pipe, text=True) as game:
        try:
            assert game.stdout.readline() == "0.5\n"
            window = xdotool("search", "--onlyvisible", "--name", "Cinderhex")
            xdotool("windowmove", "--sync", window, "0", "0", "windowfocus", "--sync", window)
            xdotool("mousemove", "460", "180", "click", "1", "key", "a")
            assert [game.stdout.readline() for _line in range(2)] == ["0.25 0.75\n", "a\n"]
            screen = ImageGrab.grab(xdisplay=display)
            inside, beside, outside = (screen.getpixel((x, 500)) for x in (400, 900, 1100))
            assert (inside, beside) == ((255, 0, 0), (0, 255, 0)) and max(outside) < 40
            xdotool("key", "Escape")
            assert (game.communicate(timeout=PATIENCE), game.returncode) == (("after Esc\n", ""), 0)
        finally:
            game.kill()
