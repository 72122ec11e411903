"""What `inspect` says of a map file."""

from collections import Counter
from pathlib import Path
from typing import Any

from resources.frontline_maps import read_map_file


def map_facts(path: Path) -> dict[str, Any]:
    file = read_map_file(path)
    board = file.board
    return {
        "kind": "map",
        "title": file.title,
        "columns": board.columns,
        "rows": board.rows,
        "terrain": {board.legend[kind]: count for kind, count in sorted(Counter(board.terrain).items())},
        "starts": len(board.starts),
        "relays": len(board.relays),
    }
