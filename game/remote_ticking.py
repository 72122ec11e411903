"""The host of a match in real time that a server holds."""

from collections import deque
from math import ceil, inf
from statistics import fmean
from time import monotonic

import esper

from components.link import Foresight, Link, Timed
from components.match import Update
from components.scene import Clock, Overlays
from game.net.guest import Status
from game.remote import RemoteSession
from systems.world import the

ARRIVALS, ROUND_TRIPS = 120, 5  # the latest of each that the line is judged by
SPARE, MOST_LATE = 1, 4  # ticks of lead beyond what is measured: always, and after orders have come late
FORGIVEN = 0.005  # ticks of the latter that go with each tick
GAIN, MOST_HASTE = 0.03, 0.3  # the share by which a clock's pace changes for each tick that it is out, and at most
HORIZON = 30  # ticks from the newest view beyond which neither clock goes


class LineGauge:
    """Which of the server's ticks is arriving at a given time, and how long the way there and back is."""

    def __init__(self, rate: int) -> None:
        self._rate = rate
        self._offsets: deque[float] = deque(maxlen=ARRIVALS)  # each tick, less this machine's clock when it came
        self._trips: deque[float] = deque([0], maxlen=ROUND_TRIPS)  # seconds
        self._late = 0.0  # ticks by which orders have lately missed theirs

    def note(self, tick: int, came: float, round_trip: float) -> None:
        self._offsets.append(tick - came * self._rate)
        self._trips += [round_trip] * (round_trip != self._trips[-1])
        self._late = max(0, self._late - FORGIVEN)

    def missed(self, ticks: int) -> None:
        """An order came so late. Until the line has been measured, that says nothing."""
        if len(self._offsets) == ARRIVALS:
            self._late = min(self._late + max(0, ticks), MOST_LATE)

    def ticks_at(self, time: float) -> tuple[float, float] | None:
        """One that has nearly always come by then, and one that an order sent then nearly always reaches first."""
        if not self._offsets:
            return None
        usual, slow = fmean(self._offsets), sorted(self._offsets)[len(self._offsets) // 20]
        lead = max(self._trips) * self._rate + (usual - slow) + SPARE + self._late
        return time * self._rate + slow - 1, time * self._rate + usual + lead


def _towards(target: float, tick: float, step: float) -> float:
    """A clock after one more step, taken a little faster or slower to bring it to its target."""
    return tick + step * (1 + min(max(GAIN * (target - tick - step), -MOST_HASTE), MOST_HASTE))


class RemoteTickSystem(esper.Processor):
    """Keeps two clocks. The views are shown a little behind the server's, so that the next has always come.

    The player is shown ahead of it, by as long as an order takes to get there, and each order names that tick.
    """

    def __init__(self, session: RemoteSession) -> None:
        assert session.mode.pace
        view = session.first_views[session.seat]
        self._session, self._rate, self._gauge = session, session.mode.pace.rate, LineGauge(session.mode.pace.rate)
        self._buffer: deque[Update] = deque()
        self._shown, self._given = float(view.tick), view.tick  # on screen, and of the last view that the scene has
        self._answered, self._connected, self._wanted = 0, session.guest.since, None
        esper.create_entity(Foresight(view, view.tick))

    def process(self) -> None:
        link, sight, step = the(Link), the(Foresight), the(Clock).step * self._rate
        the(Overlays).secrets_allowed = self._session.secrets_allowed
        self._listen(sight)
        newest, before = sight.view.tick, sight.now
        if targets := self._gauge.ticks_at(monotonic()):
            self._shown = min(max(_towards(targets[0], self._shown, step), newest - HORIZON), newest)
            sight.now = min(max(_towards(targets[1], sight.now, step), newest), newest + HORIZON)
        for command in self._to_send(link, sight):
            tick = max(ceil(before), ceil(sight.now) - 1)
            sight.now = min(max(sight.now, tick + min(step, 0.5)), newest + HORIZON)  # a key acts in this very frame
            tick = max(tick, sight.orders[-1].tick + 1) if sight.orders else tick  # the server takes one a tick
            sight.orders.append(Timed(self._session.guest.order(command, tick), tick, command))
        while self._buffer and self._given < (self._shown if self._shown < newest else inf):
            link.updates.append(self._buffer.popleft())
            self._given = link.updates[-1].view.tick
        link.lead = self._given - self._shown

    def _listen(self, sight: Foresight) -> None:
        following = self._session.following
        while following.updates:
            update, came = following.updates.popleft()
            self._gauge.note(update.view.tick, came, self._session.guest.line.latency)
            self._buffer.append(update)
            sight.view = update.view
        while following.answers:
            done = following.answers.popleft()
            self._answered = done.number
            for order in sight.orders:
                if order.number == done.number:
                    self._gauge.missed(done.tick - order.tick)
                    order.tick = done.tick
        while sight.orders and sight.orders[0].number <= self._answered and sight.orders[0].tick < sight.view.tick:
            sight.held = sight.orders.popleft().command

    def _to_send(self, link: Link, sight: Foresight) -> list[object]:
        """A server lets go of the controls when the line breaks, so the latest command is given again after that."""
        guest, commands = self._session.guest, [command for _seat, command in link.commands]
        link.commands.clear()
        self._wanted = commands[-1] if commands else self._wanted
        if guest.since != self._connected:
            self._connected, sight.held = guest.since, None
            sight.orders.clear()
            commands = [self._wanted] if self._wanted else []
        return commands if guest.status is Status.IN else []
