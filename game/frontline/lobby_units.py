"""The page of match set-up on which players bring mechs of their own."""

from pathlib import Path

from msgspec.structs import replace

from components.input import Action, Input, Rect
from components.language import _
from components.match import SIDE_NAMES, Options
from components.palette import GOLD, LINE, MUTED, WELL
from game.modes import HUMAN
from game.screens.menus import BACK, Page
from game.screens.notes import Notes
from game.ui import icons
from game.ui.sheet import CENTRE, Sheet, measure
from game.ui.widgets import button, choice, dialog, main_button, scrollbar, scrolled
from systems.world import the
lazy from game.frontline.unit_files import recruit

WIDTH, HEAD, ROW, MOST_ROWS = 616, 100, 40, 7  # pixels, but for the rows

_notes: dict[str, tuple[str, ...]] = {}  # by a unit's text, so that they outlast the screen as its options do


def with_recruit(options: Options, path: Path) -> Options:
    """It joins the first person's side."""
    unit, notes = recruit(path, options.seats.index(HUMAN) if HUMAN in options.seats else 0)
    _notes[unit.text] = notes
    return replace(options, units=(*options.units, unit))


def regrouped(options: Options, action: Action) -> Options:
    """After a click on the page."""
    units = list(options.units)
    match action.name, action.value:
        case "unit side", (index, seat):
            units[index] = replace(units[index], seat=seat)
        case "unit again", index:
            units.insert(index, units[index])
        case "dismiss", index:
            del units[index]
    return replace(options, units=tuple(units))


class UnitsPage(Page):
    name = "units"

    def __init__(self) -> None:
        super().__init__()
        self._top, self._count = 0.0, 0

    def process(self) -> None:
        count = len(the(Options).units)
        self._top, self._count = count if count > self._count else self._top, count
        for action in (Action(""), *(the(Input).actions if super().shows() else ())):
            self._top = scrolled(self._top, action, MOST_ROWS, count)
        super().process()

    def shows(self) -> object:
        return super().shows() and (the(Options), int(self._top))

    def paint(self, sheet: Sheet) -> None:
        options, page, top = the(Options), sheet.blank(), int(self._top)
        count = len(options.units)
        rows = max(3, min(count, MOST_ROWS))
        bottom = HEAD + rows * ROW
        main_button(page, Rect(WIDTH - 192, bottom + 8, 172, 40), _("Done"), BACK, size=18)
        button(page, Rect(20, bottom + 10, 200, 36), _("Add a mech"), Action("pick units"), icon=icons.FOLDER, size=16)
        page.text(22, 32, _("Your own mechs"), 22, weight="Bold")
        about = (
            _("They take the place of the usual four. A side with none gets mechs of equal strength.")
            if options.battle
            else _("They join the starting force and can be built. A side with none gets mechs of equal strength.")
        )
        page.paragraph(22, 62, about, WIDTH - 44, 14)
        for index in range(top, min(top + rows, count)):
            rect = Rect(20, HEAD + (index - top) * ROW, WIDTH - 40 - 34 * (count > rows), ROW - 4)
            _paint_unit(page, rect, options, index)
        if count > rows:
            scrollbar(page, Rect(WIDTH - 48, HEAD, 28, rows * ROW - 4), top, rows, count)
        if not count:
            page.box(Rect(20, HEAD, WIDTH - 40, rows * ROW - 4), WELL, radius=5)
            words = _("Drop MegaMek .mtf files on the window, or add one below.")
            page.text(WIDTH / 2, (HEAD + bottom) / 2, words, 15, MUTED, align=CENTRE, room=WIDTH - 60)
        dialog(sheet, page, WIDTH, bottom + 64)


def _paint_unit(page: Sheet, rect: Rect, options: Options, index: int) -> None:
    unit, y = options.units[index], rect.y + 4
    sides = [((index, seat), _(SIDE_NAMES[seat])) for seat in range(len(options.seats))] + [((index, None), _("All"))]
    right = rect.x + rect.width - 96
    left = right - max(54, *(round(0.7 * measure(name)) + 12 for _side, name in sides)) * len(sides) - 4
    page.box(rect, WELL, LINE, 5)
    page.text(rect.x + 10, y + 14, unit.name, 15, weight="SemiBold", room=left - rect.x - 14)
    choice(page, Rect(left, y, right - left - 8, 28), "unit side", sides, (index, unit.seat))
    if notes := _notes.get(unit.text):
        action = Action("notes", Notes(unit.name, notes, index))
        button(page, Rect(right, y, 28, 28), "", action, _("What was approximated"), icons.WARNING, GOLD)
    button(page, Rect(right + 32, y, 28, 28), "+", Action("unit again", index), _("One more"), size=18)
    button(page, Rect(right + 64, y, 28, 28), "", Action("dismiss", index), _("Remove"), icons.CROSS)
