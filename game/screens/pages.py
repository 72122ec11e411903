"""The pause menu, confirmations and the list of controls."""

from collections.abc import Sequence

from components.input import Action, Rect
from components.language import _
from components.palette import DANGER, ICE, MUTED
from game.screens.menus import BACK, Page
from game.session import Session
from game.ui.sheet import CENTRE, RIGHT, Sheet
from game.ui.widgets import button, dialog, main_button


class PausePage(Page):
    name = "pause"

    def __init__(self, session: Session, seat: int) -> None:
        super().__init__()
        self._session, self._seat = session, seat

    def paint(self, sheet: Sheet) -> None:
        match, page = self._session.match, sheet.blank()
        page.text(150, 34, _("Paused"), 22, weight="Bold", align=CENTRE)
        main_button(page, Rect(24, 62, 252, 46), _("Resume"), BACK, size=18)
        at_stake = bool(self._session.people) and not match.outcome
        entries = [
            (_("Controls"), Action("page", "controls")),
            (_("Settings"), Action("page", "settings")),
            (_("Withdraw"), Action("page", "resign") if self._seat in match.to_move else None),
            (_("Title screen"), Action("page", "title") if at_stake else Action("title")),
            (_("Quit"), Action("page", "quit") if at_stake else Action("quit")),
        ]
        for index, (words, action) in enumerate(entries):
            button(page, Rect(24, 118 + 42 * index, 252, 36), words, action, size=16)
        dialog(sheet, page, 300, 136 + 42 * len(entries))


class ConfirmPage(Page):
    """Asks before an action that cannot be taken back. The page has that action's name."""

    def __init__(self, name: str, question: str, answer: str) -> None:
        super().__init__()
        self.name, self._question, self._answer = name, question, answer

    def paint(self, sheet: Sheet) -> None:
        page = sheet.blank()
        y = page.paragraph(24, 34, _(self._question), 312, 16, ICE)
        button(page, Rect(24, y + 8, 150, 36), _("Cancel"), BACK, size=16)
        button(page, Rect(186, y + 8, 150, 36), _(self._answer), Action(self.name), accent=DANGER, size=16)
        dialog(sheet, page, 360, y + 68)


class ControlsPage(Page):
    name = "controls"

    def __init__(self, controls: Sequence[tuple[str, str]]) -> None:
        super().__init__()
        self._controls = controls

    def paint(self, sheet: Sheet) -> None:
        page, y = sheet.blank(), 64
        page.text(24, 32, _("Controls"), 22, weight="Bold")
        for keys, deed in self._controls:
            page.text(196, y, _(keys), 14, ICE, "SemiBold", RIGHT, 180)
            page.text(210, y, _(deed), 14, MUTED, room=350)
            y += 20
        button(page, Rect(24, y + 2, 532, 34), _("Back"), BACK, size=16)
        dialog(sheet, page, 580, y + 54)
