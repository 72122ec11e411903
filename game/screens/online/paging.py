"""A list of rows that may be longer than its place."""

from collections.abc import Iterator, Sequence

from components.input import Action, Input, Rect
from components.language import _
from components.palette import MUTED
from game.ui import icons
from game.ui.sheet import RIGHT, Sheet
from game.ui.widgets import button
from systems.scene.input import contains
from systems.world import the

HEAD = 26  # pixels


class Pager:
    def __init__(self) -> None:
        self._page, self._pages, self._rect = 0.0, 1, Rect(0, 0, 0, 0)  # touchpads scroll in fractions

    def turn(self) -> int:
        """Follow this frame's actions. Returns the page."""
        state = the(Input)
        for action in state.actions:
            if action.name == "rows":
                self._page = (int(self._page) + action.value) % self._pages
            elif action.name == "scroll" and contains(self._rect, state.x, state.y):
                self._page = max(0, min(self._page - max(-1, min(action.value, 1)), self._pages - 1))
        return int(self._page)

    def place[Row](
        self, sheet: Sheet, rect: Rect, title: str, rows: Sequence[Row], pitch: int
    ) -> Iterator[tuple[Rect, Row]]:
        """Paint the heading, and give each row of the page its place."""
        fit = max(1, int(rect.height - HEAD + 4) // pitch)
        self._rect, self._pages = rect, max(1, -(-len(rows) // fit))
        page, right = min(int(self._page), self._pages - 1), rect.x + rect.width
        sheet.caption(rect.x, rect.y + 11, title)
        if self._pages > 1:
            words = _("{page} of {pages}").format(page=page + 1, pages=self._pages)
            sheet.text(right - 72, rect.y + 11, words, 13, MUTED, align=RIGHT)
            button(sheet, Rect(right - 64, rect.y, 30, 22), "", Action("rows", -1), icon=icons.EARLIER)
            button(sheet, Rect(right - 30, rect.y, 30, 22), "", Action("rows", 1), icon=icons.LATER)
        for index, row in enumerate(rows[page * fit : (page + 1) * fit]):
            yield Rect(rect.x, rect.y + HEAD + index * pitch, rect.width, pitch - 4), row
