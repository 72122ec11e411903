"""The command line: each job at one size and at ten times it, in CPU time and peak memory, launch included."""

import os
import subprocess
import sys
from collections.abc import Iterator, Sequence

from tools.benchmark import inputs
from tools.benchmark.bench import Bench, report

SIDES = 160, 506  # ten times the hexes
type Words = Sequence[object]
WATCHED = """from game.cli import main
try:
    raise SystemExit(main())
finally:
    print(open("/proc/self/status").read())
"""
SCRIPT = """from game.shapes import box, circle, gravity, rgb, run
gravity(-9.81)
grey = rgb(0.5, 0.5, 0.5)
box(0, 0, 1, 0.01, grey).fix()
for n in range({count}):
    circle(0.02 + n % 50 / 52, 0.1 + n // 50 / 52, 0.008, grey)
run(5)
"""


def commands(bench: Bench) -> None:
    rows: list[Sequence[str | float]] = []
    for name, *runs in _jobs(bench):
        (seconds, size), (more_seconds, more_size) = map(_cost, runs)
        rows.append((name, seconds, more_seconds, more_seconds / seconds, size, more_size))
    report(("Job", "CPU s", "At ten times", "Ratio", "Peak MiB", "At ten times"), rows, places=2)
    print("`--version` takes {:.2f} s and {:.0f} MiB.".format(*_cost(["--version"])))


def _jobs(bench: Bench) -> Iterator[tuple[str, *tuple[Words, ...]]]:
    home, seed = bench.home, f"--seed={bench.seed}"
    maps, boards = ([make(bench, side) for side in SIDES] for make in (inputs.map_file, inputs.board_file))
    shot, once = f"--out={home / 'shot.png'}", ("--games=1", seed)
    yield "inspect a map of 25,600 hexes", *(("inspect", path) for path in maps)
    yield "convert a board of 25,600 hexes", *(("convert", path, home / f"{path.name}.toml") for path in boards)
    yield "shot, generating 25,600 hexes", *(("shot", "frontline", f"--map={n}x{n}", seed, shot) for n in SIDES)
    crowds = (inputs.crowded_map(bench, mechs) for mechs in (4, 40))
    yield "simulate a battle of 4 mechs", *(("simulate", "frontline", f"--map={path}", *once) for path in crowds)
    for mode in ("frontline", "ranks", "blast"):
        easy = "simulate", mode, "--seats=easy,random", seed
        yield (
            f"simulate and record a game of {mode}",
            *((*easy, f"--records={home / mode}{n}", f"--games={n}") for n in (1, 10)),
        )
        yield f"inspect a record of {mode}", *(("inspect", *(home / f"{mode}{n}").iterdir()) for n in (1, 10))
    scripts = (inputs.written(bench, f"{count}.py", SCRIPT.format(count=count)) for count in (50, 500))
    yield "sandbox, 50 circles for 5 s", *(("sandbox", path, "--headless") for path in scripts)


def _cost(words: Words) -> tuple[float, float]:
    before = os.times()
    ran = subprocess.run([sys.executable, "-c", WATCHED, *map(str, words)], capture_output=True, text=True, check=False)
    if ran.returncode:
        sys.exit(ran.stderr)
    seconds = sum(os.times()[2:4]) - sum(before[2:4])  # of children, in their own code and the system's
    return seconds, int(ran.stdout.rpartition("VmHWM:")[2].split()[0]) / 1024
