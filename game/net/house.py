"""All of a server's rooms, and the way from an invitation's path to one of them."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from hmac import compare_digest
from time import monotonic

from components.errors import Refusal
from components.language import N_, _
from game.net import limits
from game.net.invitation import DOOR, KEY, code_from, new_code
from game.net.members import Register, read_register
from game.net.peer import Peer
from game.net.protocol import FINAL, IDLE, NO_ROOM, NO_SPARE_ROOM, TRY_AGAIN, Configure, Hello, Request
from game.net.room import REGISTER, Room
from game.net.store import Store
from game.net.thinkers import Thinkers

FAULT = N_("The server met an error. The match is kept.")
NO_DISK = N_("The server cannot write to its disk. The match is kept.")
STOPPED = N_("The server has stopped.")
log = logging.getLogger("cinderhex.server")


class House:
    def __init__(self, store: Store, thinkers: Thinkers, takes_knocks: bool = False) -> None:
        self._store, self._thinkers, self._takes_knocks = store, thinkers, takes_knocks
        self.rooms: dict[str, Room] = {}
        self._whereabouts: dict[Peer, Room] = {}
        self._faults: dict[str, float] = {}  # when a room last failed by itself, by its code
        self._complaints, self._closed = limits.Allowance(1 / limits.MINUTE, 3), False
        if not store.read("", "key"):
            store.write("", {"key": new_code().encode()})
        self.key = KEY + store.read("", "key")[0].decode()  # whoever has it may open rooms
        for code in store.rooms():
            try:
                self._open(code, read_register(store.read(code, REGISTER)[0]))
            except ValueError, IndexError:
                log.error(_("A stored room cannot be read, and is left as it is."))

    def _open(self, code: str, register: Register) -> Room:
        room = self.rooms[code] = Room(code, register, self._store, self._thinkers, self._fail)
        return room

    def _open_new(self, code: str, fixed: bool) -> Room:
        if len(self.rooms) >= limits.ROOMS:
            raise Refusal(NO_SPARE_ROOM)
        return self._open(code, Register(fixed))

    def open_fixed(self, proposal: Configure) -> str:
        """A room whose match starts when its seats are full. Returns its code."""
        room = self._open_new(new_code(), fixed=True)
        room.configure(proposal)
        return room.code

    def arrive(self, peer: Peer, path: str, hello: Hello) -> None:
        if self._closed:
            peer.close(STOPPED, TRY_AGAIN)
            return
        try:
            room = self._whereabouts[peer] = self._find(path, hello)
            with self._guarding(room, peer):
                room.arrive(peer, hello, invited=not path.startswith(DOOR))
        except Refusal as refusal:
            peer.close(str(refusal))

    def _find(self, path: str, hello: Hello) -> Room:
        if path.isascii() and compare_digest(path, self.key):
            code = code_from((self.key + hello.token).encode())  # so that coming back opens no second room
            return self.rooms.get(code) or self._open_new(code, fixed=False)
        doors = {DOOR + room.register.door: room for room in self.rooms.values()} if self._takes_knocks else {}
        if not (room := self.rooms.get(path) or doors.get(path)):
            raise Refusal(NO_ROOM)
        return room

    def may_send_maps(self, peer: Peer) -> bool:
        room = self._whereabouts.get(peer)
        member = room.lounge.present.get(peer) if room else None
        return bool(room and member and member is room.register.owner and not room.register.fixed)

    def hear(self, peer: Peer, request: Request) -> None:
        if room := self._whereabouts.get(peer):
            with self._guarding(room, peer):
                room.hear(peer, request)

    def depart(self, peer: Peer) -> None:
        if (room := self._whereabouts.pop(peer, None)) and self.rooms.get(room.code) is room:
            with self._guarding(room):
                room.depart(peer)

    def tend(self, code: str) -> None:
        """Call it every second for each room."""
        if room := self.rooms.get(code):
            with self._guarding(room):
                if not room.tend():
                    self.dissolve(room, IDLE)

    def dissolve(self, room: Room, reason: str) -> None:
        self.rooms.pop(room.code).close(reason, FINAL)
        with self._guarding(room):
            self._store.write(room.code, {}, dropping="")

    @contextmanager
    def _guarding(self, room: Room, cause: Peer | None = None) -> Iterator[None]:
        try:
            yield
        except Refusal:
            raise
        except Exception as error:
            self._fail(room, error, cause)

    def _fail(self, room: Room, error: BaseException, cause: Peer | None = None) -> None:
        """A bug or a full disk costs one room its connections. They come back to the room as it was last stored.

        A disk may recover. A bug would only be met again, so its cause stays out or, if it has none and recurs, all do.
        """
        disk = isinstance(error, sqlite3.OperationalError)
        reason, code = NO_DISK if disk else FAULT, TRY_AGAIN
        if self._complaints.pays():
            log.error("%s (%s)", _(reason), error, exc_info=None if disk else error)
        if cause:
            cause.close(reason, TRY_AGAIN if disk else FINAL)
        elif not disk:
            self._faults = {it: when for it, when in self._faults.items() if monotonic() - when < limits.MINUTE}
            code = FINAL if room.code in self._faults else TRY_AGAIN
            self._faults[room.code] = monotonic()
        if self.rooms.get(room.code) is room:
            room.close(reason, code)
            self._open(room.code, read_register(room.stored))

    def close(self) -> None:
        self._closed = True
        while self.rooms:
            room = self.rooms.popitem()[1]
            with self._guarding(room):
                room.matches.put_away()
            room.close(STOPPED, TRY_AGAIN)
