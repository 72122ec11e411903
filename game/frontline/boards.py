"""A MegaMek board as a map that can be played at once."""

from contextlib import suppress
from pathlib import Path

from components.frontline.tables import Tables
from components.language import ngettext
from resources.frontline import load_tables
from resources.frontline_maps import MapFile
from resources.megamek.board import read_board
from systems.frontline.siting.settling import settled

_latest: list[tuple[object, Tables, tuple[MapFile, tuple[str, ...]]]] = []  # a match's set-up asks several times


def imported(path: Path, sides: int) -> tuple[MapFile, tuple[str, ...]]:
    """With starts and relays for that many sides, and with what was approximated."""
    tables, stamp = load_tables(), None
    with suppress(OSError, ValueError):  # the reader says what is wrong
        stamp = path.absolute(), sides, (status := path.stat()).st_mtime_ns, status.st_size
    if not (_latest and _latest[0][:2] == (stamp, tables)):
        _latest[:] = [(stamp, tables, _imported(path, sides, tables))]
    return _latest[0][2]


def _imported(path: Path, sides: int, tables: Tables) -> tuple[MapFile, tuple[str, ...]]:
    read = read_board(path, tables)
    board, cleared = settled(read.board, tables, sides)
    message = ngettext(
        "{count} hex is cleared and levelled, to make room for {sides} sides",
        "{count} hexes are cleared and levelled, to make room for {sides} sides",
        cleared,
    )
    warnings = (*read.warnings, *[message.format(count=cleared, sides=sides)] * bool(cleared))
    return MapFile(read.title, read.description, board), warnings
