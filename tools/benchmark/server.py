"""Tries a real server process on loopback. Latency and tick rate need a quiet machine; CPU time hardly does."""

import asyncio
import gc
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, closing
from functools import cache
from itertools import count
from pathlib import Path
from random import Random
from statistics import mean, quantiles
from tempfile import mkdtemp
from time import perf_counter

from components.match import Options
from tools.benchmark.bench import Bench
from tools.server_trials.load import Script, Tally, play_in_real_time, play_turns, script_of
from tools.server_trials.ordeal import ordeal
from tools.server_trials.process import Server

MEMORY_SECONDS = 600
PAUSE = 1  # seconds from one order to the next, in a match of turns
FLAT = 1.05  # the last quarter's memory over the second quarter's


@cache
def turn_scripts() -> list[Script]:
    return [script_of(mode, Options(("normal",) * 2, seed=seed)) for seed in (1, 2) for mode in ("frontline", "ranks")]


@cache
def blast_scripts(wins: int) -> list[Script]:
    return [script_of("blast", Options(("normal",) * 4, seed=seed, rules=(("wins", str(wins)),))) for seed in (1, 2)]


@asynccontextmanager
async def loaded(server: Server, scripts: Sequence[Script], pause: float, spread: bool) -> AsyncIterator[Tally]:
    """A room for each script, and a new one whenever its match ends. If `spread`, they begin at any point."""
    tally, head_start = Tally(), asyncio.Barrier(len(scripts) + 1) if spread else None

    async def keep_playing(script: Script, random: Random) -> None:
        await asyncio.sleep(random.uniform(0, 2))
        for number in count():
            if script.pace:
                await play_in_real_time(server.invitation, script, tally)
            else:
                await play_turns(server.invitation, script, tally, pause, random, None if number else head_start)

    async with asyncio.TaskGroup() as group:
        rooms = [group.create_task(keep_playing(script, Random(seed))) for seed, script in enumerate(scripts)]
        await (head_start.wait() if head_start else asyncio.sleep(6))
        gc.freeze()  # or the clients' own pauses would count against the server
        tally.latencies.clear()
        tally.gaps.clear()
        yield tally
        for room in rooms:
            room.cancel()


def dealt(scripts: Sequence[Script], matches: int) -> list[Script]:
    return [scripts[number % len(scripts)] for number in range(matches)]


def milliseconds(times: Sequence[float]) -> str:
    marks = quantiles(times, n=100, method="inclusive")
    return f"median {1000 * marks[49]:.1f} ms, 99th percentile {1000 * marks[98]:.1f}, worst {1000 * max(times):.0f}"


def usage(server: Server, share: float) -> str:
    return f"{share:.0%} of a core, {server.megabytes():.0f} MB"


async def cpu_over(server: Server, seconds: float) -> tuple[float, float]:
    """The server's seconds of CPU, and the seconds that really passed."""
    cpu, begun = server.cpu_seconds(), perf_counter()
    await asyncio.sleep(seconds)
    return server.cpu_seconds() - cpu, perf_counter() - begun


async def try_ordeal(server: Server) -> bool:
    found = await ordeal(server, cuts=100, kills=20, length=80)
    print(f"{found.cuts} cuts and {found.kills} kills, with {found.in_flight} orders in flight at them")
    print(f"{found.matches} matches and {found.orders} orders; {found.wrong_records} records differ from the orders")
    return not found.wrong_records


async def try_turns(server: Server, matches: int, seconds: float) -> None:
    async with loaded(server, dealt(turn_scripts(), matches), PAUSE, spread=True) as tally:
        cpu, seconds = await cpu_over(server, seconds)
        times = list(tally.latencies)
    print(f"{matches} matches, half Frontline and half Ranks: {len(times) / seconds:.0f} orders a second")
    print(f"Latency of {len(times)} orders: {milliseconds(times)}")
    print(f"Server: {1000 * cpu / len(times):.2f} ms an order, {usage(server, cpu / seconds)}")


async def try_blast(server: Server, matches: int, seconds: float) -> None:
    async with loaded(server, dealt(blast_scripts(wins=3), matches), 0, spread=False) as tally:
        cpu, seconds = await cpu_over(server, seconds)
        gaps = list(tally.gaps)
    print(f"{matches} matches of four: {1 / mean(gaps):.2f} ticks a second in each")
    print(f"From tick to tick at a client: {milliseconds(gaps)}")
    print(f"Server: {1000 * cpu / len(gaps):.2f} ms a tick, {usage(server, cpu / seconds)}")


async def try_memory(server: Server) -> bool:
    sizes = []
    async with loaded(server, dealt([*turn_scripts(), *blast_scripts(wins=1)], 12), 0.1, False) as tally:
        for sample in range(1, 41):
            await asyncio.sleep(MEMORY_SECONDS / 40)
            sizes.append(server.megabytes())
            if sample % 4 == 0:
                words = f"{sizes[-1]:.1f} MB, {server.megabytes_stored():.1f} MB on disk, {tally.finished} matches over"
                print(f"{sample * MEMORY_SECONDS / 40:4.0f} s: {words}", flush=True)
    print(f"Mean of the second quarter {mean(sizes[10:20]):.1f} MB, and of the last {mean(sizes[30:]):.1f} MB")
    return mean(sizes[30:]) <= FLAT * mean(sizes[10:20])


def network(bench: Bench) -> None:
    for trial, matches in ((try_turns, 20), (try_turns, 200), (try_blast, 2), (try_blast, 20)):
        with closing(Server(Path(mkdtemp(dir=bench.home)))) as server:
            asyncio.run(trial(server, matches, bench.seconds))


def cuts_and_kills(bench: Bench) -> None:
    with closing(Server(bench.home)) as server:
        if not asyncio.run(try_ordeal(server)):
            sys.exit("Orders were lost or repeated.")


def memory(bench: Bench) -> None:
    with closing(Server(bench.home)) as server:
        if not asyncio.run(try_memory(server)):
            sys.exit("The server's memory grows.")
