"""Unsaved work, kept on the disk in case the game ends without asking."""

import secrets
import zlib
from contextlib import suppress
from datetime import datetime
from math import inf
from pathlib import Path
from threading import Thread
from typing import NamedTuple

import msgspec
from filelock import FileLock
from msgspec import Struct, field
from msgspec.structs import replace

from components.editor import Draft
from components.errors import UserError
from components.language import _
from game.editor.kept_history import KeptHistory, trimmed
from resources.settings import home, write_whole
from resources.typed_files import read_bytes

SUFFIX = ".draft"
INTERVAL = 1  # seconds between two writes, at least
MAX_BYTES = 16_000_000  # packed or not


class Keepsake(Struct, frozen=True):
    mode: str
    draft: Draft
    path: bytes | None = None  # of the file that it is an edit of
    stamp: int = 0
    history: KeptHistory = field(default_factory=KeptHistory)


class Orphan(NamedTuple):
    """Work that no running editor has."""

    file: Path
    when: datetime
    keepsake: Keepsake | None  # None if it is damaged


def folder() -> Path:
    return home() / "recovery"


def orphans() -> list[Orphan]:
    """Newest first."""
    found = []
    for file in folder().glob(f"*{SUFFIX}"):
        with suppress(OSError), _lock(file):
            found.append(Orphan(file, datetime.fromtimestamp(file.stat().st_mtime), _read(file)))
    return sorted(found, key=lambda orphan: orphan.when, reverse=True)


def _lock(file: Path) -> FileLock:
    return FileLock(file.with_suffix(".lock"), blocking=False, thread_local=False)


def _read(file: Path) -> Keepsake | None:
    try:
        packed = zlib.decompressobj().decompress(read_bytes(file, MAX_BYTES), MAX_BYTES)
        keepsake = msgspec.msgpack.decode(packed, type=Keepsake)
    except UserError, zlib.error, msgspec.MsgspecError:
        return None
    draft = keepsake.draft
    return keepsake if {len(grid) for grid in draft.layers.values()} == {draft.columns * draft.rows} else None


class Recovery:
    """One editor's file, which is locked while that editor runs. A thread writes it, mostly in zlib and the disk."""

    def __init__(self, orphan: Orphan | None = None) -> None:
        self._file = orphan.file if orphan else folder() / f"{secrets.token_hex(8)}{SUFFIX}"
        self._lock, self._kept = _lock(self._file), orphan.keepsake if orphan else None
        self._writer: Thread | None = None
        self._when, self._trouble, self._told = -inf, "", ""
        if orphan:
            self._claim()

    def follow(self, keepsake: Keepsake | None, now: float) -> str:
        """Call it every frame, with None while all is saved. It returns why, once, if writing fails."""
        idle = not (self._writer and self._writer.is_alive())
        if idle and abs(now - self._when) >= INTERVAL and keepsake != self._kept:  # a new scene has a new clock
            self._when, self._writer = now, Thread(target=self._write_aside, args=(keepsake,), name="recovery")
            self._writer.start()
        told, self._told = self._told, self._trouble
        return self._told if self._told != told else ""

    def finish(self, keepsake: Keepsake | None) -> None:
        """Returns once the disk is up to date, or raises `UserError`."""
        if self._writer:
            self._writer.join()
        if keepsake != self._kept or not keepsake:
            self._write(keepsake)

    def release(self) -> None:
        self._lock.release()
        if not self._kept:
            with suppress(OSError):
                self._file.with_suffix(".lock").unlink()

    def _claim(self) -> None:
        try:
            if not self._lock.is_locked:
                self._lock.acquire()
        except TimeoutError as error:
            raise UserError(_("That work is open in another window.")) from error
        except OSError as error:
            raise UserError(_("Cannot write {path}: {error}").format(path=folder(), error=error.strerror)) from error

    def _write(self, keepsake: Keepsake | None) -> None:
        if keepsake:
            self._claim()
            packed = msgspec.msgpack.encode(replace(keepsake, history=trimmed(keepsake.history)))
            write_whole(self._file, zlib.compress(packed, 1))
        else:
            with suppress(OSError):
                self._file.unlink()
        self._kept, self._trouble = keepsake, ""

    def _write_aside(self, keepsake: Keepsake | None) -> None:
        try:
            self._write(keepsake)
        except UserError as error:
            self._trouble = str(error)


def forget(orphan: Orphan) -> None:
    recovery = Recovery(orphan)
    recovery.finish(None)
    recovery.release()
