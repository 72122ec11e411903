"""Plays a script in the real window, and times each frame until the driver has finished drawing it."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import fmean, median, quantiles
from time import perf_counter, process_time, sleep, thread_time
from typing import NamedTuple

import esper

from components.input import DROP, Action, Hotspots, Rect, Signal
from components.match import Options
from components.settings import Settings
from game.app import App
from game.display import open_window
from game.modes import find_mode
from game.session import Session
from tools.benchmark.bench import Bench, report
from tools.benchmark.probe import peak_memory

FRAME = 1 / 60
type Script = Iterator[str]  # each step sends some signals, and names the activity that the next frame is charged to


class Cost(NamedTuple):
    """Of one frame, in milliseconds."""

    wall: float
    thread: float  # CPU, without the software driver's own threads
    process: float  # CPU, with them
    slowest: str  # system


class Player:
    """Its scripts run with the scene's world current."""

    def __init__(self, app: App, bench: Bench) -> None:
        self.app, self.bench = app, bench

    def send(self, *signals: Signal) -> None:
        self.app.input.signals.extend(signals)

    def wait(self, activity: str, frames: int = 30) -> Script:
        yield from [activity] * frames

    def tap(self, name: str, activity: str, x: float = 0, y: float = 0, frames: int = 4) -> Script:
        self.send(Signal("press", name, x, y), Signal("release", name, x, y))
        yield from self.wait(activity, frames)

    def button(self, name: str, value: object = None) -> Rect:
        """The topmost that gives an action."""
        spots = (spot for _entity, panel in sorted(esper.get_component(Hotspots)) for spot in panel.spots)
        return [spot.rect for spot in spots if spot.action == Action(name, value)][-1]

    def click(self, name: str, value: object, activity: str, frames: int = 30) -> Script:
        x, y, width, height = self.button(name, value)
        yield from self.tap("mouse_left", activity, x + width / 2, y + height / 2, frames)

    def drop(self, path: Path, activity: str) -> Script:
        self.send(Signal("files", DROP, paths=(path,)))
        yield from self.wait(activity)

    def go(self, where: Callable[[], None], activity: str = "") -> Script:
        """What has no activity is not timed."""
        self.app.go(where)
        yield from self.wait(activity, 20)

    def start(self, mode: str, options: Options) -> Script:
        yield from self.go(partial(self.app.open_match, Session(find_mode(mode), options)), "opening the match")


def labelled(label: str, script: Script) -> Script:
    return (activity and f"{label}: {activity}" for activity in script)


def play(bench: Bench, script_for: Callable[[Player], Script]) -> None:
    app = App(Settings(animation_speed=2, edge_scrolling=False, tutorial_offered=True), keeps=True)
    window, script = open_window(app, bench.window), script_for(Player(app, bench))
    app.open_title()
    window.on_update(0)
    frames: dict[str, list[Cost]] = defaultdict(list)
    marks: list[tuple[float, float, float]] = []

    def mark() -> None:
        window.ctx.finish()
        marks.append((1000 * perf_counter(), 1000 * thread_time(), 1000 * process_time()))

    window.dispatch_events = mark  # type: ignore[method-assign]  # as each frame of long work's dialog ends
    while not app.failed:
        with app.scene.world:
            activity = next(script, None)
        if activity is None:
            break
        scene = app.scene
        marks.clear()
        mark()
        window.on_update(FRAME)
        mark()
        seconds, times = (marks[-1][0] - marks[0][0]) / 1000, scene.overlays.frames[-1]
        times = times | {"outside the systems": seconds - sum(times.values())}
        if activity and (window.drew or seconds > FRAME):
            slowest = max(times, key=times.__getitem__) if len(marks) == 2 else f"waiting, {seconds:.2f} s in all"
            frames[activity] += (Cost(b[0] - a[0], b[1] - a[1], b[2] - a[2], slowest) for a, b in pairwise(marks))
        sleep(max(0, FRAME - seconds))
    app.close()
    window.close()
    if app.failed:
        raise SystemExit(1)
    heads = "Activity", "Frames", "Median ms", "95th", "Worst", "Rate", "Mean CPU", "Worst main CPU", "Slowest there"
    report(heads, ((activity, len(costs), *_figures(costs)) for activity, costs in frames.items()))
    print(f"Peak memory: {peak_memory(Path('/proc/self')):.0f} MiB")


def _figures(costs: list[Cost]) -> tuple[float | str, ...]:
    walls, worst = [cost.wall for cost in costs], max(costs, key=lambda cost: cost.thread)
    rate = 1000 / fmean(max(wall, 1000 * FRAME) for wall in walls)  # frames a second, if none is made up for
    high, cpu = quantiles(walls, n=20, method="inclusive")[-1], fmean(cost.process for cost in costs)
    return median(walls), high, max(walls), rate, cpu, worst.thread, worst.slowest
