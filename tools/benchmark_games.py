"""Times the checking of recorded games: `python -m tools.benchmark_games FOLDER`, for a folder of Gravon files.

The figures are CPU time, so other work on the machine hardly changes them.
"""

import json
import os
import subprocess
import sys
from pathlib import Path
from time import process_time

from components.errors import UserError
from game.records.foreign import check_game, counted

GOAL = 10_000  # moves a second


def in_this_process(paths: list[Path]) -> tuple[int, float]:
    """Reading, parsing and the rule systems. Returns the moves and the seconds."""
    moves, begun = 0, process_time()
    for path in paths:
        game = check_game(path)
        moves += counted(game.mode, game.commands)
    return moves, process_time() - begun


def through_inspect(paths: list[Path]) -> tuple[int, float]:
    """The whole command, with its launch. Windows does not report a child's time."""
    command, before = [sys.executable, "-m", "game", "inspect", "--json", *map(str, paths)], os.times()
    lines, after = subprocess.check_output(command).splitlines(), os.times()
    seconds = after.children_user + after.children_system - before.children_user - before.children_system
    return sum(json.loads(line)["commands"] for line in lines), seconds


def main(folder: Path) -> int:
    paths, slow = sorted(folder.glob("*.xml")), False
    if not paths:
        raise UserError(f"{folder} holds no .xml file")
    for way in (in_this_process, through_inspect):
        moves, seconds = way(paths)
        print(
            f"{way.__name__:<16} {len(paths)} games, {moves:,} moves, {seconds:.2f} s: {moves / seconds:,.0f} moves/s"
        )
        slow |= moves / seconds < GOAL
    return int(slow)


if __name__ == "__main__":
    try:
        sys.exit(main(Path(sys.argv[1])) if len(sys.argv) == 2 else __doc__)
    except UserError as error:
        sys.exit(str(error))
