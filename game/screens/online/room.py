"""A room's lobby."""

from functools import partial

import esper

from components.images import Bitmap
from components.input import Action, Hotspots, Input, Rect
from components.language import N_, _
from components.palette import GOLD, GOOD, ICE, INK, LINE, MUTED, WELL
from game.app import screens_of
from game.net.following import Fixture
from game.net.guest import Status
from game.net.invitation import Invitation
from game.net.members import EMPTY_SEAT, NO_MATCH
from game.net.protocol import Ready, Roster, Start, plain
from game.records.kit import kit_of
from game.scene import ask
from game.screens.online.chat import Chat
from game.screens.online.frame import VEIL, heading, open_screen
from game.screens.online.host import add_bot, change_match
from game.screens.online.paging import Pager
from game.screens.online.people import paint_people, paint_reveal
from game.screens.online.requests import RequestSystem
from game.screens.online.states import StatePanel
from game.screens.title import TitleMenuSystem
from game.ui import icons
from game.ui.panel import Panel
from game.ui.sheet import CENTRE, RIGHT, Sheet, measure, wrap
from game.ui.widgets import button, dialog, main_button
from game.visit import Visit
from systems.scene.notices import notify
from systems.world import the

LARGEST = 900, 570  # pixels
FOR_GUESTS = {  # in place of what only the host can act on
    NO_MATCH: N_("Waiting for the host to choose a match."),
    EMPTY_SEAT: N_("A seat is still empty."),
    "": N_("Waiting for the host to start."),
}


def open_lobby(visit: Visit) -> None:
    def fill() -> list[esper.Processor]:
        return [TitleMenuSystem(visit.app), RequestSystem(visit), RoomPanel(visit), StatePanel(visit)]

    open_screen(visit.app, Action("leave?"), fill)


