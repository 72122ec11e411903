"""`cinderhex convert`: write another program's file in the game's own format."""

import os
from collections.abc import Sequence
from pathlib import Path
from pkgutil import resolve_name

from components.errors import UserError
from components.language import _
from game.commands.notes import warn
from game.records.archive import write_record
from game.records.foreign import check_game, is_foreign, record_of
from game.records.format import SUFFIX
from resources.file_kinds import Kind, kind_of
from resources.settings import write_whole

WRITERS = {  # each gives a file's contents as TOML, and the warnings
    Kind.BOARD: "game.frontline.map_facts:converted_board",
    Kind.UNIT: "game.frontline.unit_files:converted_unit",
    Kind.ARENA: "game.blast.arenas:converted_arena",
}


def run(source: Path, out: Path, sides: int | None = None) -> None:
    kind = kind_of(source)
    if sides and kind is not Kind.BOARD:
        raise UserError(_("--sides is for a MegaMek board."))
    if kind in WRITERS:
        contents, warnings = resolve_name(WRITERS[kind])(source, *filter(None, [sides]))
        _spare(source, out)
        if out.suffix.lower() != ".toml":
            raise UserError(_("It is written as TOML, so {path} should end in .toml.").format(path=out))
        write_whole(out, contents)
    elif is_foreign(source):
        warnings = _convert_game(source, out)
    else:
        message = _(
            "{path} cannot be converted: only MegaMek's .board and .mtf, Gravon's .xml games and "
            "Granatier's .xml or .desktop arenas can."
        )
        raise UserError(message.format(path=source))
    warn(source.name, warnings)


def _convert_game(source: Path, out: Path) -> Sequence[str]:
    game = check_game(source)
    _spare(source, out)
    if out.suffix.lower() not in (SUFFIX, ""):
        raise UserError(_("A game becomes a record, so {path} should end in {suffix}.").format(path=out, suffix=SUFFIX))
    write_record(out, record_of(source, game))
    return game.warnings


def _spare(source: Path, out: Path) -> None:
    if os.path.exists(out) and out.samefile(source):  # noqa: PTH110 (pathlib may raise)
        raise UserError(_("{path} is the file being converted. Give another name to write to.").format(path=out))
