"""What every part is given, and how it reports."""

import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from rich import box
from rich.console import Console
from rich.table import Table

CINDERHEX = sys.executable, "-m", "game"


class Bench(NamedTuple):
    home: Path  # an empty folder, which is also the game's
    window: tuple[int, int]
    seed: int
    beside: str  # another Arcade program, with its arguments
    games: Path | None
    seconds: float  # of each load on a server


def report(heads: Sequence[str], rows: Iterable[Sequence[str | float]], places: int = 1) -> None:
    table = Table(*heads, box=box.MARKDOWN)
    for row in rows:
        table.add_row(*(f"{cell:,.{places}f}" if isinstance(cell, float) else str(cell) for cell in row))
    Console(width=160).print(table)
