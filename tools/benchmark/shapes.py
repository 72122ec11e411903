"""Times shapes in the real window.

Each frame is timed until the driver has finished it. The scenes take turns, so that a busy machine slows them alike.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from math import ceil, sqrt
from random import Random
from statistics import mean, median, quantiles
from time import perf_counter, process_time, thread_time
from typing import NamedTuple

import esper

from components.input import Action
from components.scene import Camera, Clock
from components.settings import Settings
from game.app import App
from game.display import open_window
from game.sandbox.scene import FramePanel, stage_systems, whole_window
from game.sandbox.stage import Stage, play_at_once
from game.shapes import box, circle, gravity, rgb
from systems.scene.animation import AnimationSystem, ClockSystem
from systems.scene.debris import shatter
from systems.scene.physics import PhysicsSystem
from systems.world import the
from tools.benchmark.bench import Bench, report

FRAME = 1 / 60
ROUNDS, WARM_UP, FRAMES = 3, 10, 240
Fill = Callable[[], list[esper.Processor]]


class Cost(NamedTuple):
    """Of one frame, in seconds."""

    wall: float
    thread: float  # CPU, without the software driver's own threads
    process: float  # CPU, with them


def circles(count: int, falling: bool) -> list[esper.Processor]:
    """Of many sizes and colours, in a closed box: flying about with no loss, or falling into a heap."""
    Stage(play_at_once)
    dice, across = Random(1), ceil(sqrt(count))
    for left, bottom, w, h in ((0, -0.1, 1, 0.11), (0, 0.99, 1, 0.11), (-0.1, 0, 0.11, 1), (0.99, 0, 0.11, 1)):
        box(left, bottom, w, h, rgb(0.4, 0.45, 0.5)).fix()
    for index in range(count):
        x, y = (0.03 + 0.94 * (cell + 0.5) / across for cell in divmod(index, across))
        ball = circle(x, y, dice.uniform(0.009, 0.014), rgb(dice.random(), dice.random(), 1))
        ball.velocity(dice.uniform(-0.5, 0.5), dice.uniform(-0.5, 0.5))
        if not falling:
            ball.bounce(1)
    gravity(-9.81 * falling)
    return [*stage_systems(whole_window), FramePanel("Benchmark", "", "Quit", Action("quit"))]


class CrateSystem(esper.Processor):
    """Breaks thirty crates in every other second."""

    def __init__(self) -> None:
        self._frame, self._dice = 0, Random(1)
        the(Camera).x, the(Camera).y = 640, 360

    def process(self) -> None:
        self._frame += 1
        if self._frame % 120 < 60 and self._frame % 2:
            feet = self._dice.uniform(100, 1180), self._dice.uniform(150, 650)
            shatter(feet, ("#C8904C", "#80502A"), the(Clock).played)


SCENES: dict[str, Fill] = {
    "Empty box": partial(circles, 0, falling=False),
    "50 flying": partial(circles, 50, falling=False),
    "500 flying": partial(circles, 500, falling=False),
    "50 in a heap": partial(circles, 50, falling=True),
    "500 in a heap": partial(circles, 500, falling=True),
    "Debris of 30 crates": lambda: [ClockSystem(), CrateSystem(), AnimationSystem(), PhysicsSystem()],
}


def shapes(bench: Bench) -> None:
    app = App(Settings(sound_volume=0, music_volume=0))
    window = open_window(app, bench.window)
    costs: dict[str, list[Cost]] = defaultdict(list)
    for name, fill in list(SCENES.items()) * ROUNDS:
        app.open_scene(fill)
        for frame in range(-WARM_UP, FRAMES):
            window.on_expose()  # or a still scene would not be drawn
            begun = Cost(perf_counter(), thread_time(), process_time())
            window.on_update(FRAME)
            window.ctx.finish()
            if frame >= 0:
                costs[name].append(
                    Cost(perf_counter() - begun.wall, thread_time() - begun.thread, process_time() - begun.process)
                )
    window.close()
    rows: list[Sequence[str | float]] = []
    for name, frames in costs.items():
        walls, threads, processes = zip(*frames, strict=True)
        figures = median(walls), quantiles(walls, n=20)[-1], mean(threads), mean(processes)
        rows.append((name, *(1000 * figure for figure in figures)))
    report(("Scene", "Median ms", "95th ms", "CPU ms, main thread", "CPU ms, all threads"), rows)
    cpu = {name: mean(cost.thread for cost in frames) for name, frames in costs.items()}
    for kind in ("flying", "in a heap"):
        few, many = (cpu[f"{count} {kind}"] - cpu["Empty box"] for count in (50, 500))
        print(f"Over the empty box, on the main thread, 500 {kind} cost {many / few:.1f} times what 50 do.")
