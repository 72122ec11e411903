"""Reads Frontline's map files. `docs/maps.md` describes the format."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct

from components.errors import UserError
from components.frontline.board import MAX_HEXES, MAX_SIDE, MIN_SIDE, Board, Hex
from components.frontline.scenario import Scenario
from components.frontline.tables import Terrain
from components.language import N_, _, grouped, ngettext
from resources.file_kinds import Kind, expect_kind
from resources.frontline import load_tables
from resources.scenario_tables import SCENARIO_KEYS, read_scenario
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
lazy from resources.scenario_checks import check_scenario

SHIPPED = Path(__file__).parent / "maps"
SHIPPED_SCENARIOS = Path(__file__).parent / "scenarios"
FORMAT = 1
MAX_BYTES, MAX_STARTS, MAX_RELAYS = 4_000_000, 4, 32

_KEYS: Shapes = {
    "format": FORMAT_KEY,
    "title": TITLE_KEY,
    "description": (Annotated[str, Meta(max_length=200)], N_("text in quotes, of at most 200 characters")),
    "starts": (Annotated[list[Any], Meta(min_length=2, max_length=MAX_STARTS)], N_("a list of 2 to 4 hexes")),
    "relays": (Annotated[list[Any], Meta(max_length=MAX_RELAYS)], N_("a list of at most 32 hexes")),
    "roads": (list[list[Any]], N_("a list of roads, each a list of hexes")),
    "terrain": GRID_KEY,
    "elevation": GRID_KEY,
    "depth": GRID_KEY,
    "legend": (dict[str, str], N_('a [legend] at the end of the file, with only lines such as "." = "clear"')),
    **SCENARIO_KEYS,
}
_REQUIRED = ("format", "starts", "terrain", "legend")
_LEVELS = {".": 0} | {str(level): level % 256 for level in range(-9, 10)}
_USUAL_DEPTH = 255
_DEPTHS = {".": _USUAL_DEPTH} | {str(depth): depth for depth in range(10)}
FACINGS = {(0, -2): 0, (1, -1): 1, (1, 1): 2, (0, 2): 3, (-1, 1): 4, (-1, -1): 5}  # by columns and half-rows


class MapFile(Struct, frozen=True):
    title: str
    description: str
    board: Board
    scenario: Scenario | None = None


def shipped_maps() -> dict[str, Path]:
    return {path.stem: path for path in sorted(SHIPPED.glob("*.toml"))}


def shipped_scenarios() -> dict[str, Path]:
    return {path.stem: path for path in sorted(SHIPPED_SCENARIOS.glob("*.toml"))}


def read_map(path: Path) -> Board:
    return read_map_file(path).board


def read_map_file(path: Path) -> MapFile:
    expect_kind(path, Kind.MAP)
    with naming(path.name or path):
        keys = _keys(read_toml(path, MAX_BYTES))
        title, description = (one_line(keys.get(key, ""), key) for key in ("title", "description"))
        board, scenario = _board(keys, load_tables().terrain), read_scenario(keys)
        if scenario:
            check_scenario(scenario, board, load_tables())
        return MapFile(title or printable(path.stem), description, board, scenario)


def check_size(columns: int, rows: int) -> None:
    if not (MIN_SIDE <= min(columns, rows) <= max(columns, rows) <= MAX_SIDE and columns * rows <= MAX_HEXES):
        message = _("A map has {least} to {most} hexes a side, and at most {total} in all, not {columns}x{rows}.")
        raise UserError(
            message.format(least=MIN_SIDE, most=MAX_SIDE, total=grouped(MAX_HEXES), columns=columns, rows=rows)
        )


def _keys(document: dict[str, Any]) -> dict[str, Any]:
    keys = typed_keys(document, _KEYS, FORMAT)
    for key in _REQUIRED:
        if key not in keys:
            if key in keys.get("legend", ()):
                raise unexpected("legend", _(_KEYS["legend"][1]), key)
            raise missing(key, _KEYS)
    return keys


def _board(keys: dict[str, Any], table: Mapping[str, Terrain]) -> Board:
    legend, symbols = tuple(table), _symbols(keys["legend"], list(table))
    lines = ["".join(line.split()) for line in _rows(keys["terrain"])]
    # The commonest width, so that a slip in the first row is blamed on that row.
    columns, rows = Counter(map(len, lines)).most_common(1)[0][0] if lines else 0, len(lines)
    try:
        check_size(columns, rows)
    except UserError as error:
        raise UserError(f"terrain: {error}") from error

    def grid(key: str, cell: str, meanings: Mapping[str, int], expected: str) -> bytes:
        text = keys.get(key, ("." * columns + "\n") * rows)
        return b"".join(_grid(key, _rows(text), (columns, rows), re.compile(cell), meanings, expected))

    known = _("a symbol from the legend ({symbols})").format(symbols=" ".join(list(keys["legend"])[:40]))
    terrain = grid("terrain", r"\S", symbols, known)
    elevation = grid("elevation", r"-?\S", _LEVELS, _("a level from -9 to 9, or a dot"))
    written = grid("depth", r"-?\S", _DEPTHS, _("a depth from 0 to 9, or a dot"))
    kinds = list(table.values())
    ground = _Ground(columns, rows, [kinds[kind] for kind in terrain])
    depth, roads = ground.depths(written), ground.roads(keys.get("roads", []))
    starts, relays = ground.sites("starts", keys["starts"]), ground.sites("relays", keys.get("relays", []))
    return Board(columns, rows, legend, terrain, elevation, depth, roads, starts, relays)


def _symbols(legend: dict[str, str], terrains: list[str]) -> dict[str, int]:
    """A letter stands for its other case too, unless the legend gives that a meaning of its own."""
    symbols: dict[str, int] = {}
    for written, name in legend.items():
        symbol, key = written.strip(), "_".join(name.lower().replace("-", " ").split())
        if symbol.lower() in _KEYS:
            raise unexpected("legend", _(_KEYS["legend"][1]), written)
        if len(symbol) != 1 or symbol in symbols:
            raise unexpected("legend", _("symbols of one character, each given once"), written)
        if key not in terrains:
            raise unexpected(f"legend {symbol!r}", _("one of {choices}").format(choices=", ".join(terrains)), name)
        symbols[symbol] = terrains.index(key)
    return {symbol.swapcase(): kind for symbol, kind in symbols.items()} | symbols


def _rows(text: str) -> list[str]:
    return list(filter(str.strip, text.splitlines()))


def _grid(
    key: str, lines: list[str], size: Hex, cell: re.Pattern[str], meanings: Mapping[str, int], expected: str
) -> Iterator[bytes]:
    if len(lines) != size[1]:
        raise unexpected(
            key,
            ngettext("{count} row, as in terrain", "{count} rows, as in terrain", size[1]).format(count=size[1]),
            len(lines),
        )
    for row, line in enumerate(lines):
        cells = cell.findall(line)
        if len(cells) != size[0]:
            where = _("{key}, row {row}").format(key=key, row=row)
            raise unexpected(where, ngettext("{count} hex", "{count} hexes", size[0]).format(count=size[0]), len(cells))
        try:
            yield bytes(map(meanings.__getitem__, cells))
        except KeyError as error:
            raise unexpected(_at(key, cells.index(error.args[0]), row), expected, error.args[0]) from error


def _at(key: str, column: int, row: int) -> str:
    return _("{key}, row {row}, column {column}").format(key=key, row=row, column=column)


class _Ground:
    """The terrain, against which everything that lies on it is checked."""

    def __init__(self, columns: int, rows: int, kinds: list[Terrain]) -> None:
        self._columns, self._rows, self._kinds = columns, rows, kinds
        self._taken: set[Hex] = set()

    def depths(self, written: bytes) -> bytes:
        depths = bytearray()
        for cell, (kind, depth) in enumerate(zip(self._kinds, written, strict=True)):
            depths.append(kind.wet if depth == _USUAL_DEPTH else depth)
            if depths[-1] and not kind.wet:
                raise unexpected(self._where("depth", cell), _("a dot or 0 where there is no water"), depth)
        return bytes(depths)

    def sites(self, key: str, entries: list[Any]) -> tuple[Hex, ...]:
        places = tuple(self._hex(key, entry) for entry in entries)
        for column, row in places:
            kind = self._kinds[row * self._columns + column]
            if kind.wet or kind.strength:
                raise unexpected(f"{key} {[column, row]}", _("dry ground with no building"), _(kind.name))
            if (column, row) in self._taken:
                raise unexpected(key, _("a hex of its own for each start and relay"), [column, row])
            self._taken.add((column, row))
        return places

    def roads(self, chains: list[list[Any]]) -> bytes:
        exits, length = bytearray(len(self._kinds)), 0
        for number, chain in enumerate(chains, 1):
            where = _("roads, road {number}").format(number=number)
            if len(chain) < 2:
                raise unexpected(where, _("two hexes or more"), chain)
            for start, end in pairwise(self._hex(where, entry, beyond=1) for entry in chain):
                facing, places = _straight(where, start, end)
                if (length := length + len(places) - 1) > MAX_HEXES:
                    raise UserError(_("roads: expected at most {most} hexes of road").format(most=grouped(MAX_HEXES)))
                for here, there in pairwise(places):
                    self._open(exits, where, here, facing)
                    self._open(exits, where, there, (facing + 3) % 6)
        for cell, kind in enumerate(self._kinds):
            if kind.wet and not kind.wades and not exits[cell]:
                raise UserError(_("{where}: a bridge needs a road over it").format(where=self._where("terrain", cell)))
        return bytes(exits)

    def _open(self, exits: bytearray, where: str, place: Hex, facing: int) -> None:
        if self._holds(place):
            cell = place[1] * self._columns + place[0]
            if (kind := self._kinds[cell]).wades or kind.strength:
                raise unexpected(f"{where}, {list(place)}", _("a bridge or ground with no building"), _(kind.name))
            exits[cell] |= 1 << facing

    def _hex(self, where: str, entry: object, beyond: int = 0) -> Hex:
        match entry:
            case [int(column), int(row)] if bool not in (type(column), type(row)) and self._holds(
                (column, row), beyond
            ):
                return column, row
        expected = _("[column, row] from {first} to {last}")
        last = [self._columns - 1 + beyond, self._rows - 1 + beyond]
        raise unexpected(where, expected.format(first=[-beyond, -beyond], last=last), entry)

    def _holds(self, place: Hex, beyond: int = 0) -> bool:
        return -beyond <= place[0] < self._columns + beyond and -beyond <= place[1] < self._rows + beyond

    def _where(self, key: str, cell: int) -> str:
        return _at(key, cell % self._columns, cell // self._columns)


def _straight(where: str, start: Hex, end: Hex) -> tuple[int, list[Hex]]:
    """The facing from one hex to another in line with it, and the hexes from the first to the last."""
    top = 2 * start[1] + start[0] % 2
    across, down = end[0] - start[0], 2 * end[1] + end[0] % 2 - top
    length = abs(across) or abs(down) // 2
    for (east, south), facing in FACINGS.items():
        if length and (east * length, south * length) == (across, down):
            return facing, [(start[0] + east * step, (top + south * step) // 2) for step in range(length + 1)]
    raise unexpected(where, _("a hex next to {hex} or in a straight line from it").format(hex=list(start)), list(end))
