"""A server's rooms on its disk, so that they outlive it."""

import sqlite3
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from threading import Lock
from time import time

from filelock import FileLock, Timeout

from components.errors import UserError
from components.language import _
from game.net import limits
from resources.settings import home

BACKLOG = 16_000  # pages of the log, after which a write has to finish what `flush` began
PASSES = 10


class Store:
    """Named parts by room. Each `write` is one transaction, and survives the process being killed once it returns."""

    def __init__(self, path: Path, lasting: bool = False) -> None:
        """No other server can open it meanwhile. A file that was ever `lasting` stays when it has no rooms."""
        self._path, self._flushing = path, Lock()
        self._claim = FileLock(path.with_suffix(".lock"), blocking=False)
        try:
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)  # it holds every side's secrets
            self._claim.acquire()
            self._db = sqlite3.connect(path)
            self._db.executescript(
                f"PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = {BACKLOG};"
                "CREATE TABLE IF NOT EXISTS parts (room TEXT, name TEXT, data BLOB, PRIMARY KEY (room, name))"
            )
            self.write("", {"lasting": b""} if lasting else {})
            self._flusher = sqlite3.connect(path, check_same_thread=False)
        except (OSError, sqlite3.Error) as error:
            cause = _("another server is using it") if isinstance(error, Timeout) else error
            message = _("Cannot keep the server's rooms in {path}: {error}")
            raise UserError(message.format(path=path, error=cause)) from error

    def write(self, room: str, parts: Mapping[str, bytes], dropping: str | None = None) -> None:
        """First drops the parts whose names begin with `dropping`."""
        with self._db:
            if dropping is not None:
                self._db.execute("DELETE FROM parts WHERE room = ? AND name GLOB ?", (room, dropping + "*"))
            self._db.executemany("REPLACE INTO parts VALUES (?, ?, ?)", [(room, *part) for part in parts.items()])

    def read(self, room: str, beginning: str) -> list[bytes]:
        """In the order of their names."""
        query = "SELECT data FROM parts WHERE room = ? AND name GLOB ? ORDER BY name"
        return [data for (data,) in self._db.execute(query, (room, beginning + "*"))]

    def rooms(self) -> list[str]:
        return [room for (room,) in self._db.execute("SELECT DISTINCT room FROM parts WHERE room != ''")]

    def flush(self) -> None:
        """So that what is written survives a power cut too. It waits for the disk: call it on another thread."""
        with self._flushing, suppress(sqlite3.Error):  # a failing disk is reported by the next write
            before = 0
            for _pass in range(PASSES):  # the log starts afresh only after a pass during which nothing was written
                ((_busy, pages, _copied),) = self._flusher.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
                if pages <= before:
                    return
                before = pages

    def close(self, forgotten: bool = False) -> None:
        if not self._claim.is_locked:
            return
        wanted = self.read("", "lasting") or (self.rooms() and not forgotten)
        with self._flushing:
            self._flusher.close()
        self._db.close()
        if not wanted:
            self._path.unlink(missing_ok=True)
        self._claim.release()
        if not wanted:
            self._path.with_suffix(".lock").unlink(missing_ok=True)


def store_for(port: int, lasting: bool) -> Store:
    """By port, since that is where a room's people will look for it. Those of ports that were chance ones expire."""
    folder = home() / "server"
    store = Store(folder / f"rooms-{port}.sqlite3", lasting)
    for path in folder.glob("rooms-*.sqlite3"):
        with suppress(OSError, UserError):
            if all(time() - part.stat().st_mtime > limits.FORGOTTEN for part in folder.glob(f"{path.name}*")):
                Store(path).close(forgotten=True)
    return store
