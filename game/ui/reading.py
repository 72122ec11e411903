"""Text that scrolls when it is too long for its place."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from components.input import Action, Rect
from components.language import _
from components.palette import ICE
from game.ui.sheet import Sheet, wrap
from game.ui.widgets import scrollbar, scrolled

BAR, LEADING = 28, 5  # pixels: the scrollbar's width, and from one line to the next beyond the type's size


class Line(NamedTuple):
    words: str
    colour: str = ICE
    indent: int = 0


def prose(paragraphs: Iterable[str], width: float, size: int, colour: str = ICE) -> list[Line]:
    """Translated, and wrapped to leave room for the scrollbar."""
    lines = (line for each in paragraphs if each for line in ("", *wrap(_(each), width - BAR - 4, size)))
    return [Line(line, colour) for line in lines][1:]


class Reading:
    """How far the reader has scrolled."""

    def __init__(self) -> None:
        self._top, self._extent = 0.0, (1, 1)

    def follow(self, actions: Iterable[Action]) -> int:
        """Call it every frame. Returns the first line in view."""
        for action in actions:
            self._top = scrolled(self._top, action, *self._extent)
        return int(self._top)

    def paint(self, sheet: Sheet, rect: Rect, lines: Sequence[Line], size: int) -> dict[int, float]:
        """Returns the y of each line in view, by its index."""
        pitch = size + LEADING
        rows = min(len(lines), int(rect.height) // pitch)
        self._extent, self._top = (rows, len(lines)), min(self._top, len(lines) - rows)
        top = int(self._top)
        places = {top + row: rect.y + pitch * row + pitch // 2 for row in range(rows)}
        for index, y in places.items():
            words, colour, indent = lines[index]
            sheet.text(rect.x + indent, y, words, size, colour, room=rect.width - BAR - 4 - indent)
        if rows < len(lines):
            scrollbar(sheet, rect._replace(x=rect.x + rect.width - BAR, width=BAR), top, rows, len(lines))
        return places
