"""`cinderhex convert`: write another program's file in the game's own format."""

import os
import sys
from pathlib import Path

from components.errors import UserError
from components.language import _
from game.records.archive import printable, write_record
from game.records.foreign import IMPORTERS, check_game, is_foreign, record_of
from game.records.format import SUFFIX


def run(source: Path, out: Path) -> None:
    if not is_foreign(source):
        message = _("{path} cannot be converted: only other programs' files can, whose names end in {suffixes}.")
        raise UserError(message.format(path=source, suffixes=", ".join(IMPORTERS)))
    game = check_game(source)
    if os.path.exists(out) and out.samefile(source):  # noqa: PTH110 (pathlib may raise)
        raise UserError(_("{path} is the file being converted. Give another name to write to.").format(path=out))
    if out.suffix.lower() not in (SUFFIX, ""):
        raise UserError(_("A game becomes a record, so {path} should end in {suffix}.").format(path=out, suffix=SUFFIX))
    write_record(out, record_of(source, game))
    for warning in game.warnings:
        print(printable(f"cinderhex: {source.name}: {warning}"), file=sys.stderr)
