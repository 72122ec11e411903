"""What a bot does in a room besides playing: it is ready and, as the host, keeps things moving."""

from time import monotonic

from components.language import _, ngettext
from game.net.guest import Guest, Status
from game.net.protocol import STAND_IN, Ready, Roster, Stage, StandIn, Start

WAIT = 10  # minutes for a player who has dropped out, which is ample for any restart


class Steward:
    def __init__(self, guest: Guest) -> None:
        self._guest = guest
        self._answered: Roster | None = None  # the lobby's latest
        self._missed: dict[int, float] = {}  # since when, by seat

    def act(self) -> list[str]:
        """After each poll. Returns what to tell whoever runs the bot."""
        guest, roster = self._guest, self._guest.roster
        if guest.status is Status.IN and roster and roster.stage is Stage.PLAYING and guest.is_host:
            return self._fill_seats(roster)
        self._missed = {}
        if roster and roster.stage is Stage.LOBBY and guest.me and roster is not self._answered:
            self._answered = roster
            if not guest.me.ready:
                guest.send(Ready(True))
            elif guest.is_host and not guest.why_not_start():
                guest.send(Start())
        return []

    def _fill_seats(self, roster: Roster) -> list[str]:
        news, before, self._missed = [], self._missed, {}
        for person in roster.people:
            if person.seat is None or person.stand_in or not person.abandoned:
                continue
            since = self._missed[person.seat] = before.get(person.seat, monotonic())
            if person.seat not in before:
                away = ngettext(
                    "{name} is away. A bot takes the seat in {minutes} minute.",
                    "{name} is away. A bot takes the seat in {minutes} minutes.",
                    WAIT,
                )
                words = _("{name} has left. A bot takes the seat.") if person.left else away
                news.append(words.format(name=person.name, minutes=WAIT))
            if person.left or monotonic() - since >= 60 * WAIT:
                self._guest.send(StandIn(person.seat, STAND_IN))
        return news
