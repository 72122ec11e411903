"""The player's settings, kept in `settings.toml`."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import Any

import msgspec
import platformdirs
from msgspec.structs import asdict
lazy from filelock import FileLock

from components.errors import UserError
from components.language import _
from components.settings import Settings
lazy from components.keys import Scheme
lazy from resources.bound_keys import read_keys
lazy from resources.drafts import draft_in
lazy from resources.rows import folded, to_row
lazy from resources.typed_files import naming, parse_toml, printable, read_text

MAX_BYTES = 100_000
SETS = "mods_off", "lessons_done"  # merged item by item


def home() -> Path:
    return Path(os.environ.get("CINDERHEX_HOME") or platformdirs.user_data_dir("cinderhex", appauthor=False))


def load_settings(schemes: Callable[[], Iterable[Scheme]] | None = None) -> Settings:
    """Given a way to the `schemes`, it also checks the names of what is rebound."""
    path = home() / "settings.toml"
    try:
        table = dict(_table(read_text(path, MAX_BYTES))) if os.path.lexists(path) else {}
        if "keys" in table:
            with naming("keys"):
                table["keys"] = read_keys(table["keys"], schemes() if schemes and table["keys"] else None)
        settings = to_row(table, Settings) if table else Settings()
    except UserError as error:
        raise UserError(printable(_("Cannot read {path}: {error}").format(path=path, error=error))) from error
    settings.saved.update(asdict(settings))
    return settings


@lru_cache(1)
def _table(text: str) -> Mapping[str, Any]:
    """The language, the mods and the window each ask at launch, and the text is parsed only once."""
    return folded(parse_toml(text))


def settings_or_defaults() -> Settings:
    """For use before the window opens, which is when a damaged file is reported and set aside."""
    try:
        return load_settings()
    except UserError:
        return Settings()


def set_settings_aside(error: UserError) -> str:
    """Keep an unreadable file out of the way of the next save. Returns what to tell the player."""
    if not (kept := move_aside(home() / "settings.toml")):
        return str(error)
    return _("{error}. It is kept as {name}, and the defaults are in use.").format(error=error, name=kept.name)


def move_aside(path: Path) -> Path | None:
    """Give a damaged file a name of its own, if that can be done."""
    names = (path.with_stem(f"{path.stem}.damaged-{number}") for number in count(1))
    with suppress(OSError):
        return path.rename(next(name for name in names if not os.path.lexists(name)))
    return None


def save_settings(settings: Settings) -> None:
    """Only what has changed in this window is changed in the file, which another window may have written since.

    A file that has been damaged meanwhile is set aside, and `UserError` says so once the new one is written.
    """
    own, trouble, path = asdict(settings), "", home() / "settings.toml"
    with _turn_to_write():
        try:
            theirs = asdict(load_settings()) if os.path.lexists(path) else own
        except UserError as error:
            if not (kept := move_aside(path)):
                raise
            theirs, trouble = own, _("{error}. It is kept as {name}.").format(error=error, name=kept.name)
        write_whole(path, msgspec.toml.encode(_merged(asdict(Settings()) | settings.saved, own, theirs)))
    settings.saved.update(own)
    if trouble:
        raise UserError(trouble)


def _merged(before: Mapping[str, Any], own: Mapping[str, Any], theirs: Mapping[str, Any]) -> dict[str, Any]:
    merged = dict(theirs)
    for name in (*before, *own):
        old, new = before.get(name), own.get(name)
        if isinstance(old or new, dict):
            merged[name] = _merged(old or {}, new or {}, theirs.get(name, {}))
            if not merged[name]:
                del merged[name]
        elif name in SETS:
            kept = (item for item in theirs[name] if item in own[name] or item not in before[name])
            merged[name] = tuple(dict.fromkeys((*kept, *(item for item in own[name] if item not in before[name]))))
        elif old != new:
            merged[name] = new
    return {name: value for name, value in merged.items() if value is not None}


@contextmanager
def _turn_to_write() -> Iterator[None]:
    """Where there can be no lock, the write that follows says why, or does without."""
    with ExitStack() as held:
        with suppress(OSError):
            held.enter_context(FileLock(home() / ".settings.lock", timeout=1))
        yield


def write_whole(path: Path, data: bytes) -> None:
    """Replace a file in one step, so that a crash or a full disk leaves the old one as it was."""
    try:
        target = path.resolve()  # a link stays a link
        target.parent.mkdir(parents=True, exist_ok=True)
        if path.is_char_device() or path.is_fifo():  # such as /dev/null, which must stay what it is
            path.write_bytes(data)
            return
        draft = draft_in(target.parent)
        try:
            with draft.open("wb") as file:
                with suppress(OSError):  # a private file stays private
                    draft.chmod(target.stat().st_mode & 0o777 | 0o200)
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise UserError(_("Cannot write {path}: {error}").format(path=path, error=error.strerror)) from error
