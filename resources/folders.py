"""What is in a folder, as a file picker lists it."""

import os
import re
from collections.abc import Collection
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from components.errors import UserError
from components.language import _
from resources.typed_files import printable

MOST_ENTRIES = 200_000


class Item(NamedTuple):
    name: str
    is_folder: bool


def listing(folder: Path, suffixes: Collection[str]) -> list[Item]:
    """Folders, then the files with these suffixes, with `Map 2` before `Map 10`. No file is opened."""
    items, wanted = [], tuple(suffixes)
    try:
        with os.scandir(folder) as entries:
            for entry in islice(entries, MOST_ENTRIES):
                with suppress(OSError):  # one that may not be looked at
                    if not entry.name.startswith(".") and (entry.is_dir() or entry.name.lower().endswith(wanted)):
                        items.append(Item(entry.name, entry.is_dir()))
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", error)
        raise UserError(printable(_("Cannot open {path}: {error}").format(path=folder, error=cause))) from error
    return sorted(items, key=lambda item: (not item.is_folder, _in_order(item.name), item.name))


def _in_order(name: str) -> str:
    return re.sub(r"[0-9]+", lambda number: number[0].zfill(12), name.casefold())


def typed_path(words: str, folder: Path) -> Path:
    """A path as people type or paste one: in quotes, as an address, from `~`, or from this folder."""
    words = words.strip()
    if len(words) > 1 and words[0] == words[-1] and words[0] in "\"'":
        words = words[1:-1]
    with suppress(ValueError):
        return Path.from_uri(words)
    return Path(os.path.normpath(folder / os.path.expanduser(words)))  # noqa: PTH111 (pathlib raises for an unknown user)
