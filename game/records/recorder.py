"""Follows a match command by command, so that a whole record of it is ready at any moment."""

from typing import Any

from msgspec import Raw
from msgspec.msgpack import decode, encode
from msgspec.structs import replace

from components.match import REFEREE, Options, Update
from game.match import Match
from game.modes import HUMAN, Mode
from game.records.archive import printable
from game.records.changes import changes_between
from game.records.format import CHAPTER, FORMAT, THUMBNAIL, Chapter, Header, Record, Step, Track
from game.records.kit import kit_of


class Recorder:
    """It keeps its own copy of all that it saves, so a command that breaks the match spoils no record."""

    def __init__(self, mode: Mode, options: Options, seed: int, match: Match, earlier: Record | None = None) -> None:
        self._mode, self._options, self._seed, self._match = mode, options, seed, match
        self._views = {seat: update.view for seat, update in self._updates().items()}
        self._state = encode(match.snapshot())
        self.commands = earlier.header.commands if earlier else 0
        self.memories = dict(earlier.memories) if earlier else {}
        self._closed = list(earlier.chapters[:-1]) if earlier else []
        self._open = decode(earlier.chapters[-1], type=Chapter) if earlier else self._new_chapter()

    def note(self, seat: int, command: Any, memory: bytes | None = None) -> None:
        """The match has just carried out this command. A bot's comes with what the bot remembered after choosing it."""
        state, order = encode(self._match.snapshot()), Raw(encode(command))
        steps = {
            viewer: Raw(encode(Step(Raw(encode(update.events)), changes)))
            for viewer, update in self._updates().items()
            if (changes := changes_between(self._views[viewer], update.view)) or update.events
        }
        self._state, self.commands = state, self.commands + 1
        self._views = {viewer: update.view for viewer, update in self._updates().items()}
        self._open.commands.append((seat, order))
        for viewer, step in steps.items():
            self._open.tracks[viewer].steps[self.commands] = step
        if memory is not None:
            self.memories[seat] = memory
        if self.commands % CHAPTER == 0:
            self._closed.append(encode(self._open))
            self._open = self._new_chapter()

    def record(self, seat: int, name: str = "", illustrated: bool = True) -> Record:
        """As saved by whoever has that seat's screen."""
        truth, briefing = self._views[REFEREE], self._match.briefing
        options = replace(self._options, map=printable(self._options.map))  # a path need not be Unicode
        header = Header(
            FORMAT, self._mode.name, options, self._seed, name, seat, self.commands, truth.round, truth.outcome
        )
        shared = options.seats.count(HUMAN) > 1
        shown = truth if truth.outcome or not self._mode.secrets else None if shared else self._views[seat]
        thumbnail = kit_of(self._mode).thumbnail(briefing, shown, THUMBNAIL) if illustrated else None
        chapters = (*self._closed, encode(self._open))
        return Record(header, thumbnail, encode(briefing), self._state, dict(self.memories), chapters)

    def _updates(self) -> dict[int, Update]:
        """With no secrets, the referee's story is everyone's."""
        return self._match.updates if self._mode.secrets else {REFEREE: self._match.updates[REFEREE]}

    def _new_chapter(self) -> Chapter:
        return Chapter([], {seat: Track(Raw(encode(view)), {}) for seat, view in self._views.items()})
