from collections.abc import Callable

from components.input import Action, Input, Rect
from components.language import _
from components.link import Log
from components.palette import INK, MUTED, TEXT
from components.scene import Clock, Overlays
from game.ui.panel import Panel
from game.ui.sheet import Sheet, measure, wrap
from systems.scene.logbook import reword_log
from systems.world import the

TOGGLE_LOG = Action("log")
FRESH = 9  # seconds for which the closed log shows its latest lines


type Row = tuple[str, int | None, bool]  # the words, their side, and whether a line of the log begins with them


def _from_a_beginning(rows: list[Row], count: int) -> list[Row]:
    """The latest lines that fit whole, or else how the last one begins."""
    starts = [index for index, row in enumerate(rows) if row[2]]
    first = next((index for index in starts if index >= len(rows) - count), max(starts, default=0))
    shown = rows[first : first + count]
    if first + count < len(rows):
        shown[-1] = shown[-1][0].rsplit(" ", 1)[0] + "…", *shown[-1][1:]
    return shown


class LogPanel(Panel):
    """Closed, it shows the last few lines for a while. Open, it scrolls."""

    def __init__(
        self, area: Callable[[Sheet], Rect], latest: Callable[[Sheet], int], docked: Callable[[], bool] = bool
    ) -> None:
        """It takes `area` when open, and closed shows `latest` lines. It opens when the window has it `docked`."""
        super().__init__()
        self._area, self._latest = area, latest
        self._open, self._back, self._written, self._since = False, 0, 0, 0.0
        self._docked, self._was_docked = docked, False

    def shows(self) -> object:
        reword_log()
        log, now, state = the(Log), the(Clock).now, the(Input)
        if self._docked() != self._was_docked:
            self._open = self._was_docked = self._docked()
        if log.written != self._written:
            self._written, self._since, self._back = log.written, now, 0
        for action in state.actions:
            if action == TOGGLE_LOG:
                self._open, self._back = not self._open, 0
            elif action.name == "scroll" and state.over and state.over.action == TOGGLE_LOG:
                self._back = min(max(self._back + round(action.value), 0), max(0, len(log.lines) - 4))
        return None if "panel" in the(Overlays).on else (log.written, self._open, self._back, now - self._since < FRESH)

    def paint(self, sheet: Sheet) -> None:
        (x, top, width, height), lines = self._area(sheet), list(the(Log).lines)
        room = width - 28
        fresh = the(Clock).now - self._since < FRESH
        count = int(height - 30) // 18 if self._open else self._latest(sheet) * fresh
        latest = lines[: len(lines) - self._back][-count:] if count else []
        rows = [(row, seat, not n) for words, seat in latest for n, row in enumerate(wrap(words, room, 13))]
        rows = rows[-count:] if self._open else _from_a_beginning(rows, count)
        head = Rect(x, top, round(sheet.blank().caption(0, 0, _("Log"))) + 26, 22)
        if self._open:
            head = Rect(x, top, room + 28, 30 + 18 * count)
            sheet.panel(head)
        else:
            sheet.box(head, INK + "D8", radius=4)
        sheet.caption(x + 13, top + 11 + 2 * self._open, _("Log"), TEXT if sheet.lit else MUTED)
        sheet.spot(head, TOGGLE_LOG, "" if self._open else _("Open the log"))
        for index, (words, seat, begins) in enumerate(rows):
            y = top + 25 + 18 * index
            if not self._open:
                sheet.box(Rect(x, y, round(measure(words, 13)) + 22, 18), INK + "C8")
            if seat is None:
                sheet.box(Rect(x + 6, y + 3, 2, 12), MUTED)
            elif begins:
                sheet.side(seat, x + 7, y + 9, 0.65)
            sheet.text(x + 14, y + 9, words, 13, MUTED if seat is None else TEXT, room=room)
