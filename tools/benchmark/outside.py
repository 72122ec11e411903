"""Whole programs, started afresh and watched by `probe.py`. They take turns, so a busy machine slows them alike."""

import json
import os
import shlex
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from statistics import median

from tools.benchmark.bench import Bench, report

LAUNCHES = 7
HERE = Path(__file__).parent


def launch(bench: Bench) -> None:
    game = [str(HERE.parents[1] / "game" / "__main__.py"), "--window={}x{}".format(*bench.window)]
    programs = {"Beside": shlex.split(bench.beside)} if bench.beside else {}
    for size in ("40x40", "400x400"):
        programs[size] = [*game, "play", "frontline", "--fog=off", f"--map={size}", f"--seed={bench.seed}"]
    figures: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for extent in ("all", *["first"] * (LAUNCHES - 1)):
        for name, words in programs.items():
            for measure, figure in _probed(extent, words).items():
                figures[measure][name].append(figure)
    rows = (
        (measure, *(median(found[name]) if found[name] else "" for name in programs))
        for measure, found in figures.items()
    )
    report(("", *programs), rows, places=2)


def _probed(extent: str, words: list[str]) -> dict[str, float]:
    """With compiled modules kept, as a player has them."""
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYGLET_AUDIO": "silent"}
    said = subprocess.check_output([sys.executable, HERE / "probe.py", extent, *words], env=environment)
    figures: dict[str, float] = json.loads(said)
    return figures
