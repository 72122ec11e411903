"""A mode's guide as a page. Its book is imported only when the page is opened."""

from pkgutil import resolve_name
from typing import Any

import esper

from components.input import Action, Input, Rect
from components.language import _
from components.scene import Menu, Tier
from game.modes import Guide, Mode
from game.screens.menus import Page
from game.ui.panel import Panel
from game.ui.sheet import Sheet
from game.ui.widgets import button
from systems.world import the
lazy from game.learn.reader import Reader

GUIDE = Action("page", "guide")


def guide_pages(mode: Mode) -> list[esper.Processor]:
    """For match set-up."""
    return [GuideButton(mode.guide), GuidePage(mode, mode.guide)] if mode.guide else []


def heading_of(mode: Mode, guide: Guide) -> str:
    return _("{mode}: {guide}").format(mode=_(mode.title), guide=_(guide.title))


class GuidePage(Page):
    def __init__(self, mode: Mode, guide: Guide, briefing: Any = None, name: str = GUIDE.value) -> None:
        """With a match's `briefing`, the book has that match's figures."""
        super().__init__()
        self.name, self._mode, self._guide, self._briefing = name, mode, guide, briefing
        self._reader: Reader | None = None

    def shows(self) -> object:
        if not super().shows():
            self._reader = None
            return None
        if not self._reader:
            chapters = resolve_name(self._guide.chapters)(self._briefing)
            self._reader = Reader(heading_of(self._mode, self._guide), chapters)
        return self._reader.follow(the(Input).actions)

    def paint(self, sheet: Sheet) -> None:
        assert self._reader
        self._reader.paint(sheet)


class GuideButton(Panel):
    """In the corner of match set-up."""

    tier = Tier.POPUP

    def __init__(self, guide: Guide) -> None:
        super().__init__()
        self._guide = guide

    def shows(self) -> object:
        return not the(Menu).pages or None

    def paint(self, sheet: Sheet) -> None:
        button(sheet, Rect(sheet.width - 184, 12, 172, 34), _(self._guide.title), GUIDE, size=16)
