"""A server's rooms on its disk, so that they outlive it."""

import sqlite3
from collections.abc import Mapping
from pathlib import Path

from components.errors import UserError
from components.language import _


class Store:
    """Named parts by room. Each `write` is one transaction, and survives the process being killed once it returns."""

    def __init__(self, path: Path) -> None:
        try:
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)  # it holds every side's secrets
            self._path, self._db = path, sqlite3.connect(path)
            self._db.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;"
                "CREATE TABLE IF NOT EXISTS parts (room TEXT, name TEXT, data BLOB, PRIMARY KEY (room, name))"
            )
        except (OSError, sqlite3.Error) as error:
            raise UserError(
                _("Cannot keep the server's rooms in {path}: {error}").format(path=path, error=error)
            ) from error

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

    def close(self, keep_empty: bool) -> None:
        keep = keep_empty or self.rooms()
        self._db.close()
        if not keep:
            self._path.unlink(missing_ok=True)
