"""The title screen's Learn page, and its offer of the tutorial."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import esper

from components.input import Action, Input, Rect
from components.language import _
from components.palette import GOLD, GOOD, ICE, MUTED, TEXT
from components.scene import Menu, Tier
from components.settings import Settings
from game.learn.guides import GuidePage, heading_of
from game.modes import all_modes
from game.screens.menus import BACK, Page
from game.screens.pages import button_rows
from game.screens.title import side_width
from game.ui import icons
from game.ui.panel import Panel
from game.ui.sheet import CENTRE, Sheet
from game.ui.widgets import button, dialog, main_button
from systems.world import the

TUTORIAL, DECLINE = Action("tutorial"), Action("decline")


class Course(NamedTuple):
    """A lesson, as it is listed."""

    title: str
    description: str
    done: bool
    action: Action


def learn_pages(heading: str, courses: Callable[[], Sequence[Course]], controls: str) -> list[esper.Processor]:
    """`heading` stands over the lessons, and `controls` on the button for that page. Both are untranslated."""
    guides = (GuidePage(mode, mode.guide, name=f"guide {mode.name}") for mode in all_modes() if mode.guide)
    return [LearnPage(heading, courses, controls), *guides]


class LearnPage(Page):
    name = "learn"

    def __init__(self, heading: str, courses: Callable[[], Sequence[Course]], controls: str) -> None:
        super().__init__()
        self._heading, self._courses, self._controls = heading, courses, controls

    def paint(self, sheet: Sheet) -> None:
        page, width, y = sheet.blank(), 600, 78
        room = width - 48
        page.text(24, 32, _("Learn"), 22, weight="Bold")
        page.caption(24, 64, _(self._heading))
        for number, course in enumerate(self._courses(), 1):
            button(page, Rect(24, y, room, 54), "", course.action)
            if course.done:
                page.image(icons.TICK, 48, y + 27, GOOD, 2)
            else:
                page.text(48, y + 27, str(number), 24, GOLD, "Bold", CENTRE)
            page.text(74, y + 17, course.title, 17, TEXT, "SemiBold", room=room - 60)
            page.text(74, y + 38, course.description, 13, MUTED, room=room - 60)
            y += 60
        page.caption(24, y + 14, _("Guides"))
        guides = [(heading_of(it, it.guide), Action("page", f"guide {it.name}")) for it in all_modes() if it.guide]
        controls = _(self._controls), Action("page", "controls")
        button_rows(page, 24, y + 28, room, [[guides[0], controls], guides[1:]])
        button(page, Rect(24, y + 122, room, 36), _("Back"), BACK, size=16)
        dialog(sheet, page, width, y + 178)


class Offer(Panel):
    """Beside the title's menu, the first time that it is seen. Its place in the schedule is before the menu system."""

    tier = Tier.POPUP

    def __init__(self, wanted: bool) -> None:
        super().__init__()
        self._open = self._new = wanted and not the(Settings).tutorial_offered

    def shows(self) -> object:
        state = the(Input)
        self._open &= DECLINE not in state.actions
        if self._new:
            self._new, state.focus = False, TUTORIAL
            state.actions.append(Action("set tutorial_offered", True))
        return (self._open and not the(Menu).pages) or None

    def paint(self, sheet: Sheet) -> None:
        page, free = sheet.blank(), sheet.width - side_width(sheet.width)
        width = min(380, free - 32)
        page.text(20, 30, _("New here?"), 22, GOLD, "Bold", room=width - 40)
        words = _("Three short lessons show you each step, and lead to your first win.")
        y = round(page.paragraph(20, 60, words, width - 40, 15, ICE))
        main_button(page, Rect(20, y + 2, width - 40, 46), _("Start the tutorial"), TUTORIAL, size=18)
        button(
            page, Rect(20, y + 56, width - 40, 32), _("Not now"), DECLINE, _("The lessons are under Learn."), size=15
        )
        rect = Rect(
            sheet.width - (free + width) // 2, sheet.height - y - 106 - min(48, sheet.height // 30), width, y + 106
        )
        sheet.panel(rect, GOLD)
        sheet.paste(page, rect.x, rect.y)
