"""From the name of a map to its board, and the list of maps to choose from."""

import re

from msgspec import Struct

from components.errors import UserError
from components.frontline.board import MAX_HEXES, MAX_SIDE, MIN_SIDE, Board
from components.language import N_, _
from systems.frontline.mapgen.generator import generate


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
    MapEntry("quick", N_("Quick"), N_("New country for every seed, with room for a flank."), 24, 20, 2, True),
    MapEntry("large", N_("Large"), N_("A new region for every seed, with long marches."), 38, 46, 2, True),
)


def catalogue() -> list[MapEntry]:
    return list(GENERATED)


def board_for(name: str, sides: int, seed: int) -> Board:
    words = name.strip().lower()
    if sides > 2:
        raise UserError(
            _("The map {name!r} has starts for {most} sides, not {sides}.").format(name=words, most=2, sides=sides)
        )
    for entry in GENERATED:
        if entry.key == words:
            return generate(entry.columns, entry.rows, seed, sides)
    match = re.fullmatch(r"(\d{1,9}) *[x×] *(\d{1,9})", words)
    if match is None:
        message = _("There is no map {name!r}. Give one of {choices}, or a size such as 24x20.")
        raise UserError(message.format(name=words, choices=", ".join(entry.key for entry in catalogue())))
    columns, rows = int(match[1]), int(match[2])
    if not (MIN_SIDE <= min(columns, rows) <= max(columns, rows) <= MAX_SIDE and columns * rows <= MAX_HEXES):
        message = _("A map has {least} to {most} hexes a side, and at most {total:,} in all.")
        raise UserError(message.format(least=MIN_SIDE, most=MAX_SIDE, total=MAX_HEXES))
    return generate(columns, rows, seed, sides)
