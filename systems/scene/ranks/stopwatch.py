"""The time that this turn has taken."""

from collections.abc import Container

import esper

from components.link import Link
from components.ranks.commands import Resign
from components.ranks.scene import Knowledge, Stopwatch
from components.scene import Clock
from systems.scene.ranks.knowing import may_move
from systems.world import the


def millis_spent(known: Knowledge, seat: int) -> int:
    watch = the(Stopwatch)
    return round(1000 * watch.seconds) if watch.turn == (known.view.round, (seat,)) else 0


class StopwatchSystem(esper.Processor):
    """Runs the mover's clock from when the move before has been shown. A menu stops it, if it stops the match.

    Online it only follows the server's clock, and the server alone says when time has run out.
    """

    def __init__(self, timed: Container[int]) -> None:
        """`timed` are the seats whose time passes while this screen shows."""
        self._timed = timed

    def process(self) -> None:
        known, clock, watch, link = the(Knowledge), the(Clock), the(Stopwatch), the(Link)
        view = known.view
        if link.turn_age is not None:
            watch.turn, watch.seconds, link.turn_age = (view.round, view.to_move), link.turn_age, None
        if not (known.briefing.clock and view.round and view.to_move and view.to_move[0] in self._timed):
            return
        if watch.turn != (view.round, view.to_move):
            watch.turn, watch.seconds = (view.round, view.to_move), 0
        if link.caught_up and not (clock.paused or link.updates or link.commands or known.awaited):
            watch.seconds += clock.step
            if not link.remote and may_move(known) and millis_spent(known, view.seat) >= view.clocks[view.seat]:
                link.commands.append(Resign(out_of_time=True))
