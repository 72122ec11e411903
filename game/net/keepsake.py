"""The record that everyone gets when a match is over."""

from pathlib import Path

from msgspec.structs import replace

from components.errors import UserError
from components.language import _
from components.match import REFEREE
from game.modes import HUMAN
from game.records.archive import write_record
from game.records.format import THUMBNAIL
from game.records.kit import kit_of
from game.records.reader import Reader
from game.records.saves import AUTOSAVE, new_path
from resources.settings import write_whole


def keep_record(file: bytes, seat: int | None) -> Path:
    """Put it among the replays, as that seat's and with its thumbnail. A damaged one is not kept."""
    write_whole(path := new_path(AUTOSAVE), file)
    try:
        reader = Reader(path)
        header = reader.header
        if not header.outcome:
            raise UserError(_("The server sent the record of a match that is not over."))
        thumbnail = kit_of(reader.mode).thumbnail(reader.briefing, reader.view_at(REFEREE, header.commands), THUMBNAIL)
    except UserError:
        path.unlink()
        raise
    people = [number for number, player in enumerate(header.options.seats) if player == HUMAN]
    own = replace(header, seat=seat if seat is not None and seat in people else header.seat)
    write_record(path, replace(reader.record, header=own, thumbnail=thumbnail))
    return path
