"""A lesson's menus."""

import esper

from components.frontline.scene import Knowledge
from components.input import Action, Input, Rect
from components.language import _
from components.link import Link
from components.palette import GOLD, ICE
from components.scene import Menu
from components.settings import Settings
from game.frontline.tutorial.lessons import LESSONS, Lesson, LessonSession, file_of
from game.frontline.tutorial.menu import AGAIN
from game.screens.menus import Page
from game.screens.pages import PausePage, Rows, button_rows
from game.ui.sheet import CENTRE, Sheet, wrap
from game.ui.widgets import dialog, main_button
from systems.world import the


class GraduationSystem(esper.Processor):
    """Once the lesson is over, notes that in the settings and opens the last page."""

    def __init__(self, lesson: Lesson) -> None:
        self._lesson, self._over = lesson, False

    def process(self) -> None:
        actions, done = the(Input).actions, the(Settings).lessons_done
        if the(Knowledge).view.outcome and the(Link).caught_up and not self._over:
            self._over = True
            the(Menu).pages.append(LessonEnd.name)
            actions += [Action("set lessons_done", (*done, self._lesson.key))] * (self._lesson.key not in done)


class LessonPause(PausePage):
    """A lesson is neither saved nor resigned."""

    def rows(self) -> Rows:
        return [
            [(_("Start the lesson again"), AGAIN)],
            [(_("Field manual"), Action("page", "guide"))],
            [(_("Controls"), Action("page", "controls")), (_("Settings"), Action("page", "settings"))],
            [(_("Title screen"), Action("title")), (_("Quit"), Action("quit"))],
        ]


class LessonEnd(Page):
    name = "result"

    def __init__(self, session: LessonSession) -> None:
        super().__init__()
        self._next = LESSONS[LESSONS.index(session.lesson) + 1 :]

    def paint(self, sheet: Sheet) -> None:
        page, width = sheet.blank(), 440
        page.headline(width / 2, 42, _("Lesson complete"), 32, GOLD, width - 32)
        rows = [[(_("Start the lesson again"), AGAIN), (_("Title screen"), Action("title"))]]
        if self._next:
            file = file_of(self._next[0])
            page.text(
                width / 2,
                82,
                _("Next: {title}").format(title=_(file.title)),
                18,
                weight="SemiBold",
                align=CENTRE,
                room=width - 48,
            )
            words, onward, action = (
                _(file.description),
                _("Next lesson"),
                Action("lesson", LESSONS.index(self._next[0])),
            )
        else:
            page.text(
                width / 2, 82, _("You are ready for the front."), 18, weight="SemiBold", align=CENTRE, room=width - 48
            )
            words = _(
                "In a skirmish, destroy the enemy headquarters or hold relays to win. The field manual has the rest."
            )
            onward, action = _("Campaign"), Action("campaign")
            rows.insert(0, [(_("Play a skirmish"), Action("lobby", "frontline"))])
        y = 116
        for line in wrap(words, width - 48, 15):
            page.text(width / 2, y - 4, line, 15, ICE, align=CENTRE, room=width - 48)
            y += 19
        main_button(page, Rect(24, y, width - 48, 46), onward, action, size=18)
        button_rows(page, 24, y + 56, width - 48, rows)
        dialog(sheet, page, width, y + 74 + 42 * len(rows))
