"""A server's rooms on its disk, so that they outlive it."""

import sqlite3
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from time import time

from components.errors import UserError
from components.language import _
from game.net import limits
from resources.settings import home


class Store:
    """Named parts by room. Each `write` is one transaction, and survives the process being killed once it returns."""

    def __init__(self, path: Path, lasting: bool = False) -> None:
        """No other server can open it meanwhile. A file that was ever `lasting` stays when it has no rooms."""
        self._path, self._closed = path, False
        try:
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)  # it holds every side's secrets
            self._db = sqlite3.connect(path, timeout=0)
            self._db.executescript(
                "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;"
                "CREATE TABLE IF NOT EXISTS parts (room TEXT, name TEXT, data BLOB, PRIMARY KEY (room, name))"
            )
            self.write("", {"lasting": b""} if lasting else {})
            self.lasting = bool(self.read("", "lasting"))
        except (OSError, sqlite3.Error) as error:
            message = _("Cannot keep the server's rooms in {path}: {error}")
            raise UserError(message.format(path=path, error=error)) from error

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

    def close(self, forgotten: bool = False) -> None:
        if not self._closed:
            self._closed, wanted = True, self.lasting or (self.rooms() and not forgotten)
            self._db.close()
            if not wanted:
                self._path.unlink(missing_ok=True)


def store_for(port: int, lasting: bool) -> Store:
    """By port, since that is where a room's people will look for it. Those of ports that were chance ones expire."""
    folder = home() / "server"
    store = Store(folder / f"rooms-{port}.sqlite3", lasting)
    for path in folder.glob("rooms-*.sqlite3"):
        with suppress(OSError, UserError):
            if all(time() - part.stat().st_mtime > limits.FORGOTTEN for part in folder.glob(f"{path.name}*")):
                Store(path).close(forgotten=True)
    return store
