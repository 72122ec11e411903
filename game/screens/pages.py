"""The pause menu, and questions."""

from collections.abc import Mapping, Sequence

from components.input import Action, Question, Rect
from components.language import _
from components.palette import DANGER, ICE
from game.replay import Replay
from game.scene import QUESTION
from game.screens.menus import BACK, Page
from game.session import BaseSession
from game.ui.sheet import CENTRE, Sheet, wrap_whole
from game.ui.widgets import button, dialog, main_button
from systems.world import the

Rows = Sequence[Sequence[tuple[str, Action | None]]]  # of buttons


class PausePage(Page):
    name = "pause"

    def __init__(self, session: BaseSession, seat: int) -> None:
        super().__init__()
        self._session, self._seat = session, seat

    def title(self) -> str:
        return _("Paused")

    def rows(self) -> Rows:
        guide = self._session.mode.guide
        return [
            [(_("Save"), Action("page", "save") if self._session.live else None), (_("Load"), Action("page", "load"))],
            [(_("Controls"), Action("page", "controls")), (_("Settings"), Action("page", "settings"))],
            *([[(_(guide.title), Action("page", "guide"))]] if guide else ()),
            [self._ending()],
            [(_("Title screen"), Action("title")), (_("Quit"), Action("quit"))],
        ]

    def _ending(self) -> tuple[str, Action | None]:
        session, standing = self._session, self._session.standing
        if standing.outcome or not session.live:
            over = standing.outcome and (not isinstance(session, Replay) or session.at_end)
            return _("Result"), Action("page", "result") if over else None
        if session.mode.pace:  # people share the screen, so nobody resigns for the others
            return _("New match"), Action("lobby", session.mode.name)
        may_resign = session.online or session.mover_at(self._seat) in standing.to_move  # online, it waits its turn
        return _("Resign"), Action("page", "resign") if may_resign else None

    def paint(self, sheet: Sheet) -> None:
        page, rows = sheet.blank(), self.rows()
        page.text(150, 34, self.title(), 22, weight="Bold", align=CENTRE)
        main_button(page, Rect(24, 62, 252, 46), _("Resume"), BACK, size=18)
        button_rows(page, 24, 118, 252, rows)
        dialog(sheet, page, 300, 136 + 42 * len(rows))


def button_rows(
    sheet: Sheet,
    x: float,
    y: float,
    width: int,
    rows: Rows,
    accents: Mapping[str, str] = {},
    tips: Mapping[str, str] = {},
) -> None:
    """`accents` are colours. They and `tips` go by the name of a button's action."""
    for line, row in enumerate(rows):
        each = (width + 6) // len(row)
        for index, (words, action) in enumerate(row):
            rect, name = Rect(x + each * index, y + 42 * line, each - 6, 36), action.name if action else ""
            button(sheet, rect, words, action, tips.get(name, ""), accent=accents.get(name, ""), size=16)


def _paint_question(sheet: Sheet, question: Question) -> None:
    """Cancel comes first, so that Enter means no."""
    page, y = sheet.blank(), 34
    width = 360 if len(question.words) < 90 else 560
    for line in wrap_whole(question.words, width - 48, 16)[:18]:
        page.text(24, y, line, 16, ICE)
        y += 20
    if question.action:
        half = (width - 60) // 2
        button(page, Rect(24, y + 8, half, 36), _("Cancel"), BACK, size=16)
        button(page, Rect(36 + half, y + 8, half, 36), question.answer, question.action, accent=DANGER, size=16)
    else:
        button(page, Rect(24, y + 8, width - 48, 36), _("OK"), BACK, size=16)
    dialog(sheet, page, width, y + 68)


class QuestionPage(Page):
    """Shows what `game.scene.ask` was given."""

    name = QUESTION

    def shows(self) -> object:
        return super().shows() and the(Question)

    def paint(self, sheet: Sheet) -> None:
        _paint_question(sheet, the(Question))


class ConfirmPage(Page):
    """Asks before an action that cannot be taken back. The page has that action's name."""

    def __init__(self, name: str, question: str, answer: str) -> None:
        super().__init__()
        self.name, self._question, self._answer = name, question, answer

    def paint(self, sheet: Sheet) -> None:
        _paint_question(sheet, Question(_(self._question), _(self._answer), Action(self.name)))
