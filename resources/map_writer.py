"""Writes a Frontline map or scenario as the text that `frontline_maps` reads."""

import json
from collections.abc import Iterable, Iterator, Mapping
from itertools import batched, chain, count
from string import ascii_letters, digits

from msgspec import Struct, to_builtins

from components.errors import UserError
from components.frontline.board import Board, Hex
from components.frontline.scenario import Scenario
from components.language import _
from resources.frontline import load_tables
from resources.frontline_maps import FACINGS, FORMAT, MapFile
from resources.scenario_tables import LISTS

SYMBOLS = {
    "clear": ".",
    "rough": "^",
    "water": "~",
    "light_woods": "t",
    "heavy_woods": "F",
    "pavement": "_",
    "rubble": "%",
    "bridge": "=",
    "light_building": "L",
    "medium_building": "M",
    "heavy_building": "H",
}
BENDS = 10  # of a road, to a line

_STEPS = {facing: step for step, facing in FACINGS.items()}


def map_text(file: MapFile) -> str:
    """Raises `UserError` for a level or depth that the format has no digit for."""
    board = file.board
    symbols = _symbols(board)
    lines = [f"format = {FORMAT}", f"title = {_value(file.title)}"]
    lines += [f"description = {_value(file.description)}"] * bool(file.description)
    lines += ["", f"starts = {_value(board.starts)}", *[f"relays = {_value(board.relays)}"] * bool(board.relays)]
    if any(board.roads):
        lines += ["roads = [", *(f"    [{_road_text(road)}]," for road in _roads(board)), "]"]
    lines += _grid("terrain", board.columns, map(symbols.__getitem__, board.terrain))
    lines += _heights(board)
    lines += ["", "[legend]", *(f"{_value(mark)} = {_value(board.legend[kind])}" for kind, mark in symbols.items())]
    lines += _scenario(file.scenario) if file.scenario else ()
    return "\n".join(lines) + "\n"


def _value(value: object) -> str:
    """JSON's strings, numbers, truths and lists are TOML's too."""
    return json.dumps(value, ensure_ascii=False)


def _symbols(board: Board) -> dict[int, str]:
    """By index into the legend. A mod's terrain gets a letter of its key, if one is free."""
    symbols: dict[int, str] = {}
    for kind in sorted({*board.terrain}):
        key, taken = board.legend[kind], {*SYMBOLS.values(), *symbols.values()}
        spare = chain(filter(str.isalpha, key), ascii_letters, digits, map(chr, count(0x100)))
        symbols[kind] = SYMBOLS.get(key) or next(symbol for symbol in spare if symbol not in taken)
    return symbols


def _grid(key: str, columns: int, cells: Iterable[str]) -> list[str]:
    return ["", f"{key} = '''", *map(" ".join, batched(cells, columns, strict=True)), "'''"]


def _heights(board: Board) -> Iterator[str]:
    levels, table = memoryview(board.elevation).cast("b"), load_tables().terrain
    if max(map(abs, {*levels, *board.depth})) > 9:
        raise UserError(_("A map file holds levels from -9 to 9, and depths up to 9."))
    if any(levels):
        width = 1 + (min(levels) < 0)
        marks = {level: str(level or ".").rjust(width) for level in range(-9, 10)}
        yield from _grid("elevation", board.columns, map(marks.__getitem__, levels))
    wet = [key in table and table[key].wet for key in board.legend]
    if any(depth != wet[kind] for kind, depth in {*zip(board.terrain, board.depth, strict=True)}):
        cells = (digits[depth] if wet[kind] else "." for kind, depth in zip(board.terrain, board.depth, strict=True))
        yield from _grid("depth", board.columns, cells)


def _next_to(place: Hex, facing: int) -> Hex:
    (column, row), (east, south) = place, _STEPS[facing]
    return column + east, (2 * row + column % 2 + south) // 2


def _roads(board: Board) -> Iterator[list[Hex]]:
    """Each road by its ends and bends. They start at dead ends and forks where they can, and so are few."""
    exits: dict[Hex, set[int]] = {}
    for cell, bits in enumerate(board.roads):
        for facing in range(6) if bits else ():
            if bits >> facing & 1:
                place = cell % board.columns, cell // board.columns
                exits.setdefault(place, set()).add(facing)
                exits.setdefault(_next_to(place, facing), set()).add((facing + 3) % 6)
    for start in sorted(exits, key=lambda place: len(exits[place]) % 2 == 0):
        while exits[start]:
            yield [*_follow(exits, start)]


def _follow(exits: Mapping[Hex, set[int]], place: Hex) -> Iterator[Hex]:
    """Straight on wherever it can, using up the exits that it takes."""
    facing = -1
    while exits[place]:
        if facing not in exits[place]:
            facing = min(exits[place])
            yield place
        exits[place].remove(facing)
        place = _next_to(place, facing)
        exits[place].remove((facing + 3) % 6)
    yield place


def _road_text(road: list[Hex]) -> str:
    return ",\n     ".join(_value(part)[1:-1] for part in batched(road, BENDS, strict=False))


def _scenario(scenario: Scenario) -> Iterator[str]:
    yield from _table("[scenario]", scenario)
    for key in LISTS:
        for entry in getattr(scenario, key):
            yield from _table(f"[[{key}]]", entry)


def _table(heading: str, entry: Struct) -> Iterator[str]:
    keys = {key: value for key, value in to_builtins(entry).items() if key not in LISTS and value != ()}
    yield from ("", heading)
    for key in sorted(keys, key=lambda key: key not in ("id", "text", "task", "when")):
        if key == "briefing":
            paragraphs = (_value(line)[1:-1] for line in keys[key].split("\n"))
            yield 'briefing = """\n{}\n"""'.format("\n".join(paragraphs))
        else:
            yield f"{key} = {_value(keys[key])}"
