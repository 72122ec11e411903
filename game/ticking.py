"""The host of a match in real time."""

from math import ceil

import esper

from components.link import Link
from components.match import REFEREE, Tick
from components.scene import Clock, Overlays
from game.modes import bot_seed
from game.remote import RemoteSession
from game.session import BaseSession, HostSystem, Session
from systems.world import the
lazy from game.remote_ticking import RemoteTickSystem


def real_time_host(session: BaseSession, seat: int) -> esper.Processor:
    """What stands for `HostSystem` in a mode with a pace. A replay keeps its own time."""
    if isinstance(session, RemoteSession):
        return RemoteTickSystem(session)
    return TickSystem(session) if isinstance(session, Session) and session.live else HostSystem(session, seat)


class TickSystem(esper.Processor):
    """Keeps the rules less than a tick ahead of the clock, so that the scene can draw between the last two.

    The bots think here and not in a process of their own. They are quick, and an answer that could be late would
    make a seed play differently each time.
    """

    def __init__(self, session: Session) -> None:
        assert session.mode.pace
        self._session, self._pace, briefing = session, session.mode.pace, session.match.briefing
        self._bots = {
            seat: session.mode.seat_bot(
                level, briefing, seat, bot_seed(session.seed, seat), session.recorder.memories.get(seat)
            )
            for seat, level in session.bots.items()
        }

    def process(self) -> None:
        session, link, clock = self._session, the(Link), the(Clock)
        the(Overlays).secrets_allowed = session.secrets_allowed
        if clock.paused or not clock.step:
            return
        link.lead -= clock.step * clock.hurry * self._pace.rate
        if link.commands:  # a key acts in this very frame, even if no tick was due
            link.lead = min(link.lead, -0.5)
        for _tick in range(ceil(-link.lead)):
            if not session.match.outcome:
                self._tick(link)
            link.lead += 1
        link.commands.clear()

    def _tick(self, link: Link) -> None:
        session = self._session
        while link.commands:
            session.step(*link.commands.pop(0))
        if session.match.view(REFEREE).tick % self._pace.thought == 0:
            for seat, bot in self._bots.items():
                session.step(seat, bot.decide(session.match.view(seat)), bot.remember())
            if "bot" in the(Overlays).on:
                session.explanation = next(filter(None, (bot.explain() for bot in self._bots.values())), None)
        session.step(REFEREE, Tick())
