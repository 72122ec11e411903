"""The options and the printed table of a balance tool."""

import argparse
import os
import sys
from collections.abc import Callable, Iterable
from typing import NamedTuple

from rich.console import Console
from rich.table import Table


class Row(NamedTuple):
    measure: str
    found: str
    target: str
    holds: bool


class Asked(NamedTuple):
    seed: int
    jobs: int
    share: float

    def games(self, in_full: int) -> int:
        return max(2, round(in_full * self.share))


def report(rows: Callable[[Asked], Iterable[Row]], seed: int) -> int:
    """Reads the command line, prints the table, and returns 1 if any row fails."""
    parser = argparse.ArgumentParser(description="Play the bots' balance table.")
    parser.add_argument("--seed", type=int, default=seed)
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    parser.add_argument("--share", type=float, default=1.0, help="play only this share of the games")
    table, failed = Table("Measure", "Found", "Target", ""), False
    for row in rows(Asked(**vars(parser.parse_args()))):
        print(f"{row.measure}: {row.found}", file=sys.stderr, flush=True)  # the whole table takes many minutes
        table.add_row(row.measure, row.found, row.target, "pass" if row.holds else "FAIL")
        failed |= not row.holds
    Console().print(table)
    return int(failed)
