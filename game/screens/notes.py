"""What an import approximated: in brief for a notice, and in full on a page."""

from collections.abc import Sequence

from msgspec import Struct

from components.input import Action, Input, Rect
from components.language import _, ngettext
from components.palette import GOLD, ICE
from components.scene import Menu
from game.screens.menus import BACK, Page
from game.ui import icons
from game.ui.sheet import Sheet, wrap_whole
from game.ui.widgets import button, dialog, scrollbar, scrolled
from systems.world import the

WIDTH, LINE, MOST_LINES = 616, 22, 15  # pixels, but for the lines
BRIEF = 3  # notes


class Notes(Struct, frozen=True):
    """The value of `Action("notes", ...)`, which opens the page."""

    title: str
    notes: tuple[str, ...]
    row: int = 0  # tells apart two buttons for the same notes


def in_brief(notes: Sequence[str]) -> str:
    rest = max(0, len(notes) - BRIEF)
    more = ngettext("and {count} more, which match set-up lists", "and {count} more, which match set-up lists", rest)
    lines = [f"· {note}" for note in notes[:BRIEF]] + [more.format(count=rest)] * bool(rest)
    return "\n".join([_("This map is imported, with changes:"), *lines])


def notes_button(sheet: Sheet, rect: Rect, notes: Notes) -> None:
    words = ngettext("{count} import note", "{count} import notes", len(notes.notes)).format(count=len(notes.notes))
    button(sheet, rect, words, Action(NotesPage.name, notes), "\n".join(notes.notes[:BRIEF]), icons.WARNING, GOLD)


class NotesPage(Page):
    name = "notes"

    def __init__(self) -> None:
        super().__init__()
        self._title, self._top = "", 0.0
        self._lines: list[tuple[bool, str]] = []  # and whether each begins a note

    def process(self) -> None:
        for action in the(Input).actions:
            if action.name == self.name:
                wrapped = (wrap_whole(note[:1].upper() + note[1:], WIDTH - 110, 15) for note in action.value.notes)
                self._lines = [(not index, line) for lines in wrapped for index, line in enumerate(lines)]
                self._title, self._top, the(Input).focus = action.value.title, 0, None
                the(Menu).pages.append(self.name)
            elif super().shows():
                self._top = scrolled(self._top, action, MOST_LINES, len(self._lines))
        super().process()

    def shows(self) -> object:
        return super().shows() and (self._lines, int(self._top))

    def paint(self, sheet: Sheet) -> None:
        page, top, rows = sheet.blank(), int(self._top), min(len(self._lines), MOST_LINES)
        bottom = 62 + rows * LINE
        page.text(22, 32, _("What changed in {name}").format(name=self._title), 22, weight="Bold", room=WIDTH - 44)
        button(page, Rect(20, bottom + 10, WIDTH - 40, 36), _("OK"), BACK, size=16)
        for index, (begins, line) in enumerate(self._lines[top : top + rows]):
            page.text(48, 73 + index * LINE, line, 15, ICE)
            if begins:
                page.image(icons.DISC, 32, 73 + index * LINE, GOLD, 0.4)
        if len(self._lines) > rows:
            scrollbar(page, Rect(WIDTH - 48, 62, 28, rows * LINE), top, rows, len(self._lines))
        dialog(sheet, page, WIDTH, bottom + 64)
