"""A mode's guide as a page. Its book is imported only when the page is opened."""

from pkgutil import resolve_name
from typing import Any

import esper

from components.input import Action, Input, Rect
from components.language import _
from components.scene import Menu, Tier
from game.modes import Mode
from game.screens.menus import Page
from game.ui.panel import Panel
from game.ui.sheet import Sheet
from game.ui.widgets import button
from systems.world import the
lazy from game.learn.reader import Reader

GUIDE = Action("page", "guide")


def guide_pages(mode: Mode) -> list[esper.Processor]:
    """For match set-up."""
    return [GuideButton(mode), GuidePage(mode)]


class GuidePage(Page):
    def __init__(self, mode: Mode, briefing: Any = None, name: str = GUIDE.value) -> None:
        """With a match's `briefing`, the book has that match's figures."""
        super().__init__()
        self.name, self._mode, self._briefing = name, mode, briefing
        self._reader: Reader | None = None

    def shows(self) -> object:
        if not super().shows():
            self._reader = None
            return None
        if not self._reader:
            chapters = resolve_name(self._mode.guide.chapters)(self._briefing)
            self._reader = Reader(self._mode.heading_of_guide(), chapters)
        return self._reader.follow(the(Input).actions)

    def paint(self, sheet: Sheet) -> None:
        assert self._reader
        self._reader.paint(sheet)


class GuideButton(Panel):
    """In the corner of match set-up."""

    tier = Tier.POPUP

    def __init__(self, mode: Mode) -> None:
        super().__init__()
        self._mode = mode

    def shows(self) -> object:
        return not the(Menu).pages or None

    def paint(self, sheet: Sheet) -> None:
        button(sheet, Rect(sheet.width - 184, 12, 172, 34), _(self._mode.guide.title), GUIDE, size=16)
