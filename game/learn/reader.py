"""The page that shows a book: chapters down the left, and one chapter's entries beside them."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

from components.input import Action, Rect
from components.language import _
from components.palette import GOLD, ICE, LINE, TEXT, WELL
from game.learn.book import Chapter, Entry
from game.screens.menus import BACK
from game.ui.sheet import RIGHT, Sheet, wrap_whole
from game.ui.widgets import button, choice, dialog, scrollbar, scrolled

LARGEST = 900, 660  # pixels
HEAD, FOOT, TABS, BAR = 56, 14, 132, 28


class Reader:
    def __init__(self, title: str, chapters: Sequence[Chapter]) -> None:
        self._title, self._chapters = title, chapters
        self._open, self._top, self._extent = 0, 0.0, (1, 1)

    def follow(self, actions: Sequence[Action]) -> object:
        """Turn and scroll. Returns the place reached."""
        for action in actions:
            if action.name == "chapter":
                self._open, self._top = action.value, 0
            self._top = scrolled(self._top, action, *self._extent)
        return self._open, int(self._top)

    def paint(self, sheet: Sheet) -> None:
        page, chapters = sheet.blank(), self._chapters
        width, height = min(LARGEST[0], sheet.width - 16), min(LARGEST[1], sheet.height - 16)
        tabs = TABS + (width - 624) // 8
        page.text(16, 30, self._title, 22, weight="Bold", room=width - 32)
        button(page, Rect(16, height - FOOT - 36, tabs, 36), _("Back"), BACK, size=16)
        for index, chapter in enumerate(chapters):
            choice(page, Rect(16, HEAD + 38 * index, tabs, 33), "chapter", [(index, chapter.title)], self._open)
        self._paint_entries(page, Rect(tabs + 30, HEAD, width - tabs - 42, height - HEAD - FOOT), chapters[self._open])
        dialog(sheet, page, width, height)

    def _paint_entries(self, page: Sheet, area: Rect, chapter: Chapter) -> None:
        """Whole entries only, since a sheet cannot cut a picture short."""
        room = area._replace(x=0, y=0, width=area.width - BAR - 6)
        sheets = [page.blank() for _entry in chapter.entries]
        heights = [_paint_entry(own, room, entry, chapter) for own, entry in zip(sheets, chapter.entries, strict=True)]
        fitting = [max(1, bisect_right(list(accumulate(heights[top:])), area.height)) for top in range(len(heights))]
        last = next(top for top, count in enumerate(fitting) if top + count == len(heights))
        top, step, y = min(int(self._top), last), min(fitting[: last + 1]), area.y
        self._extent = step, last + step
        for index in range(top, top + fitting[top]):
            page.paste(sheets[index], area.x, y)
            y += heights[index]
        if last:
            scrollbar(page, area._replace(x=area.x + area.width - BAR, width=BAR), top, *self._extent)


def _paint_entry(sheet: Sheet, room: Rect, entry: Entry, chapter: Chapter) -> float:
    """Returns its height."""
    (across, down), size = chapter.frame if entry.drawing else (-12, 0), 14 if room.width < 500 else 15
    x, width = across + 12, room.width - across - 12
    sheet.box(Rect(0, 0, room.width, 1), LINE)
    if entry.drawing:
        sheet.box(frame := Rect(0, 8, across, down), WELL, radius=5)
        entry.drawing(sheet, frame)
    y = 19 if entry.words else max(14, 8 + down // 2)
    span = width - 8 - sheet.text(room.width, y, entry.figure, 15, GOLD, "SemiBold", RIGHT, width / 2)
    if not entry.words:
        sheet.text(x, y, entry.title, size, TEXT, room=span)
        return max(27, down + 16)
    sheet.text(x, y, entry.title, 17, TEXT, "SemiBold", room=span)
    lines = wrap_whole(entry.words, width, size)[: int(room.height - 40) // (size + 4)]
    for row, line in enumerate(lines):
        sheet.text(x, 41 + row * (size + 4), line, size, ICE, room=width)
    return max(down + 16, 40 + len(lines) * (size + 4))
