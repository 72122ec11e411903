"""A match that a server holds. Its scenes are those of local play; only what feeds their link differs."""

import secrets
from math import inf
from time import monotonic
from typing import TYPE_CHECKING, Any

from msgspec.msgpack import decode
from msgspec.structs import replace

from components.errors import Refusal
from components.link import Link
from components.match import REFEREE
from game.records.kit import kit_of
from game.session import BaseSession
from systems.scene.notices import refuse

if TYPE_CHECKING:
    from game.net.guest import Guest


class RemoteSession(BaseSession):
    """Its guest is polled by a `Visit`, before each frame."""

    online = True

    def __init__(self, guest: Guest) -> None:
        assert guest.following
        self.guest, self.following, self.seat = guest, guest.following, guest.following.seat
        mode, options, briefing = self.following.fixture
        # Everyone is sent the same seed, and a scene draws secrets from it, such as a first set-up.
        super().__init__(mode, replace(options, seed=secrets.randbits(63), debug=False), briefing)
        self.people = [self.seat] * (self.seat != REFEREE)
        self.start_afresh()

    def start_afresh(self) -> None:
        """Give a new link, which needs a new scene."""
        self.following.updates.clear()
        link, self._turn_began = Link(remote=True, unanswered=self._unanswered()), -inf
        self._tell_time(link)
        self.links, self.first_views = {self.seat: link}, {self.seat: self.following.view}
        self._jumps = self.following.jumps

    @property
    def has_jumped(self) -> bool:
        return self._jumps != self.following.jumps

    @property
    def standing(self) -> Any:
        return self.following.view

    @property
    def secrets_allowed(self) -> bool:
        return self.standing.outcome is not None

    def name_of(self, seat: int) -> str:
        people = self.guest.roster.people if self.guest.roster else ()
        return next((person.name for person in people if person.seat == seat), "")

    def serve(self, seat: int) -> None:
        link = self.links[seat]
        for command in link.commands:
            self.guest.order(command)
        link.commands.clear()
        link.updates.extend(update for update, _came in self.following.updates)
        self.following.updates.clear()
        while self.following.answers:
            if words := self.following.answers.popleft().refusal:
                refuse(Refusal(words))
        link.unanswered = self._unanswered()
        self._tell_time(link)

    def _tell_time(self, link: Link) -> None:
        if self._turn_began != self.following.turn_began:
            self._turn_began = self.following.turn_began
            link.turn_age = monotonic() - self._turn_began

    def _unanswered(self) -> list[Any]:
        return [decode(order.command, type=kit_of(self.mode).command) for order in self.following.pending.values()]
