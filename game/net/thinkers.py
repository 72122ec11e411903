"""The server's bots think in other processes. Run as a program, this is one of them; it ends when its stdin does."""

import asyncio
import os
import signal
import sys
from collections.abc import Sequence
from pathlib import Path

from msgspec import Raw, Struct
from msgspec.msgpack import decode, encode

from game.modes import Bot, find_mode
from game.net import limits
from game.records.kit import kit_of

LENGTH = 4  # bytes before each message
BOTS_KEPT = 64  # by one process; any other is made again from its memory
NICENESS = 5


class Question(Struct, frozen=True, array_like=True):
    """It holds all that the bot needs, so any process can answer it."""

    mode: str
    briefing: Raw
    seat: int
    level: str
    seed: int
    memory: bytes | None
    view: Raw


class Answer(Struct, frozen=True, array_like=True):
    command: Raw
    memory: bytes


class Thinker:
    """One process, started when it is first needed and again if it dies or never answers."""

    def __init__(self) -> None:
        self._process: asyncio.subprocess.Process | None = None
        self._turn = asyncio.Lock()
        self._asking: set[asyncio.Task[list[Answer]]] = set()

    async def ask(self, questions: Sequence[Question]) -> list[Answer]:
        """A room that closes meanwhile must not leave its answer in the pipe for the next."""
        self._asking.add(task := asyncio.create_task(self._ask(_framed(encode(questions)))))
        task.add_done_callback(self._asking.discard)
        return await asyncio.shield(task)

    async def _ask(self, message: bytes, tries: int = 2) -> list[Answer]:
        async with self._turn:
            try:
                async with asyncio.timeout(limits.THOUGHT):
                    return await self._converse(message)
            except OSError, asyncio.IncompleteReadError:
                await self._kill()
                if tries == 1:
                    raise
        return await self._ask(message, tries - 1)

    async def _converse(self, message: bytes) -> list[Answer]:
        self._process = process = self._process or await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", __name__),
            cwd=Path(__file__).parents[2],
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            start_new_session=True,  # out of reach of the terminal's Ctrl-C
        )
        assert process.stdin and process.stdout
        process.stdin.write(message)
        length = int.from_bytes(await process.stdout.readexactly(LENGTH))
        return decode(await process.stdout.readexactly(length), type=list[Answer])

    async def close(self) -> None:
        for task in self._asking:
            task.cancel()
        await asyncio.gather(*self._asking, return_exceptions=True)
        await self._kill()

    async def _kill(self) -> None:
        process, self._process = self._process, None
        if process and process.returncode is None:
            process.kill()
            await process.communicate()


class Thinkers:
    """Real time has a process to itself, so that it never waits behind a long thought."""

    def __init__(self) -> None:
        self._quick, self._slow = Thinker(), [Thinker() for _core in range(min(4, max(1, (os.cpu_count() or 2) - 1)))]

    def for_room(self, code: str, real_time: bool) -> Thinker:
        return self._quick if real_time else self._slow[hash(code) % len(self._slow)]

    async def close(self) -> None:
        for thinker in (self._quick, *self._slow):
            await thinker.close()


def _framed(message: bytes) -> bytes:
    return len(message).to_bytes(LENGTH) + message


def _answer(bots: dict[object, Bot], question: Question) -> Answer:
    mode, who = find_mode(question.mode), (question.mode, question.seat, question.level, question.seed)
    kit = kit_of(mode)
    bot = bots.pop((who, question.memory), None) or mode.seat_bot(
        question.level, decode(question.briefing, type=kit.briefing), question.seat, question.seed, question.memory
    )
    answer = Answer(Raw(encode(bot.decide(decode(question.view, type=kit.view)))), bot.remember())
    bots[who, answer.memory] = bot
    if len(bots) > BOTS_KEPT:
        del bots[next(iter(bots))]
    return answer


def _serve() -> None:
    if sys.platform != "win32":
        os.nice(NICENESS)
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # the server has been killed
    bots: dict[object, Bot] = {}
    while length := int.from_bytes(sys.stdin.buffer.read(LENGTH)):
        if len(data := sys.stdin.buffer.read(length)) < length:
            break
        answers = [_answer(bots, question) for question in decode(data, type=list[Question])]
        sys.stdout.buffer.write(_framed(encode(answers)))
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    _serve()
