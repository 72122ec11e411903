"""The player's settings, kept in `settings.toml`."""

import os
from itertools import count
from pathlib import Path

import msgspec
import platformdirs

from components.errors import UserError
from components.language import _
from components.settings import Settings


def home() -> Path:
    return Path(os.environ.get("CINDERHEX_HOME") or platformdirs.user_data_dir("cinderhex", appauthor=False))


def load_settings() -> Settings:
    path = home() / "settings.toml"
    try:
        return msgspec.toml.decode(path.read_text("utf-8-sig"), type=Settings)
    except FileNotFoundError:
        return Settings()
    except (OSError, ValueError, RecursionError, msgspec.MsgspecError) as error:
        raise UserError(_("Cannot read {path}: {error}").format(path=path, error=error)) from error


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
