"""The menus and dialogs that a match has when it is in a room."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import esper

from components.input import Action, Hotspots, Input, Rect
from components.language import N_, _
from components.scene import Menu
from game.controls import CHAT, OPEN_CHAT
from game.net.guest import Status
from game.net.kit import online_kit
from game.net.protocol import Reopen, Stage
from game.replay import open_record
from game.screens.menus import BACK, Page
from game.screens.online.bulletin import Bulletin, corner
from game.screens.online.chat import SAY, Chat
from game.screens.online.frame import card, heading
from game.screens.online.paging import Pager
from game.screens.online.people import paint_people, paint_reveal
from game.screens.online.requests import RequestSystem
from game.screens.online.states import StatePanel
from game.screens.pages import PausePage, Rows
from game.screens.result import Sequel
from game.session import BaseSession
from game.ui.sheet import Sheet
from game.ui.widgets import button, dialog
from game.visit import Visit
from systems.scene.keys import bind, with_key
from systems.world import swap, the


def online_pages(
    visit: Visit, session: BaseSession, seat: int, free_strip: Callable[[Sheet], Rect], crowded: bool
) -> list[esper.Processor]:
    """The session is the room's match, or the replay of it."""
    bind(CHAT)
    if visit.draft.words and session.online:  # or the rest of a line begun in the lobby would be taken for orders
        the(Menu).pages.append(OPEN_CHAT.value)
    return [
        *(RequestSystem(visit), SequelSystem(visit, session), Bulletin(visit, free_strip, crowded), StatePanel(visit)),
        *(RoomMenu(visit, session, seat), ChatPage(visit, free_strip), PeoplePage(visit), LeavePage(visit)),
    ]


def _onward(visit: Visit, session: BaseSession) -> tuple[str, Action | None]:
    """From a match that is over. The words are untranslated."""
    guest, roster = visit.guest, visit.guest.roster
    if guest.status is Status.OUT or not roster:
        return N_("Room closed"), None
    if not session.online:
        return N_("To the room"), Action("abandon", visit.come_back)
    may_reopen = guest.is_host and roster.stage is Stage.OVER and not roster.fixed
    return N_("To the lobby"), Action("reopen", Reopen()) if may_reopen else None


class SequelSystem(esper.Processor):
    """Keeps the result page's buttons in step with the room."""

    def __init__(self, visit: Visit, session: BaseSession) -> None:
        self._visit, self._session = visit, session

    def process(self) -> None:
        guest = self._visit.guest
        if Action("room replay") in the(Input).actions and guest.record:
            self._visit.app.go(partial(self._watch, guest.record))
        if self._session.standing.outcome:
            words, onward = _onward(self._visit, self._session)
            waits = not (onward or guest.is_host or guest.status is Status.OUT)
            tip = _("The host can take everyone back, for another match.") * waits
            swap(Sequel(Action("room replay") if guest.record else None, words, onward, tip))

    def _watch(self, record: Path) -> None:
        self._visit.app.open_match(open_record(record, watch=True))
        self._visit.step_aside()


class RoomMenu(PausePage):
    def __init__(self, visit: Visit, session: BaseSession, seat: int) -> None:
        super().__init__(session, seat)
        self._visit = visit

    def title(self) -> str:
        return _("Menu") if self._session.standing.outcome else _("The match goes on")

    def rows(self) -> Rows:
        _files, settings, guide, ending, _out = super().rows()
        if over := self._session.standing.outcome:
            words, onward = _onward(self._visit, self._session)
            ending = [*ending, (_(words), onward)]
        mode, people = self._session.mode, self._session.people
        endless = not over and (mode.pace or not people or online_kit(mode).is_out(self._session.standing))
        leave = Action("page", "leave") if self._visit.may_return else Action("title")
        return [
            [(_("People"), Action("page", "people")), (with_key(_("Chat"), OPEN_CHAT), OPEN_CHAT)],
            settings,
            guide,
            *([] if endless else [ending]),
            [(_("Leave the room"), leave), (_("Quit"), Action("quit"))],
        ]

    def shows(self) -> object:
        return super().shows() and self.rows()


class ChatPage(Page):
    """It has the keyboard until a line is sent."""

    name = "chat"

    def __init__(self, visit: Visit, free_strip: Callable[[Sheet], Rect]) -> None:
        super().__init__()
        esper.component_for_entity(self.entity, Hotspots).typing = True
        self._chat, self._strip = Chat(visit), free_strip

    def shows(self) -> object:
        if not super().shows():
            return None
        shows = self._chat.follow()
        if SAY in the(Input).actions:
            the(Menu).pages.pop()
            return None
        return shows

    def paint(self, sheet: Sheet) -> None:
        x, y, width, height = rect = corner(self._strip(sheet), 190)
        sheet.modal = True
        sheet.spot(Rect(0, 0, sheet.width, sheet.height), BACK)
        sheet.panel(rect)
        self._chat.paint(sheet, Rect(x + 8, y + 8, width - 16, height - 16))


class PeoplePage(Page):
    name = "people"

    def __init__(self, visit: Visit) -> None:
        super().__init__()
        self._guest, self._pager = visit.guest, Pager()

    def shows(self) -> object:
        return super().shows() and (self._guest.roster, self._pager.turn())

    def paint(self, sheet: Sheet) -> None:
        x, y, page = (sheet.width - 460) // 2 + 20, (sheet.height - 440) // 2, sheet.blank()
        heading(page, 20, _("Who is who"), 420)
        button(page, Rect(20, 386, 420, 36), _("Back"), BACK, size=16)
        dialog(sheet, page, 460, 440)
        paint_people(sheet, Rect(x, y + 60, 420, 280), self._guest, self._pager)
        paint_reveal(sheet, Rect(x - 4, y + 350, 424, 26), self._guest)


class LeavePage(Page):
    name = "leave"

    def __init__(self, visit: Visit) -> None:
        super().__init__()
        self._visit = visit

    def paint(self, sheet: Sheet) -> None:
        if self._visit.hosting:
            words = _(
                "Your game is the server, so the match stops for everyone.\n"
                "For now: it waits until you press Rejoin on the title screen.\nFor good: the room closes."
            )
        else:
            words = _("For now: Rejoin on the title screen gets your seat back.\nFor good: you give the seat up.")
        ways = (_("Stay"), BACK), (_("Leave for now"), Action("title")), (_("Leave for good"), Action("give up"))
        card(sheet, _("Leave the match?"), words, ways)
