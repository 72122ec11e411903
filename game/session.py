"""A match being played on this machine: its people, its bots, and what each screen is sent."""

from abc import ABC, abstractmethod
from pathlib import Path
from typing import Any

import esper

from components.errors import Refusal
from components.language import _
from components.link import Link
from components.match import REFEREE, Options, Update
from components.scene import Clock, Overlays
from game.ai.worker import Answer, BotCrash, BotWorker
from game.modes import HUMAN, Mode
from game.records.reader import Reader
from game.records.recorder import Recorder
from game.scene import ask
from systems.scene.notices import refuse
from systems.world import the


class BaseSession(ABC):
    """What a match's scenes may know of it, whether it is played here, played on a server or recorded."""

    live = True  # and not a replay
    online = False  # so that nothing here can pause it or save it

    def __init__(self, mode: Mode, options: Options, briefing: Any) -> None:
        self.mode, self.options, self.briefing = mode, options, briefing
        self.source: Path | None = None  # the record that it was opened from
        self.people: list[int] = []  # the seats that are played at this screen
        self.links: dict[int, Link] = {}
        self.first_views: dict[int, Any] = {}  # where each screen starts from
        self.veiled = False  # until someone says that they are ready
        self.explanation: Any = None  # of the bots' latest decision; a secret

    @property
    @abstractmethod
    def standing(self) -> Any:
        """The fullest of the latest views that this machine has, and so a secret but for its turn and outcome."""

    @property
    @abstractmethod
    def secrets_allowed(self) -> bool: ...

    @abstractmethod
    def serve(self, seat: int) -> None:
        """Once a frame, with that seat's scene current: take its link's commands, and give it updates."""

    def mover_at(self, seat: int) -> int:
        """Whose commands that seat's screen gives. With no secrets, people take their turns at one screen."""
        sharing = () if self.mode.secrets else self.people
        return next((person for person in sharing if person in self.standing.to_move), seat)

    def name_of(self, seat: int) -> str:
        """Of the person who plays that seat, where people have names."""
        return ""

    def view_of(self, seat: int) -> Any:
        """What that seat knows at this point of the match, if this machine has it. A secret."""
        return None

    def entities_with(self, component: object) -> dict[int, tuple[object, ...]]:
        """Those of the rules world, if it is on this machine, for the entity inspector."""
        return {}

    def close(self) -> None:  # noqa: B027
        """Let go of whatever it holds."""


class Session(BaseSession):
    def __init__(
        self, mode: Mode, options: Options, screens: list[int] | None = None, saved: Reader | None = None
    ) -> None:
        self.match = saved.resume() if saved else mode.start(options)
        super().__init__(mode, options, self.match.briefing)
        self.source = saved.path if saved else None
        self.seed = saved.header.seed if saved else options.seed
        self.recorder = Recorder(mode, options, self.seed, self.match, saved.record if saved else None)
        self.people = [seat for seat, player in enumerate(options.seats) if player == HUMAN]
        self.bots = {seat: player for seat, player in enumerate(options.seats) if player != HUMAN}  # their levels
        self.links = {seat: Link() for seat in screens or self.people[: None if mode.secrets else 1] or [REFEREE]}
        self.veiled = len(self.links) > 1
        self.stalled = False  # the bots' process keeps failing
        self.first_views = {seat: self.match.view(seat) for seat in self.links}
        self._sent = dict(self.first_views)
        self._worker: BotWorker | None = None
        self._asked = self._restarted = False

    @staticmethod
    def resumed(saved: Reader) -> Session:
        """The first screen is that of whoever is to move, or else of whoever saved."""
        session = Session(saved.mode, saved.header.options, saved=saved)
        first = next((seat for seat in session.match.to_move if seat in session.links), saved.header.seat)
        session.links = {first: session.links[first]} | session.links
        return session

    @property
    def standing(self) -> Any:
        return self.match.view(REFEREE)

    @property
    def secrets_allowed(self) -> bool:
        return self.options.debug or not self.people or self.match.outcome is not None

    def view_of(self, seat: int) -> Any:
        return self.match.view(seat)

    def entities_with(self, component: object) -> dict[int, tuple[object, ...]]:
        return self.match.entities_with(component)

    def serve(self, seat: int) -> None:
        """One frame's rule steps, with that seat's scene current: the screen's commands, then a bot's."""
        link, clock = self.links[seat], the(Clock)
        try:
            for command in link.commands:
                self.step(self.mover_at(seat), command)
        except Refusal as refusal:
            refuse(refusal)
        link.commands.clear()
        if clock.step and not self.stalled:  # a frame that takes no time is the first, or a still picture
            try:
                self.run_bots(may_move=link.caught_up and not (link.updates or clock.paused or self.veiled))
            except BotCrash as crash:
                self.stalled = True
                ask(_("{cause}\nThe match is kept. Load it from the menu to try again.").format(cause=crash))

    def step(self, seat: int, command: Any, memory: bytes | None = None) -> None:
        updates = self.match.step(seat, command)
        self.recorder.note(seat, command, memory)
        self._deliver(updates)

    def _deliver(self, updates: dict[int, Update]) -> None:
        """A seat is not told that a command was given if it saw nothing of it."""
        for seat, link in self.links.items():
            update = updates[seat]
            if update.events or update.view != self._sent[seat]:
                link.updates.append(update)
                self._sent[seat] = update.view

    def run_bots(self, may_move: bool) -> None:
        """They think ahead, but move only when the screen is ready to show it.

        A bot's memory is kept only with a command that was carried out. So after a load, or in a new process, it
        thinks its unplayed thought again, to the same end.
        """
        levels = self.bots
        if levels and self._worker is None:
            self._worker = BotWorker(self.mode.name, self.match.briefing, levels, self.seed, self.recorder.memories)
        seat = next((seat for seat in self.match.to_move if seat in levels), None)
        if seat is None or self._worker is None:
            return
        if not self._asked:
            self._worker.ask(self.match.view(seat))
            self._asked = True
        elif may_move and (answer := self._poll(self._worker)):
            command, explanation, _seconds, memory = answer
            self._asked = self._restarted = False
            self.explanation = explanation or self.explanation
            self.step(seat, command, memory)

    def _poll(self, worker: BotWorker) -> Answer | None:
        """A process that has died is replaced, but not twice for the same question."""
        try:
            return worker.poll()
        except BotCrash:
            if self._restarted:
                raise
            worker.close()
            self._worker, self._asked, self._restarted = None, False, True
            return None

    def close(self) -> None:
        if self._worker:
            self._worker.close()
        self.match.close()


class HostSystem(esper.Processor):
    """Feeds the scene's link: from the rules and the bots, a server or a record."""

    def __init__(self, session: BaseSession, seat: int) -> None:
        self._session, self._seat = session, seat

    def process(self) -> None:
        self._session.serve(self._seat)
        the(Overlays).secrets_allowed = self._session.secrets_allowed
