"""The player's settings, kept in `settings.toml`."""

import os
from itertools import count
from pathlib import Path

import msgspec
import platformdirs

from components.errors import UserError
from components.language import _
from components.settings import Settings
lazy from resources.rows import to_row
lazy from resources.typed_files import printable, read_toml

MAX_BYTES = 100_000


def home() -> Path:
    return Path(os.environ.get("CINDERHEX_HOME") or platformdirs.user_data_dir("cinderhex", appauthor=False))


def load_settings() -> Settings:
    path = home() / "settings.toml"
    try:
        return to_row(read_toml(path, MAX_BYTES), Settings) if os.path.lexists(path) else Settings()
    except UserError as error:
        raise UserError(printable(_("Cannot read {path}: {error}").format(path=path, error=error))) from error


def settings_or_defaults() -> Settings:
    """For use before the window opens, which is when a damaged file is reported and set aside."""
    try:
        return load_settings()
    except UserError:
        return Settings()


def set_settings_aside(error: UserError) -> str:
    """Keep an unreadable file out of the way of the next save. Returns what to tell the player."""
    names = (home() / f"settings.damaged-{number}.toml" for number in count(1))
    try:
        kept = (home() / "settings.toml").rename(next(path for path in names if not path.exists()))
    except OSError:
        return str(error)
    return _("{error}. It is kept as {name}, and the defaults are in use.").format(error=error, name=kept.name)


def save_settings(settings: Settings) -> None:
    write_whole(home() / "settings.toml", msgspec.toml.encode(settings))


def write_whole(path: Path, data: bytes) -> None:
    """Replace a file in one step, so that a crash or a full disk leaves the old one as it was."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise UserError(_("Cannot write {path}: {error}").format(path=path, error=error.strerror)) from error
