"""A recorded match being watched. Its scenes are those of live play; only what feeds their link differs."""

from bisect import bisect_right
from pathlib import Path
from typing import Any

from components.errors import UserError
from components.input import Input
from components.link import Link
from components.scene import Clock
from components.settings import Settings
from game.records.foreign import reader_for
from game.records.reader import Reader
from game.scene import ask
from game.session import Session
from systems.world import the

SPEEDS = (0.5, 1.0, 2.0, 4.0, 8.0)
BREATH = 0.25  # played seconds between two commands


class Replay(Session):
    """Its `match` stands where the record ends, and takes no step.

    It counts only the moments that the watched seat saw, since how many commands the others gave is their secret.
    """

    live = False

    def __init__(self, reader: Reader, seat: int | None = None, commands: int = 0) -> None:
        header = reader.header
        self.seat = header.seat if seat is None else seat
        super().__init__(reader.mode, header.options, [self.seat], reader)
        self.veiled = len(self.people) > 1 and not header.outcome and reader.mode.secrets
        self.reader, self.people = reader, []
        self.playing, self.speed = True, 1.0
        self._due: float | None = None  # played time
        self.jump(self.seat, commands)

    @property
    def secrets_allowed(self) -> bool:
        return self.match.outcome is not None

    @property
    def at_end(self) -> bool:
        return self.at == len(self.moments) - 1

    def view_of(self, seat: int) -> Any:
        return self.reader.view_at(seat, self.commands)

    def entities_with(self, component: object) -> dict[int, tuple[object, ...]]:
        """A record has the rules world only as it was at the end."""
        return super().entities_with(component) if self.at_end else {}

    def jump(self, seat: int, commands: int) -> None:
        """Give a new link, which needs a new scene."""
        view, moments = self.reader.view_at(seat, commands), self.reader.moments(seat)
        self.seat, self.moments, self.at = seat, moments, bisect_right(moments, commands) - 1
        self.commands = commands  # given so far, whether or not this seat saw the latest
        self.links, self.first_views, self._due = {seat: Link()}, {seat: view}, None
        self._latest = view

    def advance(self) -> None:
        """Send the next moment to the scene, which must be current."""
        try:
            if not self.at_end:
                update = self.reader.update(self.seat, self.moments[self.at + 1])
                self.links[self.seat].updates.append(update)
                self.at, self._latest = self.at + 1, update.view
                self.commands = self.moments[self.at]
        except UserError as error:
            self.playing = False
            ask(str(error))

    def serve(self, seat: int) -> None:
        link, clock = self.links[seat], the(Clock)
        if clock.paused or self.veiled or the(Input).pressed:  # it stands still under a hand on the bar
            return
        clock.played += clock.step * clock.hurry * the(Settings).animation_speed * (self.speed - 1)
        if self.mode.pace:
            self._keep_time(link, clock.step * self.speed * self.mode.pace.rate * self.playing)
        elif not link.caught_up or link.updates:
            self._due = None
        elif self._due is None:
            self._due = clock.played + BREATH
        elif self.playing and clock.played >= self._due:
            self._due, self.playing = None, not self.at_end
            self.advance()

    def _keep_time(self, link: Link, ticks: float) -> None:
        link.lead -= ticks
        while link.lead < 0 and self.playing:
            tick, self.playing = self._latest.tick, not self.at_end
            self.advance()
            link.lead += self._latest.tick - tick
        link.lead = max(0, link.lead)


def open_record(path: Path, watch: bool = False) -> Session:
    """A save to go on with or, if the match is over, its replay."""
    reader = reader_for(path)
    return Replay(reader) if watch or reader.header.outcome else Session.resumed(reader)
