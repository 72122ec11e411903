"""The process behind a `BotWorker`: views come in on stdin, and answers go out on stdout.

It ends when stdin does, which is also what happens when its parent is killed.
"""

import os
import pickle
import signal
import sys
from contextlib import suppress
from time import perf_counter

from game.modes import find_mode

NICENESS = 10


def serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(NICENESS)
    questions, answers = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr  # a stray print must not be taken for an answer
    mode_name, briefing, seats, memories = pickle.load(questions)
    mode = find_mode(mode_name)
    bots = {
        seat: mode.seat_bot(level, briefing, seat, seed, memories.get(seat)) for seat, (level, seed) in seats.items()
    }
    while True:
        view = pickle.load(questions)
        bot, begun = bots[view.seat], perf_counter()
        command = bot.decide(view)
        seconds = perf_counter() - begun
        pickle.dump((command, bot.explain(), seconds, bot.remember()), answers)
        answers.flush()


if __name__ == "__main__":
    with suppress(EOFError):
        serve()
