"""Keeps one match's own file up to date."""

from os.path import isfile
from pathlib import Path
from threading import Thread

from components.errors import UserError
from game.records.archive import write_record
from game.records.format import Record
from game.records.recorder import Recorder
from game.records.saves import AUTOSAVE, kind_of, new_path


class Autosave:
    """Packing and writing happen on a thread, which spends its time in zlib and the disk and so holds up no frame."""

    def __init__(self, recorder: Recorder, source: Path | None) -> None:
        """A match that was opened from its autosave goes on in it. Any other file is left as it is."""
        self.path = source if source and kind_of(source) == AUTOSAVE else new_path(AUTOSAVE)
        self._recorder = recorder
        self._saved = recorder.commands if source else None  # commands that are safe on the disk
        self._file = source or self.path  # that holds them, unless the player has deleted it
        self._turn: object = None
        self._writer: Thread | None = None
        self._trouble = ""

    def follow(self, turn: object, seat: int) -> str:
        """Call it every frame. It saves when `turn` changes, and returns why, once, if a save has failed."""
        if self._writer and self._writer.is_alive():
            return ""
        trouble, self._trouble = self._trouble, ""
        if self._turn is not None and turn != self._turn:
            self._writer = Thread(target=self._write_aside, args=(self._recorder.record(seat),), name="autosave")
            self._writer.start()
        self._turn = turn
        return trouble

    def finish(self, seat: int) -> None:
        """Returns once every command so far is on the disk, or raises `UserError`."""
        if self._writer:
            self._writer.join()
        if self._saved != self._recorder.commands or not isfile(self._file):  # noqa: PTH113 (pathlib may raise)
            self._write(self._recorder.record(seat))

    def _write(self, record: Record) -> None:
        write_record(self.path, record)
        self._saved, self._file = record.header.commands, self.path

    def _write_aside(self, record: Record) -> None:
        try:
            self._write(record)
        except UserError as error:
            self._trouble = str(error)
