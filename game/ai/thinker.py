"""The process behind a `Worker`: questions come in on stdin, and answers go out on stdout.

It ends when stdin does, which is also what happens when its parent is killed.
"""

import os
import pickle
import signal
import sys
from contextlib import suppress

NICENESS = 10


def serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(NICENESS)
    questions, answers = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr  # a stray print must not be taken for an answer
    answer = pickle.load(questions)()
    while True:
        pickle.dump(answer(pickle.load(questions)), answers)
        answers.flush()


if __name__ == "__main__":
    with suppress(EOFError):
        serve()
