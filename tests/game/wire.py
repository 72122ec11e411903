"""A server's real table and a real guest, joined by a line with seeded delays, in simulated time."""

import itertools
from collections import deque
from queue import SimpleQueue
from random import Random
from unittest.mock import Mock

from msgspec import Raw
from msgspec.msgpack import decode, encode

from components.match import REFEREE, Options
from game.net import protocol
from game.net.guest import Guest
from game.net.invitation import Invitation
from game.net.ledger import Ledger
from game.net.line import LOST, Down, Heard
from game.net.table import PUBLIC, Services
from game.net.tick_table import TickTable
from game.net.tickets import ticket_for
from game.net.turn_table import TurnTable
from game.records.recorder import Recorder
from game.visit import Visit

CLOCKED = "game.net.guest", "game.net.following", "game.net.turn_table", "game.remote", "game.remote_ticking"


class Wire:
    """Nothing overtakes, as in TCP. `trip` and `jitter` are the round trip's mean and its spread, in seconds."""

    def __init__(self, monkeypatch, mode, match, seat=0, trip=0.1, jitter=0.03, seed=0):
        self.now, self.trip, self.jitter, self._random = 1000.0, trip, jitter, Random(seed)
        self.line = Mock(news=SimpleQueue(), latency=trip, send=lambda message, _link: self._post(self.up, message))
        for module in CLOCKED:
            monkeypatch.setattr(f"{module}.monotonic", lambda: self.now)
        monkeypatch.setattr("game.net.guest.Line", lambda *_given: self.line)
        self.mode, self.match, self.seat, self.up, self.down = mode, match, seat, deque(), deque()
        self.options = Options(("human",) * (len(match.updates) - 1))
        self.start_server()
        self.orders, self.answers, self.truths = [], [], {}  # commands as they came; and the referee's views by tick
        self._peer, self._next_beat, self._next_ping = Mock(send=self._tell), self.now, self.now
        self.guest = Guest(ticket_for(Invitation("127.0.0.1", 1, "a" * 20)), "Blue")
        self.connect()

    def start_server(self):
        services = Services(Mock() if self.mode.pace else Ledger(Mock(), ""), Mock(), lambda it: it.close(), list)
        recorder = Recorder(self.mode, self.options, 0, self.match)
        self.table = (TickTable if self.mode.pace else TurnTable)(1, self.match, recorder, {}, services)

    def connect(self):
        seat = self.seat if self.seat >= 0 else None
        self._tell(encode(protocol.Welcome(1)))
        self._tell(encode(protocol.Plan(self.mode.name, self.options, Raw(encode(self.match.briefing)))))
        self._tell(encode(protocol.Roster(protocol.Stage.PLAYING, 0, (protocol.Person(1, "Blue", seat),))))
        self.table.attach(self._peer, PUBLIC if self.seat == REFEREE else self.seat)

    def cut(self):
        self.table.detach(self._peer)
        self.up.clear()
        self.down.clear()
        self.line.news.put(Down(LOST, final=False))

    def seat_player(self, player, frame):
        """From now on each of the player's frames takes that many seconds, here as in its scene."""

        passed = itertools.count()

        def frames(count=1):
            for _frame in range(count):
                assert next(passed) < 2000, "the test waits for something that never comes"
                self.wait(frame)
                player.app.frame(frame)

        player.frames, player.wire, player.app.visit = frames, self, Visit(player.app, self.guest)
        while not player.app.session:
            player.frames()
        player.frames(2)
        return player

    def other(self, seat, command):
        """A command from a seat that is not on this line."""
        self.table._step(seat, command)

    def _delay(self):
        return (self.trip + self._random.uniform(-self.jitter, self.jitter)) / 2

    def _post(self, way, message):
        way.append((max(self.now + self._delay(), way[-1][0] if way else 0), message))

    def _tell(self, message):
        self._post(self.down, message)
        if isinstance(news := decode(message, type=protocol.News), protocol.Done):
            self.answers.append(news)

    def wait(self, seconds):
        while seconds > 1:  # as often as a server tends its rooms
            self.wait(1)
            seconds -= 1
        end = self.now + seconds
        while self.mode.pace and self._next_beat <= end and not self.match.outcome:
            self._hear_until(self._next_beat)
            self.table.beat()
            self.truths[self.match.view(REFEREE).tick] = self.match.view(REFEREE)
            self._next_beat += 1 / self.mode.pace.rate
        self._hear_until(end)
        if end >= self._next_ping:
            self.line.latency, self._next_ping = self._delay() + self._delay(), end + 1
            self.table.wake()
        while self.down and self.down[0][0] <= end:
            came, message = self.down.popleft()
            self.line.news.put(Heard(message, 1, came))

    def _hear_until(self, time):
        while self.up and self.up[0][0] <= time:
            self.now, message = self.up.popleft()
            if isinstance(order := decode(message, type=protocol.Request), protocol.Order):
                self.orders.append(self.table._commands.decode(order.command))
                self.table.order(self._peer, order)
        self.now = time

    @property
    def refusals(self):
        return [done.refusal for done in self.answers if done.refusal]
