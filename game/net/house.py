"""All of a server's rooms, and the way from an invitation's path to one of them."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from hmac import compare_digest

from components.errors import Refusal
from components.language import N_
from game.net import limits
from game.net.invitation import DOOR, KEY, code_from, new_code
from game.net.members import Register
from game.net.peer import Peer
from game.net.protocol import FINAL, IDLE, NO_ROOM, TRY_AGAIN, Configure, Hello, Request
from game.net.room import Room, stored_register
from game.net.store import Store
from game.net.thinkers import Thinkers

FAULT = N_("The server met an error. The match is kept.")
log = logging.getLogger("cinderhex.server")


class House:
    def __init__(self, store: Store, thinkers: Thinkers, takes_knocks: bool = False) -> None:
        self._store, self._thinkers, self._takes_knocks = store, thinkers, takes_knocks
        self.rooms: dict[str, Room] = {}
        self._whereabouts: dict[Peer, Room] = {}
        if not store.read("", "key"):
            store.write("", {"key": new_code().encode()})
        self.key = KEY + store.read("", "key")[0].decode()  # whoever has it may open rooms
        for code in store.rooms():
            self._reopen(code)

    def _reopen(self, code: str) -> None:
        try:
            self._open(code, stored_register(self._store, code))
        except (ValueError, IndexError):
            log.exception("A stored room cannot be read, and is left as it is.")

    def _open(self, code: str, register: Register) -> Room:
        if len(self.rooms) >= limits.ROOMS:
            raise Refusal(N_("The server has no room to spare."))
        room = self.rooms[code] = Room(code, register, self._store, self._thinkers, self._fail)
        return room

    def open_fixed(self, proposal: Configure) -> str:
        """A room whose match starts when its seats are full. Returns its code."""
        room = self._open(new_code(), Register(fixed=True))
        room.configure(proposal)
        return room.code

    def arrive(self, peer: Peer, path: str, hello: Hello) -> None:
        try:
            room = self._whereabouts[peer] = self._find(path, hello)
            with self._guarding(room, peer):
                room.arrive(peer, hello, invited=not path.startswith(DOOR))
        except Refusal as refusal:
            peer.close(str(refusal))

    def is_host(self, peer: Peer) -> bool:
        room = self._whereabouts.get(peer)
        return bool(room and peer in room.lounge.present and room.lounge.present[peer] is room.register.host)

    def _find(self, path: str, hello: Hello) -> Room:
        if compare_digest(path.encode(), self.key.encode()):
            code = code_from((self.key + hello.token).encode())  # so that coming back opens no second room
            return self.rooms.get(code) or self._open(code, Register())
        doors = {DOOR + room.register.door: room for room in self.rooms.values()} if self._takes_knocks else {}
        if not (room := self.rooms.get(path) or doors.get(path)):
            raise Refusal(NO_ROOM)
        return room

    def hear(self, peer: Peer, request: Request) -> None:
        if room := self._whereabouts.get(peer):
            with self._guarding(room, peer):
                room.hear(peer, request)

    def depart(self, peer: Peer) -> None:
        if (room := self._whereabouts.pop(peer, None)) and self.rooms.get(room.code) is room:
            with self._guarding(room):
                room.depart(peer)

    def tend(self) -> None:
        """Call it every second."""
        for room in list(self.rooms.values()):
            with self._guarding(room):
                if not room.tend():
                    self.dissolve(room, IDLE)

    def dissolve(self, room: Room, reason: str) -> None:
        self.rooms.pop(room.code).close(reason, FINAL)
        self._store.write(room.code, {}, dropping="")

    @contextmanager
    def _guarding(self, room: Room, cause: Peer | None = None) -> Iterator[None]:
        try:
            yield
        except Refusal:
            raise
        except Exception as error:
            if cause:
                cause.close(FAULT)  # or it would come back and do the same
            self._fail(room, error)

    def _fail(self, room: Room, error: BaseException) -> None:
        """A bug or a full disk costs one room its connections. They come back to the room as it was last stored."""
        log.error("A room has failed.", exc_info=error)
        if self.rooms.get(room.code) is room:
            self.rooms.pop(room.code).close(FAULT, TRY_AGAIN)
            self._reopen(room.code)

    def close(self) -> None:
        while self.rooms:
            self.rooms.popitem()[1].close(N_("The server has stopped."), TRY_AGAIN)
