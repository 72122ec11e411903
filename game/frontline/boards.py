"""A MegaMek board as a map that can be played at once."""

from pathlib import Path

from components.language import ngettext
from resources.frontline import load_tables
from resources.frontline_maps import MapFile
from resources.megamek.board import read_board
from systems.frontline.siting.settling import settled


def imported(path: Path, sides: int) -> tuple[MapFile, tuple[str, ...]]:
    """With starts and relays for that many sides, and with what was approximated."""
    tables = load_tables()
    read = read_board(path, tables)
    board, cleared = settled(read.board, tables, sides)
    message = ngettext(
        "{count} hex is cleared and levelled, to make room for {sides} sides",
        "{count} hexes are cleared and levelled, to make room for {sides} sides",
        cleared,
    )
    warnings = (*read.warnings, *[message.format(count=cleared, sides=sides)] * bool(cleared))
    return MapFile(read.title, read.description, board), warnings
