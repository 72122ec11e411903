"""The frame round the tabs. It is open as the page `settings`, or as `keys` on the tab of controls."""

from typing import Protocol

from msgspec.structs import astuple

from components.input import Action, Bindings, Input, Rect
from components.language import _
from components.palette import BLUE, HOVER, LINE, MUTED, TEXT
from components.scene import Menu, Viewport
from components.settings import Settings
from game.scene import Holder, ask
from game.screens.controls import REBIND
from game.screens.menus import BACK, Page
from game.ui.sheet import CENTRE, Sheet
from game.ui.widgets import button, dialog, stepped
from systems.world import the
lazy from game.screens.settings.keys import KeysTab
lazy from game.screens.settings.options import option_tabs

RESET, SURE = Action("reset settings"), Action("reset settings, sure")
HEAD, FOOT = 60, 64  # pixels


class Tab(Protocol):
    title: str  # untranslated

    def act(self, action: Action) -> None: ...

    def state(self) -> object:
        """What its picture depends on, besides the settings."""

    def paint(self, page: Sheet, rect: Rect) -> None: ...

    def is_changed(self) -> bool:
        """From the defaults."""

    def reset(self) -> None: ...


class SettingsPage(Page, Holder):
    name = "settings"

    def __init__(self) -> None:
        super().__init__()
        self._input, self._at = the(Input), 0
        self._keys: KeysTab | None = None
        self._tabs: list[Tab] = []  # made when first shown
        self._open = False

    def shows(self) -> object:
        pages, self._input.capturing = the(Menu).pages, False
        if not {self.name, REBIND.value} & {*pages[-1:]}:
            self._open = self._open and bool({self.name, REBIND.value} & {*pages})
            if self._keys:
                self._keys.slot = None
            return None
        if not self._keys:
            self._keys = KeysTab(the(Bindings).schemes)
            self._tabs = [*option_tabs(), self._keys]
        if not self._open and pages[-1] == REBIND.value:
            self._at = self._tabs.index(self._keys)
        for action in map(stepped, self._input.actions if self._open else ()):
            self._act(action, self._keys)
        self._open, self._input.capturing = True, self._keys.slot is not None
        return self._at, self._tabs[self._at].state(), astuple(the(Settings)), the(Viewport).most

    def _act(self, action: Action, keys: KeysTab) -> None:
        tab = self._tabs[self._at]
        tab.act(action)
        if action.name == "tab":
            self._at = action.value
        elif action == RESET:
            words = _("Set everything under “{name}” back to its default?")
            ask(words.format(name=_(keys.scheme.title if tab is keys else tab.title)), _("Reset"), SURE)
        elif action == SURE:
            tab.reset()

    def close(self) -> None:
        """A scene may end while a key is awaited, and the next must not go on waiting."""
        self._input.capturing = False

    def paint(self, sheet: Sheet) -> None:
        page, tab = sheet.blank(), self._tabs[self._at]
        width, height = min(sheet.width - 16, 780), min(sheet.height - 16, 520)
        page.text(24, 32, _("Settings"), 22, weight="Bold", room=width // 4 - 16)
        page.box(Rect(1, HEAD - 2, width - 2, 1), LINE)
        each = (width * 3 // 4 - 40) // len(self._tabs)
        for index, other in enumerate(self._tabs):
            rect, action = Rect(width // 4 + 16 + index * each, 12, each - 4, HEAD - 16), Action("tab", index)
            if action == page.lit:
                page.box(rect, HOVER, radius=5)
            if other is tab:
                page.box(Rect(rect.x, HEAD - 4, rect.width, 3), BLUE)
            colour = TEXT if other is tab else MUTED
            page.text(rect.x + rect.width / 2, 33, _(other.title), 16, colour, "SemiBold", CENTRE, rect.width - 8)
            page.spot(rect, action)
        tab.paint(page, Rect(24, HEAD + 6, width - 48, height - HEAD - FOOT - 6))
        page.box(Rect(1, height - FOOT, width - 2, 1), LINE)
        y = height - FOOT + 14
        button(page, Rect(24, y, 220, 36), _("Reset to defaults"), RESET if tab.is_changed() else None, size=16)
        button(page, Rect(width - 204, y, 180, 36), _("Back"), BACK, accent=BLUE, size=16)
        dialog(sheet, page, width, height)
