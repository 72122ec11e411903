"""A real `House` and real `Guest`s, with no sockets between them and a clock that the test winds."""

import asyncio
import shutil
from collections import deque
from functools import cache
from itertools import count
from queue import SimpleQueue
from types import SimpleNamespace

from msgspec.msgpack import decode, encode

from components.match import Options
from components.ranks.commands import Resign
from game.modes import HUMAN, find_mode
from game.net import thinkers
from game.net.guest import Guest
from game.net.house import House
from game.net.invitation import DOOR, Invitation
from game.net.line import Down, Heard
from game.net.plans import proposal
from game.net.protocol import FINAL, Hello, News, Ready, Request, Start
from game.net.store import Store
from tests.systems.ranks.kit import set_up

CLOCKS = {"time": ("members", "room", "lounge"), "monotonic": ("lounge", "limits", "house", "turn_table", "steward")}
SMALL = {"ranks": {"rules": (("army", "barrage"),)}, "frontline": {}, "blast": {"map": "small"}}
DEPLOY = set_up("barrage")


@cache
def offer(mode_name="ranks", seats=(HUMAN, HUMAN), **options):
    """A host's proposal."""
    mode, chosen = find_mode(mode_name), Options(seats, **SMALL[mode_name] | options)
    return proposal(mode, chosen, mode.prepare(chosen))


class Minds:
    """The server's bots, in this process."""

    def for_room(self, _code, _real_time):
        return self

    async def ask(self, questions):
        await asyncio.sleep(0)
        return [thinkers._answer({}, question) for question in questions]


class Call:
    """One connection, as the server's `Peer`."""

    def __init__(self, on_send=lambda: None):
        self.sent, self.delivered, self.closed, self._on_send = [], 0, None, on_send

    def send(self, message):
        self._on_send()
        if not self.closed:
            self.sent.append(message)

    def close(self, reason, code=FINAL):
        assert len(reason.encode()) <= 123  # all that a close frame holds
        self.closed = self.closed or Down(reason, code == FINAL)

    def heard(self, kind):
        return [news for message in self.sent if isinstance(news := decode(message, type=News), kind)]


class Wire:
    """In place of a `Line`. Nothing moves along it until the club is stirred."""

    def __init__(self, invitation, hello, _trust):
        self.path, self.hello, self.news, self.outbox = invitation.path, hello, SimpleQueue(), deque()
        self.call, self.calls, self.hung_up = None, [], False

    def send(self, message, connection):
        if self.call and connection == len(self.calls):
            self.outbox.append(message)

    def close(self, patience):
        self.hung_up = True


class Stub:
    """In place of a ticket."""

    is_new, is_valid = False, True

    def __init__(self, path, token, watch):
        self.invitation, self.slip = (
            Invitation("127.0.0.1", 1, path),
            SimpleNamespace(token=token, watch=watch, trust=""),
        )

    def release(self):
        pass

    def tear_up(self):
        self.is_valid = False


class Club:
    def __init__(self, folder, monkeypatch):
        self.now, self.guests, self._folder, self._numbers = 1e9, [], folder, count()
        self.on_send = lambda: None
        for clock, modules in CLOCKS.items():
            for module in modules:
                monkeypatch.setattr(f"game.net.{module}.{clock}", lambda: self.now)
        monkeypatch.setattr("game.net.guest.Line", Wire)
        self._open(folder / f"server-{next(self._numbers)}")

    def _open(self, folder):
        self._files, self.store = folder, Store(folder / "rooms.sqlite3")
        self.house = House(self.store, Minds(), takes_knocks=True)

    @property
    def room(self):
        (room,) = self.house.rooms.values()
        return room

    @property
    def match(self):
        return self.room.matches.table.match

    def join(self, path=None, name="Guest", watch=False, token=None, bot=False):
        """By the only room's code, unless given a path."""
        ticket = Stub(path or self.room.code, token or f"{next(self._numbers):040}", watch)
        self.guests.append(guest := Guest(ticket, name, bot))
        self.call(guest)
        return guest

    def knock(self, name="Stranger", **how):
        return self.join(DOOR + self.room.register.door, name, **how)

    def lobby(self, *how, **options):
        """The host and one guest."""
        self.ask(host := self.join(self.house.key, "Host"), offer(*how, **options))
        return host, self.join()

    def playing(self, *how, **options):
        host, guest = self.lobby(*how, **options)
        self.start(host, guest)
        return host, guest

    def start(self, host, *others):
        for guest in others:
            self.ask(guest, Ready(True))
        self.ask(host, Start())

    def deployed(self, **options):
        """Ranks, with the host to move."""
        for guest in (players := self.playing(**options)):
            self.order(guest, DEPLOY)
        return players

    async def resign(self, guest):
        self.order(guest, Resign())
        await self.settle()

    def call(self, guest):
        wire = guest.line
        wire.call = Call(lambda: self.on_send())
        wire.calls.append(wire.call)
        self.house.arrive(wire.call, wire.path, decode(wire.hello, type=Hello))
        self.stir()

    def cut(self, guest, down=None):
        """Whatever is on its way, in either direction, is lost."""
        wire, call = guest.line, guest.line.call
        wire.call = None
        wire.outbox.clear()
        wire.news.put(down or Down("Cut.", False))
        guest.poll()
        self.house.depart(call)

    def drop(self, guest):
        self.cut(guest)
        self.stir()

    def ask(self, guest, request):
        """Even what its own game would not send. Returns why it was refused, if it was."""
        guest.notices.clear()
        guest.line.outbox.append(encode(request))
        self.stir()
        return "".join(guest.notices)

    def order(self, guest, command):
        """Returns why it was refused, if it was."""
        guest.following.answers.clear()
        guest.order(command)
        self.stir()
        return "".join(done.refusal for done in guest.following.answers)

    def stir(self):
        while any([self._carry(guest) for guest in self.guests]):  # noqa: C419 (each gets its turn)
            pass

    def _carry(self, guest):
        """Returns whether anything moved."""
        wire, call = guest.line, guest.line.call
        if not call:
            return False
        moved = bool(wire.outbox or call.sent[call.delivered :] or call.closed or wire.hung_up)
        while wire.outbox and not call.closed:
            self.house.hear(call, decode(wire.outbox.popleft(), type=Request))
        for message in call.sent[call.delivered :]:
            wire.news.put(Heard(message, len(wire.calls), self.now))
        call.delivered = len(call.sent)
        guest.poll()
        if call.closed or (wire.hung_up and not wire.outbox):
            self.cut(guest, call.closed)
        return moved

    async def settle(self):
        """Until the bots have moved and the records are packed. In real time that is never."""
        while tasks := [task for room in self.house.rooms.values() for task in room.matches._tasks]:
            await asyncio.wait(tasks)
            await asyncio.sleep(0)
        self.stir()

    def wait(self, seconds):
        self.now += seconds
        for code in list(self.house.rooms):
            self.house.tend(code)
        self.stir()

    def remains(self):
        """A copy of the server's files, as a kill at this moment would leave them."""
        return shutil.copytree(self._files, self._folder / f"server-{next(self._numbers)}")

    def kill(self, remains=None):
        """And start again. Nobody has called back yet."""
        remains = remains or self.remains()
        while self.house.rooms:
            self.house.rooms.popitem()[1].matches.close()
        for guest in self.guests:
            if guest.line.call:
                self.cut(guest)
        self.store.close()
        self._open(remains)

    def restart(self, *guests):
        self.kill()
        for guest in guests:
            self.call(guest)
