"""The people side of a room: who is connected, who is knocking, and what they say."""

from collections import deque
from time import monotonic, time

from msgspec.msgpack import encode

from components.errors import Refusal
from components.language import N_
from game.net import limits
from game.net.members import Member, Register
from game.net.peer import Peer
from game.net.protocol import QUEUE, Knocking, Roster, Said, plain


class Lounge:
    def __init__(self, register: Register) -> None:
        self._register = register
        self.present: dict[Peer, Member] = {}
        self._knocking: dict[Peer, tuple[Member, float]] = {}  # and since when
        self.chat: deque[bytes] = deque(maxlen=limits.CHAT_KEPT)
        self._breath: dict[Peer, limits.Allowance] = {}
        self._rosters: dict[Peer, Roster] = {}  # as last sent

    def peer_of(self, member: Member) -> Peer | None:
        """The connection that has its token, inside or at the door."""
        callers = self.present | {peer: other for peer, (other, _since) in self._knocking.items()}
        return next((peer for peer, other in callers.items() if other.secret == member.secret), None)

    def knock(self, peer: Peer, member: Member) -> None:
        if len(self._knocking) >= limits.KNOCKS:
            raise Refusal(QUEUE)
        self._knocking[peer] = member, monotonic()
        peer.send(encode(Knocking()))

    def answer_door(self, number: int) -> tuple[Peer, Member] | None:
        peer = next((peer for peer, (member, _since) in self._knocking.items() if member.number == number), None)
        return (peer, self._knocking.pop(peer)[0]) if peer else None

    def enter(self, peer: Peer, member: Member) -> None:
        if member not in self._register.members:
            self._register.enrol(member)
        member.away_since, member.stand_in = None, ""
        self.present[peer], self._breath[peer] = member, limits.Allowance(limits.CHAT_RATE, limits.CHAT_BURST)

    def exit(self, peer: Peer) -> None:
        for by_peer in (self._knocking, self._breath, self._rosters):
            by_peer.pop(peer, None)
        if member := self.present.pop(peer, None):
            member.away_since = time()

    def say(self, peer: Peer, words: str) -> None:
        member, words = self.present[peer], plain(words, limits.CHAT)
        if not self._breath[peer].pays():
            raise Refusal(N_("Not so fast: one line a second."))
        if words:
            self.chat.append(encode(Said(member.name, member.seat, words)))
            self.tell_all(self.chat[-1])

    def tell_all(self, message: bytes) -> None:
        for peer in self.present:
            peer.send(message)

    def tell_rosters(self) -> None:
        """To each whose roster has changed."""
        register, knocking = self._register, tuple(member.shown() for member, _since in self._knocking.values())
        people, host = tuple(member.shown() for member in register.members), register.host
        for peer, member in self.present.items():
            roster = Roster(
                register.stage, host.number if host else 0, people, knocking * (member is host), register.fixed
            )
            if self._rosters.get(peer) != roster:
                self._rosters[peer] = roster
                peer.send(encode(roster))

    def overdue(self) -> list[Peer]:
        return [peer for peer, (_member, since) in self._knocking.items() if monotonic() - since > limits.KNOCK]

    def close(self, reason: str, code: int) -> None:
        for peer in [*self.present, *self._knocking]:
            self.exit(peer)
            peer.close(reason, code)
