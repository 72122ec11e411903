"""Several people at one screen."""

from collections.abc import Sequence
from functools import partial

from components.input import Action, Input, Rect
from components.language import _
from components.link import Link
from components.palette import INK, MUTED, SEATS
from components.scene import Clock, Menu, Tier
from game.app import App
from game.session import BaseSession
from game.ui.panel import Panel
from game.ui.sheet import CENTRE, Sheet
from game.ui.widgets import dialog, main_button
from systems.world import the

READY = Action("ready")
GUARD = 0.9  # seconds before it can be dismissed, so that a second click or Enter does not show the next side's secrets


class HandOver(Panel):
    """Hides everything until the next person is at the screen, then switches to that seat's own scene."""

    tier = Tier.TOOLTIP + 1

    def __init__(self, app: App, session: BaseSession, seat: int, names: Sequence[str]) -> None:
        super().__init__()
        self._app, self._session, self._seat, self._names = app, session, seat, names
        self._due: int | None = None
        self._shown = 0.0  # seconds

    def shows(self) -> object:
        movers = [seat for seat in self._session.standing.to_move if seat in self._session.links]
        self._due = movers[0] if movers and self._seat not in movers and the(Link).caught_up else None
        if self._session.veiled:
            self._due = self._seat
        self._shown = 0 if self._due is None else self._shown + the(Clock).step
        if self._due is not None:
            the(Clock).paused = True
            the(Menu).pages.clear()
            if READY in the(Input).actions:
                self._session.veiled, self._shown = False, 0
                self._app.go(partial(self._app.hand_over, self._due))
        return None if self._due is None else (self._due, self._shown > GUARD)

    def paint(self, sheet: Sheet) -> None:
        assert self._due is not None
        moving = self._session.live and self._due in self._session.standing.to_move
        words = (_("{side} to move") if moving else _("For {side}'s eyes")).format(side=_(self._names[self._due]))
        page = sheet.blank()
        page.text(190, 46, words, 32, SEATS[self._due], "Bold", CENTRE)
        page.text(190, 84, _("Pass the screen on. Everyone else, look away."), 15, MUTED, align=CENTRE, room=350)
        main_button(page, Rect(66, 116, 248, 52), _("Ready"), READY if self._shown > GUARD else None)
        dialog(sheet, page, 380, 196, veil=INK)
