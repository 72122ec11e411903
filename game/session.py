"""A match being played on this machine: its people, its bots, and what each screen is sent."""

from typing import Any

import esper

from components.errors import Refusal
from components.language import _
from components.link import Link
from components.match import REFEREE, Options, Update
from components.scene import Clock, Overlays
from game.ai.worker import BotWorker
from game.modes import HUMAN, Mode
from systems.scene.notices import notify
from systems.world import the


class Session:
    def __init__(self, mode: Mode, options: Options, screens: list[int] | None = None) -> None:
        self.mode, self.options, self.match = mode, options, mode.start(options)
        self.people = [seat for seat, player in enumerate(options.seats) if player == HUMAN]
        self.links = {seat: Link() for seat in screens or self.people or [REFEREE]}
        self.explanation: Any = None  # of the bots' latest decision; a secret
        self.first_views = {seat: self.match.view(seat) for seat in self.links}  # where each screen starts from
        self._sent = dict(self.first_views)
        self._worker: BotWorker | None = None
        self._asked = False

    @property
    def secrets_allowed(self) -> bool:
        return self.options.debug or not self.people or self.match.outcome is not None

    def step(self, seat: int, command: Any) -> None:
        self._deliver(self.match.step(seat, command))

    def _deliver(self, updates: dict[int, Update]) -> None:
        """A seat is not told that a command was given if it saw nothing of it."""
        for seat, link in self.links.items():
            update = updates[seat]
            if update.events or update.view != self._sent[seat]:
                link.updates.append(update)
                self._sent[seat] = update.view

    def run_bots(self, may_move: bool) -> None:
        """They think ahead, but move only when the screen is ready to show it."""
        levels = {seat: player for seat, player in enumerate(self.options.seats) if player != HUMAN}
        if levels and self._worker is None:
            self._worker = BotWorker(self.mode.name, self.match.briefing, levels, self.options.seed)
        seat = next((seat for seat in self.match.to_move if seat in levels), None)
        if seat is None or self._worker is None:
            return
        if not self._asked:
            self._worker.ask(self.match.view(seat))
            self._asked = True
        elif may_move and (answer := self._worker.poll()):
            command, explanation, _seconds = answer
            self._asked, self.explanation = False, explanation or self.explanation
            self.step(seat, command)

    def close(self) -> None:
        if self._worker:
            self._worker.close()
        self.match.close()


class HostSystem(esper.Processor):
    """Runs the rule steps that are due in this frame: the screen's commands, then a bot's."""

    def __init__(self, session: Session, seat: int) -> None:
        self._session, self._seat = session, seat

    def process(self) -> None:
        link, clock = the(Link), the(Clock)
        try:
            for command in link.commands:
                self._session.step(self._seat, command)
        except Refusal as refusal:
            notify(_(str(refusal)))
        link.commands.clear()
        if clock.step:  # a frame that takes no time is the first, or a still picture: neither waits for a process
            self._session.run_bots(may_move=link.caught_up and not link.updates and not clock.paused)
        the(Overlays).secrets_allowed = self._session.secrets_allowed
