"""A list of saves and replays, and what each is called in it."""

import time

from components.errors import UserError
from components.input import Action, Input, Rect
from components.language import _, ngettext
from components.palette import BLUE, DANGER, DIM, GOLD, HOVER, ICE, INK, LINE, MUTED, SEATS, TEXT, WELL
from components.scene import Menu
from game.modes import HUMAN, find_mode
from game.records import saves
from game.records.format import THUMBNAIL
from game.records.saves import Entry
from game.scene import ask
from game.screens.menus import BACK, Page
from game.ui import icons
from game.ui.sheet import CENTRE, Sheet
from game.ui.widgets import button, dialog, scrollbar, scrolled
from resources.typed_files import printable
from systems.world import the

WIDTH, ROW, MOST_ROWS, FOOT = 616, 76, 7, 62  # pixels, but for the rows


def _names(entry: Entry) -> list[str]:
    """All that it goes by, the most telling first."""
    header, kind = entry.header, saves.kind_of(entry.path)
    if not header:
        return [printable(entry.path.stem)]
    subject = [printable(_(header.subject))] * bool(header.subject)
    if header.name or not kind:
        names = [printable(header.name or entry.path.stem), *subject]
    else:
        names = [
            *subject,
            _("Rescue save") if kind == saves.RESCUE else _("Replay") if header.outcome else _("Autosave"),
        ]
    return [*names, _(find_mode(header.mode).title)]


def title_of(entry: Entry) -> str:
    return _names(entry)[0]


def summary_of(entry: Entry) -> str:
    header = entry.header
    assert header
    seats, outcome = header.options.seats, header.outcome
    if not outcome:
        state = _("Round {round}")
    elif not outcome.winners:
        state = _("Drawn in round {round}")
    elif seats.count(HUMAN) == 1:
        state = _("Won in round {round}") if header.seat in outcome.winners else _("Lost in round {round}")
    else:
        state = _("Ended in round {round}")
    return f"{_names(entry)[1]}  ·  {state.format(round=header.round)}"


class ListPage(Page):
    """A list of records that scrolls. A file is read only when its row comes into view."""

    head = 58  # pixels above the list

    def __init__(self) -> None:
        super().__init__()
        self._entries: list[Entry] | None = None  # while it is closed
        self._top, self._rows = 0.0, 1  # touchpads scroll in fractions of a row

    def process(self) -> None:
        if self.name not in the(Menu).pages:
            self._entries = None
        elif self._entries is None:
            self.open()
        elif super().shows():
            for action in the(Input).actions:
                self.act(action)
        super().process()

    def open(self) -> None:
        self._entries, self._top = saves.listing(), 0

    def act(self, action: Action) -> None:
        assert self._entries is not None
        match action.name:
            case "delete?":
                words = _("Delete “{name}”? This cannot be undone.").format(name=title_of(action.value))
                ask(words, _("Delete"), Action("delete", action.value))
            case "delete":
                try:
                    saves.delete(action.value.path)
                    self._entries = [entry for entry in self._entries if entry.path != action.value.path]
                except UserError as error:
                    ask(str(error))
        self._top = scrolled(self._top, action, self._rows, len(self._entries))

    def shows(self) -> object:
        return super().shows() and (int(self._top), len(self._entries or ()))

    def paint(self, sheet: Sheet) -> None:
        entries, page = self._entries or [], sheet.blank()
        self._rows = rows = min((sheet.height - 24 - self.head - FOOT) // ROW, MOST_ROWS, max(3, len(entries)))
        top, bottom = max(0, min(int(self._top), len(entries) - rows)), self.head + rows * ROW
        scrolls = len(entries) > rows
        self.paint_head(page)
        for index in range(top, min(top + rows, len(entries))):
            entries[index] = saves.with_cover(entries[index])
            rect = Rect(20, self.head + (index - top) * ROW, WIDTH - 40 - 34 * scrolls, ROW - 4)
            self._paint_row(page, rect, entries[index])
        if not entries:
            page.box(Rect(20, self.head, WIDTH - 40, rows * ROW - 4), WELL, radius=5)
            page.text(WIDTH / 2, (self.head + bottom) / 2, _("Nothing is saved here yet."), 16, MUTED, align=CENTRE)
        if scrolls:
            scrollbar(page, Rect(WIDTH - 48, self.head, 28, rows * ROW - 4), top, rows, len(entries))
        button(page, Rect(20, bottom + 8, 132, 36), _("Back"), BACK, size=16)
        count = ngettext("{count} file", "{count} files", len(entries)).format(count=len(entries))
        page.text(WIDTH - 20, bottom + 26, count, 13, DIM, align=1)
        dialog(sheet, page, WIDTH, bottom + FOOT)

    def paint_head(self, page: Sheet) -> None:
        """Subclasses draw what is above the list."""

    def offers(self, entry: Entry) -> tuple[Action | None, list[tuple[str, Action]]]:
        """What a click on a sound file's row does, and its buttons."""
        return None, []

    def _paint_row(self, page: Sheet, rect: Rect, entry: Entry) -> None:
        header, (action, buttons) = entry.header, self.offers(entry) if entry.header else (None, [])
        lit = action is not None and action == page.lit
        page.box(rect, HOVER if lit else WELL, ICE if lit else LINE, 5)
        page.spot(rect, action, entry.trouble)
        frame = Rect(rect.x + 4, rect.y + 4, *THUMBNAIL)
        page.box(frame, INK, radius=3)
        if picture := entry.thumbnail:
            across, down = ((outer - inner) // 2 for outer, inner in zip(THUMBNAIL, picture.size, strict=True))
            page.image(picture, frame.x + across, frame.y + down)
        elif not header or saves.kind_of(entry.path) == saves.RESCUE:
            page.image(icons.WARNING, frame.x + frame.width / 2, rect.y + 36, GOLD if header else DANGER, 2)
        x, right = frame.x + frame.width + 12, rect.x + rect.width - 42 - 88 * len(buttons)
        page.text(x, rect.y + 16, title_of(entry), 16, TEXT, "SemiBold", room=right - x - 6)
        if header:
            page.text(x, rect.y + 38, summary_of(entry), 14, GOLD if header.outcome else ICE, room=right - x - 6)
            stamp = time.strftime("%Y-%m-%d  %H:%M", time.localtime(entry.saved))
            x += page.text(x, rect.y + 57, stamp, 13, MUTED) + 16
            for seat, player in enumerate(header.options.seats[: len(SEATS)]):
                page.side(seat, x + 16 * seat, rect.y + 57, 0.75, hollow=player != HUMAN)
        else:
            cause = entry.trouble.removeprefix(f"{printable(entry.path.name)}: ")
            page.text(x, rect.y + 38, _("Cannot be opened"), 14, DANGER)
            page.text(x, rect.y + 57, cause[:1].upper() + cause[1:], 13, MUTED, room=right - x - 6)
        for index, (words, deed) in enumerate(buttons):
            accent = BLUE if deed == action else ""
            button(page, Rect(right + 88 * index, rect.y + 20, 82, 32), words, deed, accent=accent)
        bin_ = Rect(rect.x + rect.width - 42, rect.y + 20, 32, 32)
        button(page, bin_, "", Action("delete?", entry), _("Delete"), icons.CROSS)
