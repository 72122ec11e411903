"""The record that everyone gets when a match is over."""

from hashlib import blake2b
from pathlib import Path

from msgspec.structs import replace

from components.errors import UserError
from components.language import _
from components.match import REFEREE
from game.modes import HUMAN
from game.records.archive import read_record, write_record
from game.records.format import SUFFIX, THUMBNAIL
from game.records.kit import kit_of
from game.records.reader import Reader
from game.records.saves import AUTOSAVE, folder, new_path


def keep_record(file: bytes, seat: int | None) -> Path:
    """Put it among the replays, once, as that seat's and with its thumbnail. A damaged one is not kept."""
    if not file:
        raise UserError(_("The match was too long to be recorded."))
    mark = blake2b(file, digest_size=6, person=str(seat).encode()).hexdigest()
    if kept := next(folder().glob(f"{AUTOSAVE}.*.{mark}{SUFFIX}"), None):
        return kept
    reader = Reader(path := new_path(AUTOSAVE, mark), read_record(path, file))
    header = reader.header
    if not header.outcome:
        raise UserError(_("The server sent the record of a match that is not over."))
    thumbnail = kit_of(reader.mode).thumbnail(reader.briefing, reader.view_at(REFEREE, header.commands), THUMBNAIL)
    people = [number for number, player in enumerate(header.options.seats) if player == HUMAN]
    own = replace(header, seat=seat if seat is not None and seat in people else header.seat)
    write_record(path, replace(reader.record, header=own, thumbnail=thumbnail))
    return path
