from abc import ABC, abstractmethod
from typing import NamedTuple

import esper

from components.input import Action, Rect
from components.language import N_, _
from components.link import Link, Notice
from components.match import SIDE_NAMES, View
from components.palette import DANGER, GOLD, MUTED, SEATS, TEXT
from components.scene import Menu
from game.screens.menus import BACK, Page
from game.session import BaseSession
from game.ui.sheet import CENTRE, Sheet
from game.ui.widgets import button, dialog, main_button
from systems.world import the

WIDTH, HEIGHT = 600, 446  # pixels


class Sequel(NamedTuple):
    """What the result page offers. It is a component, which network play and the campaign change."""

    replay: Action | None = Action("replay")
    words: str = N_("Play again")
    onward: Action | None = Action("again")
    tip: str = ""
    leave_words: str = N_("Title screen")
    leave: Action = Action("title")


class ResultPage(Page, ABC):
    """Opens by itself once the last move has been shown."""

    name = "result"
    height = HEIGHT  # all but 168 pixels of it are for `paint_figures`

    def __init__(self, session: BaseSession) -> None:
        super().__init__()
        self.session = session
        esper.add_component(self.entity, Sequel())
        self._alone, self._opened = len(session.people) == 1, not session.live  # a replay opens it only if asked

    @abstractmethod
    def view(self) -> View:
        """The scene's latest."""

    def paint_figures(self, page: Sheet, rect: Rect) -> None:
        """What the mode has to say of the match."""

    def shows(self) -> object:
        if self.view().outcome and the(Link).caught_up and not self._opened:
            self._opened, the(Notice).until = True, 0  # a notice would cover the verdict
            the(Menu).pages.append(self.name)
        return super().shows() and the(Sequel)

    def paint(self, sheet: Sheet) -> None:
        page, view = sheet.blank(), self.view()
        outcome = view.outcome
        assert outcome
        if not outcome.winners:
            verdict, colour = _("Draw"), TEXT
        elif self._alone:
            verdict, colour = (_("Victory"), GOLD) if view.seat in outcome.winners else (_("Defeat"), DANGER)
        else:
            sides = " + ".join(_(SIDE_NAMES[seat]) for seat in outcome.winners)
            verdict, colour = _("Victory for {side}").format(side=sides), SEATS[outcome.winners[0]]
        page.headline(WIDTH / 2, 40, verdict, 36, colour, WIDTH - 32)
        words = _("Round {round}. {reason}").format(round=view.round, reason=_(outcome.reason))
        words = words if view.round else _(outcome.reason)
        page.text(WIDTH / 2, 73, words, 15, MUTED, align=CENTRE, room=WIDTH - 32)
        self.paint_figures(page, Rect(20, 92, WIDTH - 40, self.height - 168))
        sequel, y = the(Sequel), self.height - 64
        others = (_("Look around"), BACK), (_("Watch again"), sequel.replay), (_(sequel.leave_words), sequel.leave)
        for index, (words, action) in enumerate(others):
            button(page, Rect(20 + 128 * index, y, 120, 44), words, action, size=16)
        # Last, since Enter takes a page's first button, and a player who was ending turns may press it once too often.
        main_button(page, Rect(404, y, 176, 44), _(sequel.words), sequel.onward, sequel.tip, size=18)
        dialog(sheet, page, WIDTH, self.height)
