"""From the name of a map to its board, and the list of maps to choose from."""

import re
from contextlib import suppress
from functools import partial
from os.path import isfile
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from components.errors import UserError
from components.frontline.tables import Tables
from components.language import N_, _, spoken
from components.match import Options
from game.long_work import long_work
from resources.file_kinds import Kind, kind_of
from resources.frontline import load_tables
from resources.frontline_maps import MAX_STARTS, MapFile, check_size, read_map_file, shipped_maps, shipped_scenarios
from resources.mods import mod_files
from resources.settings import home
from resources.typed_files import as_key, read_bytes
from systems.frontline.mapgen.generator import generate, most_sides
from systems.frontline.mapgen.seating import ROOM_FOR_FOUR
lazy from game.frontline.boards import imported

SUFFIXES = ".toml", ".board"
LARGEST = 32_000_000  # bytes of a file whose map is remembered
_latest: list[tuple[object, Tables, tuple[MapFile, tuple[str, ...]]]] = []  # a match's set-up asks several times


class MapEntry(Struct, frozen=True):
    key: str
    title: str  # untranslated
    description: str  # one line, untranslated
    columns: int
    rows: int
    most_sides: int
    generated: bool
    scenario: bool = False


GENERATED = (
    MapEntry("small", N_("Small"), N_("New country for every seed, with the enemy close by."), 18, 14, 2, True),
    MapEntry("quick", N_("Quick"), N_("New country for every seed, with room for a flank."), 24, 20, 4, True),
    MapEntry("large", N_("Large"), N_("A new region for every seed, with long marches."), 38, 46, 4, True),
)


def designed() -> dict[str, Path]:
    """The maps and scenarios that go by a name. A mod's replaces the game's own of that name."""
    return shipped_maps() | shipped_scenarios() | mod_files("maps") | mod_files("scenarios")


def catalogue() -> list[MapEntry]:
    """The generated sizes, then the shipped maps by their sides and size."""
    paths = designed()
    entries = (entry_of(key, _read(paths[key], 2)[0]) for key in shipped_maps())
    return [*GENERATED, *sorted(entries, key=lambda entry: (entry.most_sides, entry.columns * entry.rows))]


def other_maps() -> dict[str, Path]:
    """The player's own, each keyed by its path, and then the rest of those with a name."""
    own = (path for path in sorted(own_folder().glob("*")) if path.suffix.lower() in SUFFIXES)
    listed = shipped_maps()
    return {str(path): path for path in own} | {key: path for key, path in designed().items() if key not in listed}


def own_folder() -> Path:
    return (home() / "maps").absolute()


def entry_of(key: str, file: MapFile) -> MapEntry:
    board = file.board
    sides = MAX_STARTS if kind_of(_path(key)) is Kind.BOARD else len(board.starts)
    return MapEntry(key, file.title, file.description, board.columns, board.rows, sides, False, bool(file.scenario))


def read_any_map(path: Path, sides: int = 2) -> tuple[MapFile, tuple[str, ...]]:
    """In our format or MegaMek's, and what was approximated. A board gets starts for that many sides."""
    stamp = None
    with suppress(UserError, ValueError):  # the reader says what is wrong
        stamp = path, hash(read_bytes(path, LARGEST)), kind_of(path) is Kind.BOARD and sides, spoken().code
    if not (stamp and _latest and _latest[0][:2] == (stamp, load_tables())):
        _latest[:] = [(stamp, load_tables(), long_work(_("Reading the map…"), partial(_read, path, sides)))]
    return _latest[0][2]


def _read(path: Path, sides: int) -> tuple[MapFile, tuple[str, ...]]:
    return imported(path, sides) if kind_of(path) is Kind.BOARD else (read_map_file(path), ())


def generated_map(columns: int, rows: int, seed: int, sides: int = 2) -> MapFile:
    check_size(columns, rows)
    return MapFile("", "", long_work(_("Generating the map…"), partial(generate, columns, rows, seed, sides)))


def map_for(name: str, sides: int, seed: int) -> MapFile:
    """The map with that key, size or path, with one start for each side. A scenario has its own sides."""
    if size := _size(name.strip().lower()):
        check_size(*size)
        if most_sides(*size) < sides <= MAX_STARTS:
            message = _("The map {name!r} has room for two sides. For {sides}, give a size of at least {size}.")
            raise UserError(message.format(name=name.strip(), sides=sides, size="{}x{}".format(*ROOM_FOR_FOUR)))
        _check_sides(name, sides, most_sides(*size))
        return generated_map(*size, seed, sides)
    file = read_named(name, sides)[0]
    if file.scenario:
        return file
    _check_sides(name, sides, len(file.board.starts))
    return replace(file, board=replace(file.board, starts=file.board.starts[:sides]))


def read_named(name: str, sides: int) -> tuple[MapFile, tuple[str, ...]]:
    return read_any_map(_path(name), max(2, min(sides, MAX_STARTS)))


def map_notes(options: Options) -> tuple[str, ...]:
    """What was approximated in the chosen map."""
    if is_generated(options.map.strip().lower()) or kind_of(_path(options.map)) is not Kind.BOARD:
        return ()
    return read_named(options.map, len(options.seats))[1]


def is_generated(key: str) -> bool:
    return _size(key) is not None


def _size(key: str) -> tuple[int, int] | None:
    if match := re.fullmatch(r"(\d{1,9})\s*[x×]\s*(\d{1,9})", key):
        return int(match[1]), int(match[2])
    return next(((entry.columns, entry.rows) for entry in GENERATED if entry.key == key), None)


def _path(name: str) -> Path:
    """A word with no folder or suffix is a misspelt name, unless a file is called that."""
    path = designed().get(as_key(name)) or Path(name)
    if path.suffix or len(path.parts) > 1 or isfile(path):  # noqa: PTH113 (pathlib raises on an overlong name)
        return path
    message = _("There is no map {name!r}. Give one of {choices}, a size such as 24x20, or a map file.")
    choices = ", ".join([*(entry.key for entry in GENERATED), *designed()])
    raise UserError(message.format(name=name.strip(), choices=choices))


def _check_sides(name: str, sides: int, most: int) -> None:
    if sides < 2:
        raise UserError(_("A map is for two sides or more, not {sides}.").format(sides=sides))
    if sides > most:
        message = _("The map {name!r} has starts for {most} sides, not {sides}.")
        raise UserError(message.format(name=name.strip(), most=most, sides=sides))
