"""Named set-ups for Ranks: one small TOML file each."""

from pathlib import Path

import msgspec

from components.errors import UserError
from components.language import _
from components.ranks.pieces import SIDE, Rank
from resources.settings import home, write_whole

WORDS = ("10", "9", "8", "7", "6", "5", "4", "3", "2", "S", "B", "F", ".")  # by rank
LARGEST = 16_384  # bytes


class SetupFile(msgspec.Struct, forbid_unknown_fields=True):
    name: str
    rows: tuple[str, str, str, str]  # as the player sees them, the front row first
    format: int = 1


def folder() -> Path:
    return home() / "setups"


def write_setup(path: Path, name: str, ranks: tuple[Rank, ...]) -> None:
    back, second, third, front = (
        " ".join(f"{WORDS[rank]:>2}" for rank in ranks[start : start + SIDE]) for start in range(0, len(ranks), SIDE)
    )
    write_whole(path, msgspec.toml.encode(SetupFile(name, (front, third, second, back))))


def read_setup(path: Path) -> tuple[str, tuple[Rank, ...]]:
    """Its name, and its ranks in the order of `Deploy`."""
    try:
        if not path.is_file() or path.stat().st_size > LARGEST:
            raise ValueError(_("a set-up is a file of at most {size:,} bytes").format(size=LARGEST))
        file = msgspec.toml.decode(path.read_text("utf-8-sig"), type=SetupFile)
        if file.format != 1:
            raise ValueError(_("it is in format {format}, and this version reads 1").format(format=file.format))
        rows = [row.upper().split() for row in file.rows]
        for number, row in enumerate(rows, 1):
            if len(row) != SIDE or not set(row) <= set(WORDS):
                raise ValueError(_("row {number} needs ten of: {words}").format(number=number, words=" ".join(WORDS)))
    except (OSError, ValueError, RecursionError) as error:
        raise UserError(str(error)) from error
    return file.name, tuple(Rank(WORDS.index(word)) for row in reversed(rows) for word in row)
