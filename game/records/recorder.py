"""Follows a match command by command, so that a whole record of it is ready at any moment."""

from typing import Any

from msgspec import Raw
from msgspec.msgpack import decode, encode
from msgspec.structs import replace

from components.match import REFEREE, Options, Update
from game.match import Match
from game.modes import HUMAN, Mode
from game.records.changes import step_between
from game.records.format import CHAPTER, FORMAT, LONGEST_SUBJECT, THUMBNAIL, Chapter, Entry, Header, Record, Track
from game.records.kit import kit_of
from resources.typed_files import printable


def enter(chapter: Chapter, number: int, entry: Entry) -> None:
    chapter.commands.append((entry.seat, entry.command))
    for viewer, step in entry.steps.items():
        chapter.tracks[viewer].steps[number] = step


class Recorder:
    """It keeps its own copy of all that it saves, so a command that breaks the match spoils no record."""

    def __init__(self, mode: Mode, options: Options, seed: int, match: Match, earlier: Record | None = None) -> None:
        self.mode, self.options, self.seed, self._match = mode, options, seed, match
        self._views = {seat: update.view for seat, update in self._updates().items()}
        self.state = encode(match.snapshot())
        self.commands = earlier.header.commands if earlier else 0
        self.memories = dict(earlier.memories) if earlier else {}
        self._closed = list(earlier.chapters[:-1]) if earlier else []
        self._open = decode(earlier.chapters[-1], type=Chapter) if earlier else self._new_chapter()

    def note(self, seat: int, command: Any, memory: bytes | None = None) -> Entry:
        """The match has just carried out this command. A bot's comes with what the bot remembered after choosing it."""
        state, updates = encode(self._match.snapshot()), self._updates()
        steps = {viewer: step for viewer, it in updates.items() if (step := step_between(self._views[viewer], it))}
        entry = Entry(seat, Raw(encode(command)), steps)
        self.state, self.commands = state, self.commands + 1
        self._views = {viewer: update.view for viewer, update in updates.items()}
        enter(self._open, self.commands, entry)
        if memory is not None:
            self.memories[seat] = memory
        if self.commands % CHAPTER == 0:
            self._closed.append(encode(self._open))
            self._open = self._new_chapter()
        return entry

    def header(self, seat: int, name: str = "") -> Header:
        truth = self._views[REFEREE]
        options = replace(self.options, map=printable(self.options.map))  # a path need not be Unicode
        subject = kit_of(self.mode).subject(self._match.briefing)[:LONGEST_SUBJECT]
        return Header(
            FORMAT, self.mode.name, options, self.seed, name, seat, self.commands, truth.round, truth.outcome, subject
        )

    def record(self, seat: int, name: str = "", illustrated: bool = True) -> Record:
        """As saved by whoever has that seat's screen."""
        truth, briefing, header = self._views[REFEREE], self._match.briefing, self.header(seat, name)
        shared = self.options.seats.count(HUMAN) > 1
        shown = truth if truth.outcome or not self.mode.secrets else None if shared else self._views[seat]
        thumbnail = kit_of(self.mode).thumbnail(briefing, shown, THUMBNAIL) if illustrated else None
        chapters = (*self._closed, encode(self._open))
        return Record(header, thumbnail, encode(briefing), self.state, dict(self.memories), chapters)

    def _updates(self) -> dict[int, Update]:
        """With no secrets, the referee's story is everyone's."""
        return self._match.updates if self.mode.secrets else {REFEREE: self._match.updates[REFEREE]}

    def _new_chapter(self) -> Chapter:
        return Chapter([], {seat: Track(Raw(encode(view)), {}) for seat, view in self._views.items()})
