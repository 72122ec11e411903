"""A player at a real window: signals become xdotool's events, and questions go to the probe."""

import pickle
import subprocess
import sys
import time
from select import select

from components.input import Input
from components.scene import Viewport
from tests.e2e.screen import PATIENCE, ROOT, environment
from tests.game.frontline.kit import Hands

BUTTONS = {"mouse_left": "1", "mouse_middle": "2", "mouse_right": "3"}


class RemotePlayer(Hands):
    def __init__(self, display, errors, *words, within=()):
        """`within` are the words of a program that runs it."""
        self._environment, self._errors, self._sent, self._read = environment(DISPLAY=display), errors, 0, 0
        with errors.open("wb") as stderr:
            self.game = subprocess.Popen(
                [*within, sys.executable, "-m", "tests.e2e.probe", *words],
                cwd=ROOT,
                env=self._environment,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=stderr,
            )
        self._window = None

    def xdotool(self, *words):
        words = ["xdotool", *map(str, words)]
        return subprocess.run(words, env=self._environment, capture_output=True, check=True, timeout=PATIENCE).stdout

    @property
    def window(self):
        if self._window is None:
            self.the(Viewport)  # the first answer comes once the window is open
            self._window = self.find_window()
        return self._window

    def find_window(self):
        return int(self.xdotool("search", "--onlyvisible", "--name", "Cinderhex"))

    def ask(self, question, *arguments):
        pickle.dump((question, arguments), self.game.stdin)
        self.game.stdin.flush()
        assert select([self.game.stdout], [], [], PATIENCE)[0], "the game hangs"
        assert self.game.stdout.peek(), f"the game has ended: {self._errors.read_text()}"
        self._read, answer = pickle.load(self.game.stdout)
        return answer

    def wait(self, done, what):
        deadline = time.monotonic() + PATIENCE
        while not done():
            assert time.monotonic() < deadline, f"never {what}, but {self.words()} {self._errors.read_text()}"
            time.sleep(0.01)  # lets the probe go on to the next frame

    def until(self, condition):
        self.wait(lambda: self.ask(condition), condition.__name__)

    def emit(self, *signals):
        """Returns the pixel that the pointer was sent to last."""
        words, scale, pixel = [], self.the(Viewport).scale, None
        for signal in signals:
            if signal.kind == "move" or signal.name in BUTTONS:
                pixel = round(signal.x * scale), round(signal.y * scale)
                words += "mousemove", "--window", self.window, *pixel
            if signal.name:
                way = "down" if signal.kind == "press" else "up"
                words += (f"mouse{way}", BUTTONS[signal.name]) if signal.name in BUTTONS else (f"key{way}", signal.name)
                self._sent += 1
        self.xdotool(*words)
        return pixel

    def send(self, *signals):
        """Returns once the game has read them all."""
        pixel, scale = self.emit(*signals), self.the(Viewport).scale

        def arrived():
            state = self.the(Input)
            there = not pixel or max(abs(state.x * scale - pixel[0]), abs(state.y * scale - pixel[1])) <= 1
            return there and self._read == self._sent and not state.signals

        self.wait(arrived, f"read {signals}")

    def quit(self):
        """By the button. Returns the exit status and all of stderr."""
        self.send = self.emit  # no answer will come
        self.click("quit")
        return self.game.wait(PATIENCE), self._errors.read_text()
