"""Named set-ups for Ranks: one small TOML file each."""

from pathlib import Path

import msgspec

from components.errors import UserError
from components.language import N_, _
from components.ranks.pieces import SIDE, Rank
from resources.settings import home, write_whole
from resources.typed_files import FORMAT_KEY, Shapes, missing, printable, read_toml, typed_keys

WORDS = ("10", "9", "8", "7", "6", "5", "4", "3", "2", "S", "B", "F", ".")  # by rank
LARGEST = 16_384  # bytes

_KEYS: Shapes = {
    "name": (str, N_("text in quotes")),
    "rows": (tuple[str, str, str, str], N_("a list of four rows in quotes")),  # as the player sees them, front first
    "format": FORMAT_KEY,
}


def folder() -> Path:
    return home() / "setups"


def write_setup(path: Path, name: str, ranks: tuple[Rank, ...]) -> None:
    back, second, third, front = (
        " ".join(f"{WORDS[rank]:>2}" for rank in ranks[start : start + SIDE]) for start in range(0, len(ranks), SIDE)
    )
    write_whole(path, msgspec.toml.encode({"name": name, "rows": (front, third, second, back), "format": 1}))


def read_setup(path: Path) -> tuple[str, tuple[Rank, ...]]:
    """Its name, and its ranks in the order of `Deploy`."""
    keys = typed_keys(read_toml(path, LARGEST), _KEYS)
    for key in ("name", "rows"):
        if key not in keys:
            raise missing(key, _KEYS)
    rows = [row.upper().split() for row in keys["rows"]]
    for number, row in enumerate(rows, 1):
        if len(row) != SIDE or not set(row) <= set(WORDS):
            raise UserError(_("row {number} needs ten of: {words}").format(number=number, words=" ".join(WORDS)))
    name = printable(" ".join(keys["name"].split()))
    return name, tuple(Rank(WORDS.index(word)) for row in reversed(rows) for word in row)
