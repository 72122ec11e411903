"""Reads Granatier's arenas: a grid in `NAME.xml`, which `NAME.desktop` names and describes."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from reprlib import repr as brief

from msgspec import Struct

from components.blast.arena import ARROWS, CHANCE, CRATE, FLOOR, HOLE, ICE, MORTAR, WALL
from components.errors import UserError
from components.language import _
from resources.blast_arenas import MAX_BYTES, SPAWN, ArenaFile, arena_of, check_size
from resources.typed_files import file_within, naming, printable, read_bytes, read_text, unexpected
from resources.xml_files import Attributes, parse_xml

GRID, COVER = ".xml", ".desktop"
MOST_COVERS = 200  # that are searched for the one that names a grid

_GROUNDS = {"=": WALL, "_": FLOOR, "+": CRATE, "x": CHANCE, " ": HOLE, "-": ICE, "o": MORTAR, "p": SPAWN}
_GROUNDS |= dict(zip("urdl", ARROWS, strict=True))
_THEMES = {"glacier": ICE, "foundry": ARROWS + MORTAR, "meadow": SPAWN}  # the first whose ground is there is used


class _Cover(Struct, frozen=True):
    grid: Path
    name: str = ""
    notes: tuple[str, ...] = ()


def read_granatier(path: Path) -> ArenaFile:
    """From either of the two files."""
    with naming(path.name):
        if path.suffix.lower() == GRID:
            warnings: list[str] = []
            return _arena(_cover_beside(path, warnings), warnings)
        cover = _cover(path)
        with naming(cover.grid.name):
            return _arena(cover, [])


def _cover(path: Path) -> _Cover:
    keys, heading = {}, ""
    for line in map(str.strip, read_text(path, MAX_BYTES).splitlines()):
        if line.startswith("["):
            heading = line.strip("[] ").lower()
        elif heading == "arena":
            key, _equals, value = line.partition("=")
            keys[key.strip().lower()] = value.strip()
    if not keys:
        raise UserError(_("this is not a Granatier arena: it has no [Arena] section"))
    if keys.get("type", "XML").upper() != "XML":
        raise unexpected("Type", "XML", keys["type"])
    if not keys.get("filename"):
        raise UserError(_("FileName is missing: expected the name of the arena's .xml file"))
    with naming("FileName"):
        grid = file_within(path.parent, keys["filename"])
    name, description, author = (_unescaped(keys.get(key, "")) for key in ("name", "description", "author"))
    return _Cover(grid, name, tuple(filter(None, (description, author and _("By {author}").format(author=author)))))


def _unescaped(value: str) -> str:
    """On one line, since every escape but a backslash's own stands for a kind of space."""
    return re.sub(r"\\([sntr\\])", lambda escape: "\\" if escape[1] == "\\" else " ", value).strip()


def _cover_beside(grid: Path, warnings: list[str]) -> _Cover:
    def namesake(path: Path) -> bool:
        return path.stem.lower() == grid.stem.lower()

    with suppress(OSError):
        covers = [path for path in grid.parent.iterdir() if path.suffix.lower() == COVER]
        for path in sorted(covers, key=lambda path: (not namesake(path), path))[:MOST_COVERS]:
            try:
                if (cover := _cover(path)).grid == grid:
                    return cover
            except UserError as error:
                if namesake(path):
                    warnings.append(printable(_("{name} was left out: {error}").format(name=path.name, error=error)))
    return _Cover(grid)


def _arena(cover: _Cover, warnings: list[str]) -> ArenaFile:
    grid = _Grid()
    parse_xml(read_bytes(cover.grid, MAX_BYTES), grid.start, grid.end, grid.text)
    columns, rows = grid.size
    lines = [line[:columns] for line in grid.lines[:rows]]
    lines += [""] * (rows - len(lines))
    cells = ["".join(_GROUNDS.get(letter, FLOOR) for letter in line).ljust(columns, WALL) for line in lines]
    used = set("".join(cells))
    theme = next((theme for theme, grounds in _THEMES.items() if used.intersection(grounds)), "")
    arena = arena_of(cover.name or cover.grid.stem, theme, cells, "p")
    return ArenaFile(arena, (*warnings, *_warnings(grid, lines)), cover.notes)


class _Grid:
    """Gathers the size and the rows as the XML is read."""

    def __init__(self) -> None:
        self.size = 0, 0
        self.lines: list[str] = []
        self.unknown: set[str] = set()  # elements
        self._open: list[str] = []

    def start(self, name: str, attributes: Attributes) -> None:
        if not self._open:
            if name != "arena":
                raise UserError(_("this XML file is not a Granatier arena"))
            self.size = _count(attributes, "colCount"), _count(attributes, "rowCount")
            check_size(*self.size)
        elif name == "row":
            self.lines.append("")
        else:
            self.unknown.add(name)
        self._open.append(name)

    def end(self, _name: str) -> None:
        self._open.pop()

    def text(self, text: str) -> None:
        if self._open[-1] == "row":
            self.lines[-1] += text


def _count(attributes: Attributes, key: str) -> int:
    written = attributes.get(key.lower(), "")
    if not re.fullmatch(r"\+?\d{1,9}", written):
        raise unexpected(key, _("a whole number"), written)
    return int(written)


def _warnings(grid: _Grid, kept: list[str]) -> Iterator[str]:
    (columns, rows), letters = grid.size, "".join(kept)
    size = f"{columns}x{rows}"
    if dropped := sum(map(len, grid.lines)) - len(letters):
        yield _("cells beyond the declared {size} were dropped: {count}").format(size=size, count=dropped)
    if unfilled := columns * rows - len(letters):
        yield _("cells of the declared {size} that no row fills are walls: {count}").format(size=size, count=unfilled)
    if strange := "".join(sorted(set(letters) - set(_GROUNDS))):
        yield _("unknown characters are floor: {letters}").format(letters=brief(strange))
    if blank := [str(number) for number, line in enumerate(kept, 1) if line and not line.strip(" ")]:
        message = _("rows of only spaces are holes, though Granatier would repeat the row above: {rows}")
        yield message.format(rows=", ".join(blank))
    if grid.unknown:
        yield _("unknown elements were dropped: {names}").format(names=brief(sorted(grid.unknown)))
