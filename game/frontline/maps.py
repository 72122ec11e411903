"""From the name of a map to its board, and the list of maps to choose from."""

import re
from os.path import isfile
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from components.errors import UserError
from components.frontline.board import Board
from components.language import N_, _
from resources.frontline_maps import MAX_STARTS, MapFile, check_size, read_map, read_map_file, shipped_maps
from resources.settings import home
from systems.frontline.mapgen.generator import generate, most_sides
from systems.frontline.mapgen.seating import ROOM_FOR_FOUR


class MapEntry(Struct, frozen=True):
    key: str
    title: str  # untranslated
    description: str  # one line, untranslated
    columns: int
    rows: int
    most_sides: int
    generated: bool


GENERATED = (
    MapEntry("small", N_("Small"), N_("New country for every seed, with the enemy close by."), 18, 14, 2, True),
    MapEntry("quick", N_("Quick"), N_("New country for every seed, with room for a flank."), 24, 20, 4, True),
    MapEntry("large", N_("Large"), N_("A new region for every seed, with long marches."), 38, 46, 4, True),
)


def catalogue() -> list[MapEntry]:
    """The generated sizes, then the designed maps by their sides and size."""
    designed = (_entry(key, read_map_file(path)) for key, path in shipped_maps().items())
    return [*GENERATED, *sorted(designed, key=lambda entry: (entry.most_sides, entry.columns * entry.rows))]


def own_maps() -> tuple[list[MapEntry], list[UserError]]:
    """The sound ones in the player's folder, each keyed by its path, and what is wrong with the others."""
    entries, faults = [], []
    for path in sorted(own_folder().glob("*.[tT][oO][mM][lL]")):
        try:
            entries.append(_entry(str(path), read_map_file(path)))
        except UserError as error:
            faults.append(error)
    return entries, faults


def own_folder() -> Path:
    return (home() / "maps").absolute()


def _entry(key: str, file: MapFile) -> MapEntry:
    board = file.board
    return MapEntry(key, file.title, file.description, board.columns, board.rows, len(board.starts), False)


def board_for(name: str, sides: int, seed: int) -> Board:
    """The map with that key, size or path, with one start for each side."""
    key = name.strip().lower()
    if size := _size(key):
        check_size(*size)
        if most_sides(*size) < sides <= MAX_STARTS:
            message = _("The map {name!r} has room for two sides. For {sides}, give a size of at least {size}.")
            raise UserError(message.format(name=name.strip(), sides=sides, size="{}x{}".format(*ROOM_FOR_FOUR)))
        _check_sides(name, sides, most_sides(*size))
        return generate(*size, seed, sides)
    board = read_map(shipped_maps().get(re.sub(r"[\s_]+", "-", key)) or _file(name))
    _check_sides(name, sides, len(board.starts))
    return replace(board, starts=board.starts[:sides])


def _size(key: str) -> tuple[int, int] | None:
    if match := re.fullmatch(r"(\d{1,9})\s*[x×]\s*(\d{1,9})", key):
        return int(match[1]), int(match[2])
    return next(((entry.columns, entry.rows) for entry in GENERATED if entry.key == key), None)


def _file(name: str) -> Path:
    """A word with no folder or suffix is a misspelt name, unless a file is called that."""
    path = Path(name)
    if path.suffix or len(path.parts) > 1 or isfile(path):  # noqa: PTH113 (pathlib raises on an overlong name)
        return path
    message = _("There is no map {name!r}. Give one of {choices}, a size such as 24x20, or a map file.")
    choices = ", ".join([*(entry.key for entry in GENERATED), *shipped_maps()])
    raise UserError(message.format(name=name.strip(), choices=choices))


def _check_sides(name: str, sides: int, most: int) -> None:
    if sides < 2:
        raise UserError(_("A map is for two sides or more, not {sides}.").format(sides=sides))
    if sides > most:
        message = _("The map {name!r} has starts for {most} sides, not {sides}.")
        raise UserError(message.format(name=name.strip(), most=most, sides=sides))
