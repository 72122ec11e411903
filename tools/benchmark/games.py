"""Times the checking of recorded games in a folder of Gravon files.

The figures are CPU time, so other work on the machine hardly changes them.
"""

import json
import os
import subprocess
import sys
from pathlib import Path
from time import process_time

from game.records.foreign import check_game, counted
from tools.benchmark.bench import CINDERHEX, Bench


def in_this_process(paths: list[Path]) -> tuple[int, float]:
    """Reading, parsing and the rule systems. Returns the moves and the seconds."""
    moves, begun = 0, process_time()
    for path in paths:
        game = check_game(path)
        moves += counted(game.mode, game.commands)
    return moves, process_time() - begun


def through_inspect(paths: list[Path]) -> tuple[int, float]:
    """The whole command, with its launch. Windows does not report a child's time."""
    command, before = [*CINDERHEX, "inspect", "--json", *map(str, paths)], os.times()
    lines, after = subprocess.check_output(command).splitlines(), os.times()
    seconds = after.children_user + after.children_system - before.children_user - before.children_system
    return sum(json.loads(line)["commands"] for line in lines), seconds


def games(bench: Bench) -> None:
    if not (paths := sorted(bench.games.glob("*.xml")) if bench.games else []):
        sys.exit("Give --games a folder that holds .xml files.")
    for way in (in_this_process, through_inspect):
        moves, seconds = way(paths)
        print(
            f"{way.__name__:<16} {len(paths)} games, {moves:,} moves, {seconds:.2f} s: {moves / seconds:,.0f} moves/s"
        )
