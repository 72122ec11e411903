"""Runs an Arcade program and measures it, knowing nothing of it: `probe.py first|all SCRIPT ARG...`.

It prints one line of JSON. Launch lasts from before Arcade is imported until the first frame is on the screen.
"""

import json
import os
import runpy
import sys
from collections.abc import Iterator
from pathlib import Path
from time import perf_counter, process_time
from typing import Any
lazy from statistics import median, quantiles

lazy import arcade
lazy import pyglet

HOLD, SETTLE, IDLE = 1.2, 1.5, 2.0  # seconds


class Probe:
    def __init__(self, whole: bool) -> None:
        self._begun, self._cpu, self._whole = perf_counter(), process_time(), whole
        self._figures: dict[str, float] = {}
        self._costs: list[float] = []
        self._busy, self._flipped = 0.0, False
        loop = type(pyglet.app.event_loop)
        flip, idle = arcade.Window.flip, loop.idle

        def timed_flip(window: arcade.Window) -> None:
            flip(window)
            window.ctx.finish()
            if not self._figures:
                self._advance(0, self._script(window))
            self._flipped = True

        def timed_idle(running: Any) -> float | None:
            begun, timeout = perf_counter(), idle(running)
            self._busy += perf_counter() - begun
            if self._flipped:
                self._costs.append(1000 * self._busy)
                self._busy, self._flipped = 0, False
            return timeout

        arcade.Window.flip, loop.idle = timed_flip, timed_idle  # type: ignore[assignment]

    def _advance(self, _seconds: float, steps: Iterator[float]) -> None:
        pyglet.clock.schedule_once(self._advance, next(steps), steps)

    def _script(self, window: arcade.Window) -> Iterator[float]:
        """Yields the seconds to wait."""
        self._figures = {"Launch, s": perf_counter() - self._begun, "Launch, CPU s": process_time() - self._cpu}
        if self._whole:
            yield SETTLE
            yield from self._scroll(window)
            yield from self._rest("Cores when left alone")
            window.dispatch_event("on_hide")
            yield from self._rest("Cores when minimised")
            self._figures["Peak MiB"] = peak_memory(Path("/proc/self"))
            self._figures |= {f"Peak MiB of {name}": size for name, size in _children()}
        print(json.dumps(self._figures), flush=True)
        sys.exit()

    def _scroll(self, window: arcade.Window) -> Iterator[float]:
        self._costs, self._busy, cpu = [], 0, process_time()
        for key in (arcade.key.RIGHT, arcade.key.DOWN, arcade.key.LEFT, arcade.key.UP):
            window.dispatch_event("on_key_press", key, 0)
            yield HOLD
            window.dispatch_event("on_key_release", key, 0)
        self._figures["Scrolling frame, median ms"] = median(self._costs)
        self._figures["Scrolling frame, CPU ms"] = 1000 * (process_time() - cpu) / len(self._costs)
        self._figures["Scrolling frame, 95th ms"] = quantiles(self._costs, n=20)[-1]

    def _rest(self, name: str) -> Iterator[float]:
        yield SETTLE
        cpu, begun = process_time(), perf_counter()
        yield IDLE
        self._figures[name] = (process_time() - cpu) / (perf_counter() - begun)


def _children() -> Iterator[tuple[str, float]]:
    """The module that each runs, and its peak memory."""
    for listed in Path(f"/proc/{os.getpid()}/task").glob("*/children"):
        for child in (Path("/proc", number) for number in listed.read_text().split()):
            if words := (child / "cmdline").read_text():  # one that has ended has none
                yield words.split("\0")[2], peak_memory(child)


def peak_memory(process: Path) -> float:
    """In MiB. `getrusage` would count what the parent held."""
    return int((process / "status").read_text().partition("VmHWM:")[2].split()[0]) / 1024


if __name__ == "__main__":
    sys.path[0] = "."
    Probe(sys.argv[1] == "all")
    sys.argv = sys.argv[2:]
    runpy.run_path(sys.argv[0], run_name="__main__")
