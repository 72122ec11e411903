"""From a player's options to a battle's set-up."""

import re

from components.errors import UserError
from components.frontline.battle import Setup
from components.frontline.board import MAX_HEXES, MAX_SIDE, MIN_SIDE
from components.frontline.view import Briefing
from components.language import _
from components.match import Options
from resources.frontline import load_tables
from systems.frontline.mapgen.generator import generate

SIZES = {"small": (18, 14), "quick": (24, 20), "large": (37, 46)}


def prepare(options: Options) -> Setup:
    if len(options.seats) != 2:
        raise UserError(_("A battle has two seats, not {count}.").format(count=len(options.seats)))
    tables = load_tables()
    board = generate(*map_size(options.map), options.seed)
    return Setup(Briefing(board, tables, (0, 1), options.fog), (tables.rules.force,) * 2)


def map_size(words: str) -> tuple[int, int]:
    words = words.strip().lower()
    if words in SIZES:
        return SIZES[words]
    match = re.fullmatch(r"(\d{1,9}) *[x×] *(\d{1,9})", words)
    if match is None:
        message = _("There is no map {name!r}. Give one of {choices}, or a size such as 24x20.")
        raise UserError(message.format(name=words, choices=", ".join(SIZES)))
    columns, rows = int(match[1]), int(match[2])
    if not (MIN_SIDE <= min(columns, rows) <= max(columns, rows) <= MAX_SIDE and columns * rows <= MAX_HEXES):
        message = _("A map has {least} to {most} hexes a side, and at most {total:,} in all.")
        raise UserError(message.format(least=MIN_SIDE, most=MAX_SIDE, total=MAX_HEXES))
    return columns, rows
