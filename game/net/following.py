"""A match as a client follows it. Whatever a server sends is checked as a stranger's record would be."""

from collections import deque
from time import monotonic
from typing import Any, NamedTuple

from msgspec import Raw
from msgspec.msgpack import Decoder, decode, encode

from components.match import REFEREE, Options, Update
from game.modes import Mode
from game.net.plans import check_options
from game.net.protocol import Begun, Done, Order, Plan, Stepped
from game.records.changes import changed
from game.records.format import Step
from game.records.kit import kit_of, need


class Fixture(NamedTuple):
    """A `Plan` in its mode's own types."""

    mode: Mode
    options: Options
    briefing: Any


def fixture_of(plan: Plan) -> Fixture:
    mode = check_options(plan.mode, plan.options)
    kit = kit_of(mode)
    briefing = decode(plan.briefing, type=kit.briefing)
    kit.check_briefing(briefing, len(plan.options.seats))
    return Fixture(mode, plan.options, briefing)


class Following:
    """Its methods raise `ValueError` if the server is at fault."""

    def __init__(self, fixture: Fixture, begun: Begun) -> None:
        self.fixture, self.match, self.seat = fixture, begun.match, REFEREE if begun.seat is None else begun.seat
        self._kit = kit_of(fixture.mode)
        self._events = Decoder(tuple[self._kit.event, ...])  # type: ignore[name-defined]
        self.updates: deque[tuple[Update, float]] = deque()  # each with when it came, for a screen to take
        self.answers: deque[Done] = deque(maxlen=100)  # likewise
        self.pending: dict[int, Order] = {}  # by number; sent, and not yet answered
        self.jumps = 0  # times that it has missed something, so that a screen must start afresh from `view`
        self._numbered = 0
        self.view: Any = None  # the latest
        self.catch_up(begun)

    def catch_up(self, begun: Begun) -> None:
        view = decode(begun.view, type=self._kit.view)
        need(view.seat == self.seat < len(self.fixture.options.seats), "seat")
        self._kit.check_updates(self.fixture.briefing, view, [])
        if view != self.view:
            self.view, self.jumps = view, self.jumps + 1
            self.updates.clear()
        self.turn_began = monotonic() - begun.spent / 1000
        self._numbered = max(self._numbered, begun.done)
        stale = self._numbered if self.fixture.mode.pace else begun.done  # in real time, an old order is no use
        self.pending = {number: order for number, order in self.pending.items() if number > stale}

    def step(self, stepped: Stepped, at: float) -> None:
        step = decode(stepped.step, type=Step)
        update = Update(self._events.decode(step.events), changed(self.view, step.changes))
        need(update.view.seat == self.seat, "seat")
        self._kit.check_updates(self.fixture.briefing, self.view, [update])
        if (update.view.round, update.view.to_move) != (self.view.round, self.view.to_move):
            self.turn_began = monotonic()
        self.view = update.view
        self.updates.append((update, at))

    def settle(self, done: Done) -> None:
        self.pending = {number: order for number, order in self.pending.items() if number > done.number}
        self.answers.append(done)

    def order(self, command: Any, tick: int) -> Order:
        self._numbered += 1
        order = self.pending[self._numbered] = Order(self._numbered, Raw(encode(command)), tick)
        return order
