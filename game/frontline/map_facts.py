"""What `inspect` says of a map file, and what `convert` makes of a board."""

from collections import Counter
from functools import partial
from pathlib import Path
from typing import Any

from components.language import _
from game.frontline.boards import imported
from game.frontline.maps import read_any_map
from game.long_work import long_work
from resources.frontline import load_tables
from resources.map_writer import map_text
from resources.megamek.board import read_board


def map_facts(path: Path) -> dict[str, Any]:
    file, _warnings = read_any_map(path)
    board = file.board
    facts = {
        "kind": "map",
        "title": file.title,
        "columns": board.columns,
        "rows": board.rows,
        "terrain": {board.legend[kind]: count for kind, count in sorted(Counter(board.terrain).items())},
        "starts": len(board.starts),
        "relays": len(board.relays),
    }
    if scenario := file.scenario:
        facts |= {
            "units": len(scenario.units),
            "objectives": len(scenario.objectives),
            "triggers": len(scenario.triggers),
        }
    return facts


def board_facts(path: Path) -> dict[str, Any]:
    """As read: at its own size, and before any start or relay is placed."""
    read = long_work(_("Reading the map…"), partial(read_board, path, load_tables()))
    facts = {"kind": "map", "title": read.title, "columns": read.columns, "rows": read.rows, "terrain": read.terrain}
    return facts | {"warnings": list(read.warnings)}


def converted_board(path: Path, sides: int = 2) -> tuple[bytes, tuple[str, ...]]:
    file, warnings = imported(path, sides)
    return map_text(file).encode(), warnings
