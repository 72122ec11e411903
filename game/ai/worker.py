"""Runs bots in another process, so that their thinking never holds up a frame.

It is a plain subprocess: `multiprocessing` would import the parent's main module, and Arcade with it, in the child.
Two threads that sleep on its pipes do all the waiting.
"""

import pickle
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from queue import SimpleQueue
from tempfile import TemporaryFile
from threading import Thread
from time import perf_counter
from typing import IO, Any

from components.errors import UserError
from components.language import _
from components.match import View
from game.modes import bot_seed, find_mode

Answer = tuple[Any, Any, float, bytes]  # the command, its explanation, the seconds of thought, and the memory after it

if sys.platform == "win32":
    _FLAGS = subprocess.BELOW_NORMAL_PRIORITY_CLASS | subprocess.CREATE_NEW_PROCESS_GROUP
else:
    _FLAGS = 0


class BotCrash(UserError):
    """The bots' process has ended. Its last words, if it had any, are in the exception's notes."""


class Worker[Question, Reply]:
    """A process that answers questions, in the order asked."""

    def __init__(self, prepare: Callable[[], Callable[[Question], Reply]]) -> None:
        """`prepare` is pickled, and called there once. It returns what answers them."""
        self.process: subprocess.Popen[bytes] | None = None  # until it has started
        self._questions: SimpleQueue[object] = SimpleQueue()  # None ends them
        self._answers: SimpleQueue[Reply] = SimpleQueue()
        self._crash: BotCrash | None = None
        self._closed = False
        self._questions.put(prepare)
        Thread(target=self._run, name="bot answers", daemon=True).start()

    def ask(self, question: Question) -> None:
        self._questions.put(question)

    def poll(self) -> Reply | None:
        """The next answer, if it is ready. Raises `BotCrash` if none will come."""
        if self._closed:
            return None
        if not self._answers.empty():
            return self._answers.get()
        if self._crash:
            raise self._crash
        return None

    def close(self) -> None:
        self._closed = True
        self._questions.put(None)
        if self.process:
            self.process.kill()

    def _run(self) -> None:
        try:
            with TemporaryFile() as log:
                status = self._converse(log)
                log.seek(0)
                said = log.read().decode(errors="replace").strip()
        except OSError as error:
            status, said = 1, str(error)
        cause = said.splitlines()[-1] if said and status > 0 else _("exit status {status}").format(status=status)
        crash = BotCrash(_("The computer player stopped: {cause}").format(cause=cause))
        crash.add_note(said)
        self._crash = crash

    def _converse(self, log: IO[bytes]) -> int:
        """Start the child, and collect its answers until it ends. Returns its exit status."""
        self.process = process = subprocess.Popen(
            [sys.executable, "-m", "game.ai.thinker"],
            cwd=Path(__file__).parents[2],  # so that it finds this copy of the game, and nothing in the player's folder
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=log,
            process_group=0,  # out of reach of the terminal's Ctrl-C, even while Python starts
            creationflags=_FLAGS,
        )
        assert process.stdin and process.stdout
        Thread(target=self._send, args=(process.stdin,), name="bot questions", daemon=True).start()
        with process.stdout, suppress(EOFError, pickle.UnpicklingError):
            while True:
                self._answers.put(pickle.load(process.stdout))
        self._questions.put(None)
        return process.wait()

    def _send(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:  # the child has ended, which the other thread reports
            while (question := self._questions.get()) is not None:
                pickle.dump(question, pipe)
                pipe.flush()


class BotWorker(Worker[View, Answer]):
    """The bots of some seats. Asked with a view, the bot of that seat chooses a command."""

    def __init__(
        self, mode_name: str, briefing: Any, levels: dict[int, str], seed: int, memories: dict[int, bytes] | None = None
    ) -> None:
        seats = {seat: (level, bot_seed(seed, seat)) for seat, level in levels.items()}
        super().__init__(partial(_seat_bots, mode_name, briefing, seats, dict(memories or {})))


def _seat_bots(
    mode_name: str, briefing: Any, seats: dict[int, tuple[str, int]], memories: dict[int, bytes]
) -> Callable[[View], Answer]:
    mode = find_mode(mode_name)
    bots = {
        seat: mode.seat_bot(level, briefing, seat, seed, memories.get(seat)) for seat, (level, seed) in seats.items()
    }

    def answer(view: View) -> Answer:
        bot, begun = bots[view.seat], perf_counter()
        command = bot.decide(view)
        seconds = perf_counter() - begun
        return command, bot.explain(), seconds, bot.remember()

    return answer
