"""Plays the Ranks bot against another under the UCC 2012 referee, on Linux or macOS:

    python -m tools.ucc_matches REFEREE OPPONENT --logs DIR [--games N] [--jobs N] [--think-ms N] [--seed N]

Game N has the seed plus N, and our side is RED in the even ones. Games that DIR already holds are not played again,
so give each version of the bot a DIR of its own.
"""

import argparse
import json
import os
import shlex
import signal
import subprocess
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Event
from typing import NamedTuple

from game.ranks.ucc import COLOURS
from tools.ucc_endings import MOVE, REASON, TIMED_OUT, Ending, Result, UnjudgedError, ending_of

OUR_BOT = shlex.quote(sys.executable) + " -m game bot ucc --level hard --think-ms {think_ms} --seed {seed}"
TURN_CAP = 1500
PATIENCE = 4  # reply limits without a word in the log; the referee waits for ever for the rest of half a line
POLL_S = 0.05
# The loop holds the bot's input open. A write to a dead bot would end the game against whoever has the turn.
SCRIPT = """#!/bin/sh
exec 3<&0 2>>{errors}
while kill -0 $PPID; do sleep 1; done >/dev/null 2>&1 &
cd {folder} && exec {command} 3<&-
"""


class Series(NamedTuple):
    """All that its games have in common."""

    referee: str
    opponent: str
    bot: str
    think_ms: int
    seed: int
    reply_s: float


def play(series: Series, number: int, logs: Path, stop: Event) -> Ending:
    """The log gets its name only when it holds a result."""
    seat, log = number % 2, logs / f"{number:03}.log"
    if log.exists():
        return ending_of(log.read_text(errors="replace"), seat)
    part = log.with_suffix(".part")
    part.write_text("")
    bot = series.bot.replace("{seed}", str(series.seed + number)).replace("{think_ms}", str(series.think_ms))
    with TemporaryDirectory() as scripts:
        for name, command in ("ours", bot), ("theirs", series.opponent):
            errors, script = log.with_suffix(f".{name}.err"), Path(scripts, name)
            errors.write_text("")
            places = {"errors": shlex.quote(str(errors)), "folder": shlex.quote(str(Path.cwd()))}
            script.write_text(SCRIPT.format(command=command, **places))
            script.chmod(0o700)
        sides = ["./theirs", "./ours"] if seat else ["./ours", "./theirs"]
        limits = ["-T", str(series.reply_s), "-m", str(TURN_CAP + 1)]  # it plays one turn fewer than it is told
        run_referee([series.referee, *limits, "-o", str(part), *sides], scripts, part, PATIENCE * series.reply_s, stop)
    ending = ending_of(part.read_text(errors="replace"), seat)
    part.rename(log)
    return ending


def run_referee(command: list[str], folder: str, log: Path, patience_s: float, stop: Event) -> None:
    """Ends the referee's whole process group afterwards, and writes down a time-out that it has missed."""
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command, cwd=folder, stdin=quiet, stdout=quiet, start_new_session=True) as referee:
        try:
            size, heard, hung = 0, time.monotonic(), False
            while referee.poll() is None and not hung and not stop.wait(POLL_S):
                if size != (size := log.stat().st_size):
                    heard = time.monotonic()
                hung = time.monotonic() - heard > patience_s
        finally:
            with suppress(ProcessLookupError):
                os.killpg(referee.pid, signal.SIGKILL)
    if stop.is_set():
        raise UnjudgedError("interrupted")
    text = log.read_text(errors="replace")
    if hung and not REASON.search(text) and (asked := MOVE.fullmatch(text.rpartition("\n")[2])):
        colour = COLOURS[asked["side"] != "RED"]
        log.write_text(f"{text}\nGame ends on {colour}'s turn - REASON: {TIMED_OUT} in the middle of a line\n")


def play_all(series: Series, games: int, jobs: int, logs: Path) -> list[Ending]:
    endings, stop, pool = [], Event(), ThreadPoolExecutor(jobs)
    try:
        numbers = {pool.submit(play, series, number, logs, stop): number for number in range(games)}
        for game in as_completed(numbers):
            number = numbers[game]
            try:
                endings.append(ending := game.result())
                words = f"{ending.result} ({ending.how}) in {ending.turns} turns"
            except UnjudgedError as error:
                words = f"NOT COUNTED, {error}"
            print(f"game {number:03}, seed {series.seed + number}, as {COLOURS[number % 2]}: {words}", flush=True)
    except KeyboardInterrupt:
        print("Interrupted. The same command goes on from here.")
    finally:
        stop.set()
        pool.shutdown(cancel_futures=True)
    return endings


def table(endings: list[Ending]) -> str:
    lines = []
    for result in Result:
        ways = Counter(ending.how for ending in endings if ending.result is result)
        named = ", ".join(f"{how}: {count}" for how, count in ways.most_common())
        lines.append(f"{result:<16}{ways.total():>5}  {named}".rstrip())
    if turns := [ending.turns for ending in endings if ending.result is not Result.APART]:
        lines.append(f"{'median turns':<16}{median(turns):>5g}")
    return "\n".join(lines)


def main(arguments: list[str] | None = None) -> int:
    """Returns 1 if any game is left without a result."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("referee", type=Path, help="the path of the referee's program")
    parser.add_argument("opponent", help="the opponent's command")
    parser.add_argument("--logs", type=Path, required=True, metavar="DIR", help="for the logs and each side's stderr")
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--jobs", type=int, default=1, help="games at once; each needs a core")
    parser.add_argument("--think-ms", type=int, default=90)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--reply-s", type=float, default=10.0, help="the referee's limit for a move or a set-up")
    parser.add_argument("--bot", default=OUR_BOT, metavar="COMMAND", help="our side; it may use {seed} and {think_ms}")
    asked = parser.parse_args(arguments)
    if min(asked.games, asked.jobs, asked.think_ms, asked.reply_s) <= 0:
        parser.error("--games, --jobs, --think-ms and --reply-s must be above 0")
    if not (asked.referee.is_file() and os.access(asked.referee, os.X_OK)):
        parser.error(f"{asked.referee} is not a program")
    series = Series(str(asked.referee.resolve()), asked.opponent, asked.bot, asked.think_ms, asked.seed, asked.reply_s)
    asked.logs.mkdir(parents=True, exist_ok=True)
    stored, settings = asked.logs / "series.json", json.dumps(series._asdict(), indent=2)
    if any(asked.logs.glob("*.log")) and not (stored.exists() and stored.read_text() == settings):
        parser.error(f"{asked.logs} holds games with other settings than these")
    stored.write_text(settings)
    endings = play_all(series, asked.games, asked.jobs, asked.logs.resolve())
    print(table(endings))
    return int(len(endings) < asked.games)


if __name__ == "__main__":
    for ending_signal in signal.SIGINT, signal.SIGTERM, signal.SIGHUP:
        signal.signal(ending_signal, signal.default_int_handler)
    sys.exit(main())
