"""The one door for games that other programs recorded. A mode checks such a file, and here it becomes a record."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from components.images import Bitmap
from components.match import Options, View
from game.match import Match
from game.modes import find_mode
from game.records.archive import blaming, read_cover
from game.records.format import FORMAT, LONGEST_NAME, THUMBNAIL, Header, Record
from game.records.kit import kit_of
from game.records.reader import Reader
from game.records.recorder import Recorder
from resources.file_kinds import Kind, expect_kind
from resources.typed_files import printable

IMPORTERS = {".xml": "game.ranks.gravon:import_game"}  # by suffix; each takes a path and returns a `ForeignGame`
SEAT, SEED = 0, 0  # the side that is shown first, and the seed, which no foreign game uses

Commands = Sequence[tuple[int, Any]]  # each with its seat


@dataclass(frozen=True)
class ForeignGame:
    """A game whose every command the rules have accepted. People hold all its seats."""

    mode: str
    options: Options
    setup: Any
    opening: Commands  # these lead to where the record starts
    commands: Commands
    end: View  # the referee's
    warnings: tuple[str, ...]


def is_foreign(path: Path) -> bool:
    return path.suffix.lower() in IMPORTERS


def check_game(path: Path) -> ForeignGame:
    """Much quicker than making its record. Raises `UserError`, which names the file."""
    importer: Callable[[Path], ForeignGame] = resolve_name(IMPORTERS[path.suffix.lower()])
    expect_kind(path, Kind.GAME)
    with blaming(path):
        return importer(path)


def header_of(path: Path, game: ForeignGame) -> Header:
    name, end = printable(path.stem)[:LONGEST_NAME], game.end
    return Header(FORMAT, game.mode, game.options, SEED, name, SEAT, len(game.commands), end.round, end.outcome)


def record_of(path: Path, game: ForeignGame) -> Record:
    mode = find_mode(game.mode)
    with closing(Match(mode.rules, game.setup, SEED)) as match:
        match.play_through(game.opening)
        recorder = Recorder(mode, game.options, SEED, match)
        for seat, command in game.commands:
            match.step(seat, command)
            recorder.note(seat, command)
        return recorder.record(SEAT, header_of(path, game).name)


def counted(mode: str, commands: Iterable[tuple[int, Any]]) -> int:
    """The commands that players gave."""
    added = kit_of(find_mode(mode)).added_by_import
    return sum(not isinstance(command, added) for _seat, command in commands)


def reader_for(path: Path) -> Reader:
    """Of a record, or of a foreign game."""
    if is_foreign(path):
        return Reader(path, record_of(path, check_game(path)))
    expect_kind(path, Kind.RECORD)
    return Reader(path)


def cover_for(path: Path) -> tuple[Header, Bitmap | None]:
    """Of a record, or of a foreign game."""
    if not is_foreign(path):
        return read_cover(path)
    game = check_game(path)
    return header_of(path, game), kit_of(find_mode(game.mode)).thumbnail(game.setup, game.end, THUMBNAIL)
