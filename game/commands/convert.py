"""`cinderhex convert`: write another program's file in the game's own format."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

from components.errors import UserError
from components.language import _
from game.records.archive import write_record
from game.records.foreign import check_game, is_foreign, record_of
from game.records.format import SUFFIX
from resources.file_kinds import Kind, kind_of
from resources.settings import write_whole
from resources.typed_files import printable


def run(source: Path, out: Path) -> None:
    if kind_of(source) is Kind.ARENA:
        warnings = _convert_arena(source, out)
    elif is_foreign(source):
        warnings = _convert_game(source, out)
    else:
        message = _("{path} cannot be converted: only Gravon's .xml games and Granatier's .xml or .desktop arenas can.")
        raise UserError(message.format(path=source))
    for warning in warnings:
        print(printable(f"cinderhex: {source.name}: {warning}"), file=sys.stderr)


def _convert_game(source: Path, out: Path) -> Sequence[str]:
    game = check_game(source)
    _spare(source, out)
    if out.suffix.lower() not in (SUFFIX, ""):
        raise UserError(_("A game becomes a record, so {path} should end in {suffix}.").format(path=out, suffix=SUFFIX))
    write_record(out, record_of(source, game))
    return game.warnings


def _convert_arena(source: Path, out: Path) -> Sequence[str]:
    from game.blast.arenas import converted_arena

    contents, warnings = converted_arena(source)
    _spare(source, out)
    if out.suffix.lower() != ".toml":
        raise UserError(_("An arena is written as TOML, so {path} should end in .toml.").format(path=out))
    write_whole(out, contents)
    return warnings


def _spare(source: Path, out: Path) -> None:
    if os.path.exists(out) and out.samefile(source):  # noqa: PTH110 (pathlib may raise)
        raise UserError(_("{path} is the file being converted. Give another name to write to.").format(path=out))
