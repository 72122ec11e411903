"""Tells, on standard error, what an import approximated."""

import sys
from collections.abc import Iterable
from pathlib import Path

from components.match import Options
from game.modes import find_mode
from resources.typed_files import printable


def warn(name: str, warnings: Iterable[str]) -> None:
    for warning in warnings:
        print(printable(f"cinderhex: {name}: {warning}"), file=sys.stderr)


def warn_of_map(mode: str, options: Options) -> None:
    warn(Path(options.map).name, find_mode(mode).notes(options))
