"""Reads and writes Blast's arena files. `docs/arenas.md` describes the format."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import tomli_w
from msgspec import Struct

from components.blast.arena import FLOOR, GROUNDS, LARGEST_SIDE, SMALLEST_SIDE, Arena
from components.errors import UserError
from components.language import _, ngettext
from resources.typed_files import (
    FORMAT_KEY,
    GRID_KEY,
    TITLE_KEY,
    Shapes,
    missing,
    naming,
    one_line,
    printable,
    read_toml,
    typed_keys,
    unexpected,
)

SHIPPED = Path(__file__).parent / "arenas"
FORMAT, MAX_BYTES, LONGEST_NAME = 1, 100_000, 60
SPAWN, USUAL_THEME = "S", "foundry"

_KEYS: Shapes = {"format": FORMAT_KEY, "name": TITLE_KEY, "theme": TITLE_KEY, "grid": GRID_KEY}
_LETTERS = {typed: letter for letter in GROUNDS + SPAWN for typed in (letter.lower(), letter.upper())}


class ArenaFile(Struct, frozen=True):
    arena: Arena
    warnings: tuple[str, ...] = ()  # what was dropped or approximated
    notes: tuple[str, ...] = ()  # another program's description and author, which `convert` keeps as comments


def shipped_arenas() -> dict[str, Path]:
    return {path.stem: path for path in sorted(SHIPPED.glob("*.toml"))}


def read_arena(path: Path) -> ArenaFile:
    with naming(path.name or path):
        keys = typed_keys(read_toml(path, MAX_BYTES), _KEYS, FORMAT)
        if "grid" not in keys:
            raise missing("grid", _KEYS)
        name, theme = (one_line(keys.get(key, ""), key) for key in ("name", "theme"))
        if set(theme) & set("/\\:") or theme.startswith("."):
            raise unexpected("theme", _("a theme's name, not a path"), theme)
        rows = _rows(keys["grid"])
        with naming("grid"):
            return ArenaFile(arena_of(name or path.stem, theme or USUAL_THEME, rows, SPAWN))


def arena_text(arena: Arena, notes: Sequence[str] = ()) -> str:
    letters = list(arena.cells)
    for column, row in arena.spawns:
        letters[row * arena.columns + column] = SPAWN
    rows = (" ".join(letters[start : start + arena.columns]) for start in range(0, len(letters), arena.columns))
    keys = tomli_w.dumps({"format": FORMAT, "name": arena.name, "theme": arena.theme})
    return "\n".join((*(f"# {printable(note)}" for note in notes), keys, "grid = '''", *rows, "'''\n"))


def check_size(columns: int, rows: int, least: int = SMALLEST_SIDE) -> None:
    if not least <= min(columns, rows) <= max(columns, rows) <= LARGEST_SIDE:
        message = _("an arena has {least} to {most} cells a side, not {columns}x{rows}")
        raise UserError(message.format(least=least, most=LARGEST_SIDE, columns=columns, rows=rows))


def arena_of(name: str, theme: str, rows: Sequence[str], written: str) -> Arena:
    """From rows of equal length in this format's letters. `written` is the file's own letter for a spawn."""
    columns, letters = len(rows[0]) if rows else 0, "".join(rows)
    check_size(columns, len(rows))
    spawns = [(cell % columns, cell // columns) for cell, letter in enumerate(letters) if letter == SPAWN]
    if not spawns:
        raise UserError(_("there is nowhere to start: mark a spawn with {letter}").format(letter=written))
    title = printable(" ".join(name.split()))[:LONGEST_NAME].strip()
    return Arena(title, theme, columns, len(rows), letters.replace(SPAWN, FLOOR), tuple(spawns))


def _rows(grid: str) -> list[str]:
    rows = [row for line in grid.splitlines() if (row := "".join(line.split()))]
    # The commonest width, so that a slip in the first row is blamed on that row.
    columns = Counter(map(len, rows)).most_common(1)[0][0] if rows else 0
    for number, row in enumerate(rows, 1):
        where = _("grid, row {row}").format(row=number)
        for column, letter in enumerate(row, 1):
            if letter not in _LETTERS:
                where = _("{row}, column {column}").format(row=where, column=column)
                raise unexpected(where, _("one of {choices}").format(choices=" ".join(GROUNDS + SPAWN)), letter)
        if len(row) != columns:
            raise unexpected(where, ngettext("{count} cell", "{count} cells", columns).format(count=columns), len(row))
    return ["".join(map(_LETTERS.__getitem__, row)) for row in rows]
