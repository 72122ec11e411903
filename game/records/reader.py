"""A record in its mode's own types, each part checked as it is read. No command is ever run again."""

from pathlib import Path
from typing import Any

from msgspec.msgpack import Decoder, decode
from msgspec.structs import replace

from components.errors import UserError
from components.language import _
from components.match import REFEREE, Update
from game.long_work import long_work
from game.match import Match
from game.modes import HUMAN, MODES, Mode, find_mode
from game.records.archive import blaming, read_record
from game.records.changes import changed
from game.records.format import CHAPTER, Chapter, Header, Record, Step
from game.records.kit import kit_of

Reel = tuple[Any, dict[int, Update]]  # a seat's view as a chapter begins, and its updates by command


def mode_of(header: Header) -> Mode:
    """Also checks that the header makes sense. Call it within `blaming`."""
    if header.mode not in MODES:
        raise UserError(_("this version of the game has no mode {name!r}").format(name=header.mode[:40]))
    mode, seats = find_mode(header.mode), header.options.seats
    mode.check_seats(seats)
    if header.seat not in ([seat for seat, player in enumerate(seats) if player == HUMAN] or [REFEREE]):
        raise ValueError("nobody had the saving seat")
    if header.outcome and not set(header.outcome.winners) <= set(range(len(seats))):
        raise ValueError("the winner has no seat")
    return mode


class Reader:
    """Every method raises `UserError` if the part that it needs is damaged."""

    def __init__(self, path: Path, record: Record | None = None) -> None:
        """Reads the file, unless given its record."""
        self.path, self.record = path, record or read_record(path)
        self.header = self.record.header
        self.seats = (*range(len(self.header.options.seats)), REFEREE)
        self._reels: dict[tuple[int, int], Reel] = {}  # the latest few, by seat and chapter
        with blaming(path):
            self.mode = mode_of(self.header)
            self._kit = kit_of(self.mode)
            self.briefing = decode(self.record.briefing, type=self._kit.briefing)
            self._kit.check_briefing(self.briefing, len(self.header.options.seats))
            self._chapters = [self._chapter(number) for number in range(len(self.record.chapters))]

    @property
    def open_seats(self) -> tuple[int, ...]:
        """Whose side may be watched. Until the match is over, a player may not look behind the fog."""
        free = self.header.outcome or self.header.seat == REFEREE
        return self.seats if free and self.mode.secrets else (self.header.seat,)

    def _track_of(self, seat: int) -> int:
        """With no secrets, the referee's is the only one."""
        return seat if self.mode.secrets else REFEREE

    def resume(self) -> Match:
        """The match as it was saved."""
        views = {seat: self.view_at(seat, self.header.commands) for seat in self.seats}
        with blaming(self.path):
            state = decode(self.record.state, type=self._kit.state)
            self._kit.check_state(self.briefing, state)
            match = Match(self._kit.resume, self.briefing, state, resumed=True)
            if match.outcome:  # it takes no more steps, so its last views stand, whatever today's rules would work out
                match.updates = {seat: Update((), view) for seat, view in views.items()}
            told = match.round, match.outcome, {seat: match.view(seat) for seat in self.seats}
            if told != (self.header.round, self.header.outcome, views):
                match.close()
                raise ValueError("the state is not where the events lead")
        return match

    def moments(self, seat: int) -> list[int]:
        """0 for the start, then the number of each command that the seat saw something of."""
        return [0, *(number for chapter in self._chapters for number in chapter.tracks[self._track_of(seat)].steps)]

    def update(self, seat: int, moment: int) -> Update:
        return self._reel(seat, (moment - 1) // CHAPTER)[1][moment]

    def view_at(self, seat: int, commands: int) -> Any:
        """What the seat knew after this many commands."""
        first, updates = self._reel(seat, commands // CHAPTER)
        return next((update.view for number, update in reversed(updates.items()) if number <= commands), first)

    def commands(self) -> list[tuple[int, Any]]:
        """Each seat and command, to reproduce a bug with."""
        with blaming(self.path):
            given = Decoder(self._kit.command)
            return [(seat, given.decode(command)) for chapter in self._chapters for seat, command in chapter.commands]

    def check_all(self) -> None:
        self.resume().close()
        long_work(_("Checking the record…"), self._check_chapters)

    def _check_chapters(self) -> None:
        self.commands()
        for seat in self._chapters[0].tracks:
            for number in range(len(self._chapters)):
                self._reel(seat, number)

    def _chapter(self, number: int) -> Chapter:
        chapter, before = decode(self.record.chapters[number], type=Chapter), number * CHAPTER
        numbers = range(before + 1, min(before + CHAPTER, self.header.commands) + 1)
        orderly = all(
            list(track.steps) == [n for n in numbers if n in track.steps] for track in chapter.tracks.values()
        )
        tracked = set(map(self._track_of, self.seats))
        if not (orderly and len(chapter.commands) == len(numbers) and chapter.tracks.keys() == tracked):
            raise ValueError(f"chapter {number} does not match the header")
        return chapter

    def _reel(self, seat: int, number: int) -> Reel:
        if (seat, number) not in self._reels:
            with blaming(self.path):
                self._reels = dict(list(self._reels.items())[-7:]) | {(seat, number): self._unpack(seat, number)}
        return self._reels[seat, number]

    def _unpack(self, seat: int, number: int) -> Reel:
        if seat != self._track_of(seat):
            first, told = self._unpack(REFEREE, number)
            named = {moment: Update(it.events, replace(it.view, seat=seat)) for moment, it in told.items()}
            return replace(first, seat=seat), named
        kit, updates = self._kit, {}
        track, *later = (chapter.tracks[seat] for chapter in self._chapters[number : number + 2])
        steps, events = Decoder(Step), Decoder(tuple[kit.event, ...])  # type: ignore[name-defined]
        first = view = decode(track.view, type=kit.view)
        for moment, packed in track.steps.items():
            step = steps.decode(packed)
            view = changed(view, step.changes)
            updates[moment] = Update(events.decode(step.events), view)
        if {first.seat, *(update.view.seat for update in updates.values())} != {seat}:
            raise ValueError(f"chapter {number} has a view under the wrong seat")
        if later and decode(later[0].view, type=kit.view) != view:
            raise ValueError(f"chapter {number} does not lead to the next")
        kit.check_updates(self.briefing, first, list(updates.values()))
        return first, updates
