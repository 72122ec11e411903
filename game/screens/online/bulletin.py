"""What a match shows of the room unasked: new lines of chat, and whatever is holding things up."""

from collections.abc import Callable, Iterator
from time import monotonic

from components.input import Rect
from components.language import _
from components.palette import DANGER, GOLD, INK, LINE, MUTED, TEXT
from components.scene import Menu, Tier
from game.controls import OPEN_CHAT
from game.net.guest import Status
from game.net.protocol import Said
from game.screens import result
from game.screens.online.chat import PITCH, SIZE, lines_of, paint_line
from game.screens.online.people import Deed, deeds_width, door_deeds, paint_deeds, stand_in_deeds
from game.ui.panel import Panel
from game.ui.sheet import Sheet, measure, wrap_whole
from game.ui.widgets import button
from game.visit import Visit
from systems.world import the

FRESH = 8  # seconds for which a line shows
WIDEST, NARROWEST, LONGEST_NAME = 420, 100, 150  # pixels
MOST_LINES, MOST_ALERTS = 4, 3

Alert = tuple[str, str, tuple[Deed, ...]]  # words, their colour, and what can be done


def corner(strip: Rect, height: float) -> Rect:
    """Above the left end of the mode's free strip."""
    return Rect(strip.x, strip.y - 6 - height, min(WIDEST, strip.width), height)


def _short(name: str) -> str:
    first, *rest = wrap_whole(name, LONGEST_NAME, 15) or [""]
    return first + "…" * bool(rest)


class Bulletin(Panel):
    """Clicks go through all of it but its buttons."""

    tier = Tier.MENU + 1

    def __init__(self, visit: Visit, free_strip: Callable[[Sheet], Rect], crowded: bool) -> None:
        super().__init__()
        self._visit, self._strip, self._crowded = visit, free_strip, crowded

    def _alerts(self) -> Iterator[Alert]:
        visit, guest = self._visit, self._visit.guest
        if guest.status is Status.OUT:
            if not guest.following or guest.following.view.outcome:  # or else a card says so
                yield _(guest.reason), MUTED, ()
        elif visit.is_cut_off:
            yield _("Cut off. Trying again, and your seat is kept."), DANGER, ()
        elif guest.roster and guest.following:
            for person in guest.roster.knocking:
                yield _("{name} is knocking").format(name=_short(person.name)), GOLD, door_deeds(person)
            for person in guest.roster.people:
                if not (person.present or person.stand_in) and person.seat in guest.following.view.to_move:
                    words = _("{name} has left") if person.left else _("{name} is away")
                    yield words.format(name=_short(person.name)), GOLD, stand_in_deeds(guest, person)

    def _fresh(self) -> int:
        return sum(monotonic() - when < FRESH for when in self._visit.times)

    def shows(self) -> object:
        """Of the pages, only the result lets it show, since that is when people talk."""
        top = the(Menu).pages[-1:]
        return (
            (top, self._visit.told, self._fresh(), [*self._alerts()]) if top in ([], [result.ResultPage.name]) else None
        )

    def paint(self, sheet: Sheet) -> None:
        strip, log, alerts = self._strip(sheet), list(self._visit.log), list(self._alerts())
        fresh = log[len(log) - self._fresh() :]
        if the(Menu).pages:
            left, top = (sheet.width - result.WIDTH) // 2, (sheet.height - result.HEIGHT) // 2
            button(sheet, Rect(left + result.WIDTH - 56, top + 10, 46, 26), _("Chat"), OPEN_CHAT)
            below = min(top + result.HEIGHT + 6, sheet.height - 32)
            _paint_row(sheet, Rect(left + 20, below, result.WIDTH - 40, 30), alerts, fresh)
        elif self._crowded:
            _paint_row(sheet, strip, alerts, fresh)
        else:
            _paint_stack(sheet, corner(strip, 0), alerts, fresh)


def _paint_alert(sheet: Sheet, room: Rect, alert: Alert) -> float:
    """Returns the width that it took."""
    words, colour, deeds = alert
    row = room._replace(width=min(room.width, round(measure(words, 15)) + 26 + deeds_width(deeds)))
    sheet.box(row, INK + "E8", colour, 6)
    right = paint_deeds(sheet, row, deeds)
    sheet.text(row.x + 10, row.y + row.height / 2, words, 15, TEXT, room=right - row.x - 10)
    return row.width


def _paint_stack(sheet: Sheet, foot: Rect, alerts: list[Alert], fresh: list[Said]) -> None:
    x, y, room, _height = foot
    for alert in alerts[:MOST_ALERTS]:
        y -= 38
        _paint_alert(sheet, Rect(x, y, room, 36), alert)
    for line in list(lines_of(fresh, room - 16))[: -MOST_LINES - 1 : -1]:
        y -= PITCH + 2
        sheet.box(Rect(x, y - 2, round(measure(line.lead + line.rest, SIZE)) + 16, PITCH + 2), INK + "E0")
        paint_line(sheet, x + 8, y + PITCH / 2 - 1, line)


def _paint_row(sheet: Sheet, row: Rect, alerts: list[Alert], fresh: list[Said]) -> None:
    """The first alert, and beside it as much of the latest line as fits."""
    if alerts or fresh:
        sheet.box(row, INK, LINE, 6)
    taken = _paint_alert(sheet, row._replace(y=row.y - 2, height=row.height + 4), alerts[0]) if alerts else 0
    if fresh and row.width - taken > NARROWEST:
        first, *rest = lines_of(fresh[-1:], row.width - taken - 36)
        line = first._replace(rest=first.rest + "…" * bool(rest))
        paint_line(sheet, row.x + taken + 10, row.y + row.height / 2, line)
