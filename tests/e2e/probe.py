"""The real `cinderhex` command, with fixed seeds, answering a test's questions between frames.

A question is a pickled function and its arguments on stdin. It is called with the scene's world current.
"""

import copyreg
import pickle
import secrets
import sys
from random import Random
from select import select

from game.app import App
from game.cli import main

_frame = App.frame
buttons = 0  # presses and releases that the game has read


def frame(app, *arguments):
    global buttons
    waiting, scene = list(app.input.signals), app.scene
    _frame(app, *arguments)
    buttons += sum(signal.kind in ("press", "release") for signal in waiting[: len(waiting) - len(app.input.signals)])
    while app.scene is scene and app.running and select([sys.stdin], [], [], 0.003)[0]:
        question, given = pickle.load(sys.stdin.buffer)
        with scene.world:
            pickle.dump((buttons, question(*given)), sys.stdout.buffer)
        sys.stdout.flush()


if __name__ == "__main__":
    copyreg.pickle(memoryview, lambda levels: (list, (levels.tolist(),)))
    App.frame, secrets.randbits = frame, Random(1).getrandbits
    sys.exit(main())
