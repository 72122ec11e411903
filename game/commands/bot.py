"""`cinderhex bot ucc`: play Ranks on stdin and stdout, under the UCC 2012 referee."""

import sys
from functools import partial

from msgspec.structs import replace

from game.ai.ranks.bot import Bot
from game.ai.ranks.levels import LEVELS, WORK_PER_MS
from game.ranks import ucc

LONGEST_LINE = 4096  # bytes


def run(level_name: str, think_ms: int | None, seed: int) -> None:
    level = LEVELS.get(level_name)
    if level:
        level = replace(level, trusting=False)
    if level and level.work and think_ms:
        level = replace(level, work=think_ms * WORK_PER_MS, seconds=think_ms / 1000)
    lines = (line.decode(errors="replace") for line in iter(partial(sys.stdin.buffer.readline, LONGEST_LINE), b""))
    ucc.play(lambda seat: Bot(level, ucc.RULES, seat, seed), lines, _say)


def _say(text: str) -> None:
    """As bytes, so that a line ends the same way on every system."""
    sys.stdout.buffer.write(f"{text}\n".encode())
    sys.stdout.buffer.flush()
