"""What a match gains when the editor started it: the way back, in place of saving and loading."""

from typing import TYPE_CHECKING

import esper

from components.input import Action, Bindings, Input, Rect
from components.language import N_, _
from components.palette import GOOD
from game.editor.controls import PLAYTEST_KEY
from game.screens.pages import PausePage, Rows
from game.screens.result import Sequel
from game.session import BaseSession
from game.ui import icons
from game.ui.panel import Panel
from game.ui.sheet import Sheet, measure
from game.ui.widgets import button
from systems.world import swap, the

if TYPE_CHECKING:
    from game.editor.desk import Desk

RETURN = Action("back to the editor")


class PlaytestPause(PausePage):
    def title(self) -> str:
        return _("Playtest")

    def rows(self) -> Rows:
        return [
            [(_("Back to the editor (F2)"), RETURN)],
            [(_("Start again"), Action("again"))],
            [(_("Controls"), Action("page", "controls")), (_("Settings"), Action("page", "settings"))],
            [(_("Quit"), Action("quit"))],
        ]


class ReturnButton(Panel):
    def paint(self, sheet: Sheet) -> None:
        words = _("Editor (F2)")
        width = round(measure(words)) + 46
        rect = Rect((sheet.width - width) // 2, 58, width, 26)
        button(sheet, rect, words, RETURN, _("End the playtest, and go on editing."), icons.UNDO, GOOD)


class ReturnSystem(esper.Processor):
    def __init__(self, desk: Desk) -> None:
        self._desk, self._down = desk, PLAYTEST_KEY in the(Input).held
        the(Bindings).keys = the(Bindings).keys | {PLAYTEST_KEY: RETURN}

    def process(self) -> None:
        """The key works over a menu or the result too, where bindings do not."""
        state = the(Input)
        was, self._down = self._down, PLAYTEST_KEY in state.held
        if RETURN in state.actions or (self._down and not was):
            self._desk.app.go(self._desk.show)


def playtest_systems(
    desk: Desk, session: BaseSession, seat: int, systems: list[esper.Processor]
) -> list[esper.Processor]:
    swap(Sequel(None, N_("Editor"), RETURN))
    own = (PlaytestPause(session, seat) if isinstance(it, PausePage) else it for it in systems)
    return [*own, ReturnButton(), ReturnSystem(desk)]
