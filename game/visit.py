"""A stay in a room. It outlasts the scenes, and chooses between them as the room moves on."""

from collections import deque
from collections.abc import Iterator
from math import dist, inf
from pkgutil import resolve_name
from time import monotonic
from typing import NamedTuple

from components.errors import UserError
from components.input import Action, Field, Question
from components.language import _
from components.match import REFEREE, SIDE_NAMES, Options
from components.scene import Menu
from game.app import App
from game.controls import CHAT
from game.modes import HUMAN
from game.net import limits
from game.net.discovery import Advert, Beacon
from game.net.following import Following
from game.net.guest import Guest, Status
from game.net.hosting import Hosting
from game.net.protocol import Configure, Roster, Said, Stage
from game.remote import RemoteSession
from game.scene import QUESTION
from systems.scene.cues import cue
from systems.scene.keys import keys_named
from systems.world import the

LOBBY = "game.screens.online.room:open_lobby"
DOUBLE_CLICK = 1  # seconds, with the time that a match's scene takes to make
BLINK = 0.7  # seconds; a shorter break in the line is not shown


class Offer(NamedTuple):
    """A match that the player has set up for a room."""

    options: Options  # with the seed and the map's path, which are not sent
    message: Configure


class Visit:
    def __init__(self, app: App, guest: Guest, hosting: Hosting | None = None) -> None:
        self.app, self.guest, self.hosting = app, guest, hosting
        self.offer: Offer | None = None  # the latest
        self.draft = Field()  # of a line of chat
        self.log: deque[Said] = deque(maxlen=2 * limits.CHAT_KEPT)  # the chat, and with no name the room's news
        self.times: deque[float] = deque(maxlen=self.log.maxlen)  # of each of those, on `monotonic`
        self.told = 0  # lines ever logged
        self.gives_up = False  # the seat, when the visit ends
        self._heard, self._roster = 0, guest.roster
        self._unsent = self._unanswered = False  # the offer
        self._match: Following | None = None  # the latest to have been shown
        self._staged = self._aside = False
        self._begun = -inf, 0.0, 0.0  # when that was, and where the pointer lay
        self._beacon: Beacon | None = None

    @property
    def is_inside(self) -> bool:
        """Whether there is a lobby to show."""
        guest = self.guest
        return bool(guest.roster and guest.roster.stage is Stage.LOBBY and (guest.fixture or not self._unanswered))

    @property
    def is_cut_off(self) -> bool:
        return self.guest.status is Status.CUT_OFF and monotonic() - self.guest.since > BLINK

    @property
    def may_return(self) -> bool:
        """Whether leaving now would leave a match, or perhaps one, for Rejoin."""
        guest, following = self.guest, self.guest.following
        if not guest.ticket.is_valid:
            return False
        if not guest.roster:
            return not guest.ticket.is_new
        if following:
            return not following.view.outcome and bool(self.hosting or following.seat != REFEREE)
        return guest.roster.stage is Stage.PLAYING

    def questions_quitting(self) -> bool:
        """Ask first, and only once, if quitting would stop the server in mid-match. Returns whether it has asked."""
        if not (self.hosting and self.guest.following and self.may_return) or self.guest.status is Status.OUT:
            return False
        answer = Action("abandon", self.app.quit)
        with self.app.scene.world:
            if the(Menu).pages[-1:] == [QUESTION] and the(Question).action == answer:
                return False
        words = _("Your game is the server. If you quit, everyone waits until you press Rejoin.")
        self.app.ask(words, _("Quit"), answer)
        return True

    def propose(self, offer: Offer) -> None:
        self.offer, self._unsent, self._unanswered = offer, True, True
        self.come_back()

    def step_aside(self) -> None:
        """Leave the screen to another scene, until `come_back` or the next match."""
        self._aside = True

    def come_back(self) -> None:
        self._aside = self._staged = False

    def follow(self) -> None:
        """Before each frame."""
        guest = self.guest
        guest.poll()
        if self.offer and self._unsent and guest.status is Status.IN:
            guest.send(self.offer.message)
            self._unsent = False
        self._host()
        self._stage()
        self._drop_second_click()
        self._listen()

    def _drop_second_click(self) -> None:
        """A click that was meant for the lobby must not end a first turn, whose button is where Start was."""
        (when, *place), signals = self._begun, self.app.input.signals
        if self._match and monotonic() - when < DOUBLE_CLICK:
            for signal in [it for it in signals if it.name == "mouse_left" and dist((it.x, it.y), place) < 4]:
                signals.remove(signal)

    def _host(self) -> None:
        guest, roster, fixture = self.guest, self.guest.roster, self.guest.fixture
        if not self.hosting:
            return
        try:
            self.hosting.poll()
        except UserError as error:
            guest.reason = str(error)
            guest.close()
        if guest.status is Status.OUT:
            self._stop_advertising()
        elif roster and fixture and guest.me:
            free = fixture.options.seats.count(HUMAN) - sum(person.seat is not None for person in roster.people)
            advert = Advert(
                guest.ticket.invitation.port, guest.welcome.door, guest.me.name, fixture.mode.name, max(0, free)
            )
            self._beacon = self._beacon or Beacon(advert)
            self._beacon.advert = advert

    def _stop_advertising(self) -> None:
        if self._beacon:
            self._beacon.close()

    def _stage(self) -> None:
        app, following = self.app, self.guest.following
        if following and following is not self._match:
            self.come_back()
            self._begun = monotonic(), app.input.x, app.input.y
            if not following.view.outcome:
                self._log(Said("", None, self._introduction()))
        elif following is not self._match:
            self._staged = False
        self._match = following
        if self._aside:
            return
        if not self._staged:
            self._staged = True
            app.open_match(RemoteSession(self.guest)) if following else resolve_name(LOBBY)(self)
        elif isinstance(app.session, RemoteSession) and app.session.has_jumped:
            app.session.start_afresh()
            app.restage()

    def _introduction(self) -> str:
        people = self.guest.roster.people if self.guest.roster else ()
        sides = sorted((person.seat, person.name) for person in people if person.seat is not None)
        names = (_("{name} is {side}.").format(name=name, side=_(SIDE_NAMES[seat])) for seat, name in sides)
        with self.app.scene.world:
            return " ".join([*names, _("Press {key} to chat.").format(key=keys_named(CHAT, "chat"))])

    def _listen(self) -> None:
        guest, before = self.guest, self._roster
        if before and guest.roster and guest.roster is not before:
            for words in _changes(before, guest.roster):
                self._log(Said("", None, words))
            if {*guest.roster.knocking} - {*before.knocking}:
                self._knocked()
        for said in list(guest.chat)[self._heard - guest.lines_said :] if guest.lines_said > self._heard else ():
            self._log(said)
        self._heard, self._roster = guest.lines_said, guest.roster
        while guest.notices:
            self._unanswered = False
            self.app.tell(_(guest.notices.popleft()))

    def _knocked(self) -> None:
        with self.app.scene.world:
            cue("contact")
        if self._aside and not self.app.session:
            self.app.tell(_("Someone is knocking. Go back to the room to answer."))

    def _log(self, said: Said) -> None:
        self.log.append(said)
        self.times.append(monotonic())
        self.told += 1

    def close(self) -> None:
        """A match that is under way is kept for Rejoin. Otherwise a host disbands, and a guest leaves."""
        guest, keeps = self.guest, self.may_return and not self.gives_up
        self._stop_advertising()
        if self.hosting:
            self.hosting.close(disband=not keeps)
        guest.close() if keeps or self.hosting else guest.leave()
        if not keeps:
            guest.ticket.tear_up()


def _changes(before: Roster, after: Roster) -> Iterator[str]:
    were = {person.number: person for person in before.people}
    for person in after.people:
        was = were.pop(person.number, None)
        if not was:
            yield _("{name} has come in.").format(name=person.name)
        elif person.left and not was.left:
            yield _("{name} has left.").format(name=person.name)
        elif was.present != person.present:
            yield (_("{name} is back.") if person.present else _("{name} has dropped out.")).format(name=person.name)
        elif person.stand_in and not was.stand_in:
            yield _("A bot plays for {name}.").format(name=person.name)
    yield from (_("{name} has left.").format(name=person.name) for person in were.values() if not person.left)
