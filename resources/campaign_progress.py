"""Keeps a player's progress, in a file for each campaign."""

import os
from pathlib import Path

import msgspec

from components.errors import UserError
from components.frontline.campaign import Progress
from components.language import _
from resources.campaign_files import check_format
from resources.rows import to_row
from resources.settings import home, move_aside, write_whole
from resources.typed_files import naming, printable, read_toml

FORMAT, MAX_BYTES = 1, 1_000_000
FRESH = Progress(FORMAT)


def progress_path(key: str) -> Path:
    return home() / "progress" / f"{key}.toml"


def load_progress(key: str) -> tuple[Progress, str]:
    """With what to tell the player if a damaged file was set aside. Raises `UserError` for a newer game's."""
    path, table = progress_path(key), {}
    if not os.path.lexists(path):
        return FRESH, ""
    try:
        table = read_toml(path, MAX_BYTES)
        check_format(table, FORMAT)
        return to_row(table, Progress), ""
    except UserError as error:
        with naming(path):
            if isinstance(table.get("format"), int) and table["format"] > FORMAT:
                raise
            if not (kept := move_aside(path)):
                raise
        words = _("Your progress could not be read: {error}. The file is kept as {path}, and the campaign starts anew.")
        return FRESH, printable(words.format(error=error, path=kept))


def save_progress(key: str, progress: Progress) -> None:
    write_whole(progress_path(key), msgspec.toml.encode(progress))
