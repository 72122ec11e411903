"""The saves folder: what its files are called, and what is in it."""

import re
import secrets
import time
import unicodedata
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path

from msgspec import Struct

from components.errors import UserError
from components.images import Bitmap
from components.language import _
from game.records.archive import blaming
from game.records.foreign import cover_for, is_foreign
from game.records.format import LONGEST_NAME, SUFFIX, Header
from game.records.reader import mode_of
from resources.settings import home
from resources.typed_files import printable

AUTOSAVE, RESCUE = "autosave", "rescue"
RECENT = 200  # records that Continue looks through, so that years of replays do not slow the title screen


class Entry(Struct, frozen=True):
    """A file in the list. A damaged one has no header, and says why."""

    path: Path
    saved: float  # seconds since the epoch
    header: Header | None = None
    thumbnail: Bitmap | None = None
    trouble: str = ""


def folder() -> Path:
    return home() / "saves"


def tidy(name: str) -> str:
    """One line of printable text."""
    return unicodedata.normalize("NFC", printable(" ".join(name.split())))[:LONGEST_NAME]


def path_for(name: str) -> Path:
    """The same for names that differ only in case. Of the name, only plain letters and digits reach the file's."""
    key = unicodedata.normalize("NFKD", tidy(name).casefold())
    words = re.findall("[a-z0-9]+", key.encode("ascii", "ignore").decode())
    stem = "-".join(words)[:LONGEST_NAME] or "save"
    return folder() / f"{stem}-{blake2b(key.encode(), digest_size=6).hexdigest()}{SUFFIX}"


def new_path(kind: str, mark: str = "") -> Path:
    """For an autosave or a rescue. No name that a player types gives a file with these dots."""
    return folder() / f"{kind}.{time.strftime('%Y%m%d-%H%M%S')}.{mark or secrets.token_hex(3)}{SUFFIX}"


def kind_of(path: Path) -> str:
    """`AUTOSAVE` or `RESCUE`, or nothing for a file that the game did not name itself."""
    kind = re.match(rf"({AUTOSAVE}|{RESCUE})\.\d{{8}}-", path.name)
    return kind[1] if kind and path.absolute().parent == folder().absolute() else ""


def listing() -> list[Entry]:
    """Newest first, and not yet read."""
    entries = []
    with suppress(OSError):
        for path in folder().iterdir():
            with suppress(OSError):  # another copy of the game may have deleted it
                entries += (
                    [Entry(path, path.stat().st_mtime)] if path.suffix.lower() == SUFFIX or is_foreign(path) else []
                )
    return sorted(entries, key=lambda entry: (entry.saved, entry.path), reverse=True)


def with_cover(entry: Entry) -> Entry:
    if entry.header or entry.trouble:
        return entry
    try:
        header, thumbnail = cover_for(entry.path)
        with blaming(entry.path):
            mode_of(header)
    except UserError as error:
        return Entry(entry.path, entry.saved, trouble=str(error))
    return Entry(entry.path, entry.saved, header, thumbnail)


def latest_unfinished() -> Entry | None:
    own = [entry for entry in listing() if not is_foreign(entry.path)][:RECENT]
    return next((entry for entry in map(with_cover, own) if entry.header and not entry.header.outcome), None)


def delete(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise UserError(_("Cannot delete {path}: {error}").format(path=path, error=error.strerror)) from error