class RoomPanel(Panel):
    def __init__(self, visit: Visit) -> None:
        super().__init__()
        esper.component_for_entity(self.entity, Hotspots).typing = True
        self._visit, self._chat, self._pager = visit, Chat(visit), Pager()
        self._addresses = visit.hosting.addresses() if visit.hosting else []
        self._picture: tuple[Fixture, tuple[int, int], Bitmap | None] | None = None

    @property
    def _invitation(self) -> Invitation | None:
        """A player's own server is known to that player only as loopback."""
        invitation = self._visit.guest.invitation
        return invitation._replace(host=self._addresses[0]) if invitation and self._addresses else invitation

    def shows(self) -> object:
        visit, guest = self._visit, self._visit.guest
        for action in the(Input).actions:
            self._act(action)
        if not visit.is_inside or guest.status is Status.OUT:
            return None
        return guest.roster, guest.fixture, self._invitation, self._chat.follow(), self._pager.turn()

    def _act(self, action: Action) -> None:
        visit = self._visit
        if action.name == "copy":
            the(Input).copied = str(self._invitation)
            notify(_("Copied. Whoever has it comes in without knocking."))
        elif action.name == "address":
            self._addresses.append(self._addresses.pop(0))
        elif action.name == "add bot":
            visit.app.go(partial(add_bot, visit, action.value))
        elif action.name == "change":
            visit.app.go(partial(change_match, visit))
        elif action.name == "leave?" and not (visit.is_inside and visit.guest.status is Status.IN):
            visit.app.go(visit.app.open_title)
        elif action.name == "leave?" and visit.hosting:
            ask(_("Close the room, for everyone in it?"), _("Close it"), Action("title"))
        elif action.name == "leave?":
            ask(_("Leave the room?"), _("Leave"), Action("title"))

    def paint(self, sheet: Sheet) -> None:
        guest, roster = self._visit.guest, self._visit.guest.roster
        assert roster
        width, height = min(LARGEST[0], sheet.width - 12), min(LARGEST[1], sheet.height - 12)
        margin = 20 if width > 760 else 12
        x, y, room = (sheet.width - width) // 2 + margin, (sheet.height - height) // 2, width - 2 * margin
        host = next((person.name for person in roster.people if person.number == roster.host), "")
        title = _("Your room") if guest.is_host else _("{name}'s room").format(name=host)
        heading(page := sheet.blank(), margin, _("Lobby") if roster.fixed else title, room)
        dialog(sheet, page, width, height, VEIL)
        foot, left = y + height - margin - 44, room * 11 // 20
        self._paint_foot(sheet, Rect(x, foot, room, 44), roster)
        paint_people(sheet, Rect(x, y + 60, left, foot - y - 98), guest, self._pager)
        paint_reveal(sheet, Rect(x - 4, foot - 35, left + 4, 26), guest)
        self._paint_invitation(sheet, Rect(x + max(136, room - 520), y + 14, min(room - 136, 520), 34))
        match = Rect(x + left + margin, y + 60, room - left - margin, 176 if height > 560 else 132)
        self._paint_match(sheet, match, roster)
        top = match.y + match.height + 10
        self._chat.paint(sheet, match._replace(y=top, height=foot - top - 10))

    def _paint_foot(self, sheet: Sheet, rect: Rect, roster: Roster) -> None:
        guest, me = self._visit.guest, self._visit.guest.me
        reason, main = guest.why_not_start(), rect._replace(x=rect.x + rect.width - 170, width=170)
        words = _(FOR_GUESTS.get(reason, reason))
        if roster.fixed:
            words, main = _("The match starts when the seats are full."), main._replace(x=main.x + 182)
        elif guest.is_host:
            words = _(reason) if reason else _("Everyone is ready.")
            main_button(sheet, main, _("Start"), None if reason else Action("start", Start()), size=20)
        elif not me or me.seat is None:
            main = main._replace(x=main.x + 182)
        elif me.ready:
            button(sheet, main, _("Not ready"), Action("ready", Ready(False)), size=16)
        else:
            main_button(sheet, main, _("Ready"), Action("ready", Ready(True)), size=20)
        leave = _("Close room") if self._visit.hosting else _("Leave")
        button(sheet, rect._replace(width=104), leave, Action("leave?"), size=16)
        lines = wrap(words.replace(". ", ".\n"), room := main.x - rect.x - 128, 14)
        for index, line in enumerate(lines):
            y = rect.y + 22 + 18 * index - 9 * (len(lines) - 1)
            sheet.text(main.x - 12, y, line, 14, GOLD if reason else GOOD, align=RIGHT, room=room)

    def _paint_invitation(self, sheet: Sheet, rect: Rect) -> None:
        if not (invitation := self._invitation):
            return
        right, y = rect.x + rect.width, rect.y + rect.height / 2
        tip = _("Send the invitation to a friend, who pastes it under Join.")
        sheet.box(rect, INK, LINE, 5)
        right -= (wide := round(measure(_("Copy"))) + 20) + 4
        button(sheet, Rect(right, rect.y + 4, wide, 26), _("Copy"), Action("copy"), tip, accent=ICE)
        if several := len(self._addresses) > 1:
            tip = _("Use another of this machine's addresses.")
            button(sheet, Rect(right - 30, rect.y + 4, 26, 26), "", Action("address"), tip, icons.LATER)
        x = rect.x + 20 + sheet.caption(rect.x + 10, y, _("Invitation"))
        sheet.text(x, y, str(invitation), 13, ICE, "Regular", room=right - 4 - 30 * several - x)

    def _paint_match(self, sheet: Sheet, rect: Rect, roster: Roster) -> None:
        guest, fixture = self._visit.guest, self._visit.guest.fixture
        may_change = guest.is_host and not roster.fixed
        sheet.box(rect, WELL, radius=5)
        if not fixture:
            middle = rect.x + rect.width / 2
            sheet.text(middle, rect.y + 38, _("No match has been chosen."), 15, MUTED, align=CENTRE)
            if may_change:
                main_button(sheet, Rect(middle - 100, rect.y + 64, 200, 42), _("Choose one"), Action("change"), size=18)
            return
        frame = Rect(rect.x + 6, rect.y + 6, rect.width - 164, rect.height - 12)
        sheet.box(frame, INK, radius=3)
        if picture := self._picture_of(fixture, (int(frame.width), int(frame.height))):
            across, down = (frame.width - picture.size[0]) // 2, (frame.height - picture.size[1]) // 2
            sheet.image(picture, frame.x + across, frame.y + down)
        x, room, pitch = frame.x + frame.width + 10, rect.width - frame.width - 22, 20 if rect.height > 150 else 16
        sheet.text(x, rect.y + pitch, _(fixture.mode.title), 20, weight="Bold", room=room)
        for index, line in enumerate(screens_of(fixture.mode).describe(fixture.options, fixture.briefing)):
            sheet.text(x, rect.y + 6 + pitch * (index + 2), plain(line, 80), 13, MUTED, room=room)
        if may_change:
            button(sheet, Rect(x, rect.y + rect.height - 34, room, 28), _("Change"), Action("change"))

    def _picture_of(self, fixture: Fixture, size: tuple[int, int]) -> Bitmap | None:
        """The panel is painted again for every letter that is typed."""
        if not self._picture or self._picture[:2] != (fixture, size):
            self._picture = fixture, size, kit_of(fixture.mode).thumbnail(fixture.briefing, None, size)
        return self._picture[2]
