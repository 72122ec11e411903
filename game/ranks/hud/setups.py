"""The page that saves the set-up by name, and lists those saved."""

from pathlib import Path
from typing import NamedTuple

import esper

from components.errors import UserError
from components.input import Action, Field, Hotspots, Input, Rect
from components.language import _
from components.palette import DANGER, GOLD, HOVER, ICE, LINE, MUTED, TEXT, WELL
from components.ranks.pieces import SIDE, Rank
from components.ranks.scene import Draft, Knowledge
from components.scene import Menu
from game.records import saves
from game.records.format import LONGEST_NAME
from game.scene import ask
from game.screens.menus import BACK, Page
from game.ui import icons
from game.ui.field import text_field, typed
from game.ui.sheet import CENTRE, Sheet
from game.ui.widgets import button, dialog, main_button
from resources.ranks_setups import folder, read_setup, write_setup
from resources.typed_files import printable
from systems.ranks.rules.armies import why_not_sketch
from systems.scene.notices import notify
from systems.scene.ranks.knowing import numeral
from systems.world import the

WIDTH, ROW, ROWS = 560, 70, 4


class Saved(NamedTuple):
    path: Path
    name: str
    ranks: tuple[Rank, ...] = ()
    trouble: str = ""


def _listing(army: str) -> list[Saved]:
    """Those for this army first. A set-up may be unfinished, but may not hold more than the army has."""
    found = []
    for path in folder().glob("*.toml"):
        try:
            name, ranks = read_setup(path)
        except UserError as error:
            found.append(Saved(path, saves.tidy(path.stem), trouble=printable(str(error))))
            continue
        found.append(
            Saved(path, saves.tidy(name), ranks, _("It is for a larger army.") if why_not_sketch(army, ranks) else "")
        )
    return sorted(found, key=lambda saved: (bool(saved.trouble), saved.name.casefold()))


class SetupsPage(Page):
    name = "setups"

    def __init__(self) -> None:
        super().__init__()
        self._saved: list[Saved] | None = None  # while it is closed
        self._field, self._top = Field(), 0
        esper.component_for_entity(self.entity, Hotspots).typing = True

    def shows(self) -> object:
        if self.name not in the(Menu).pages:
            self._saved = None
        elif self._saved is None:
            self._saved, self._field, self._top = _listing(the(Knowledge).briefing.army), Field(), 0
        elif super().shows():
            for action in the(Input).actions:
                try:
                    self._act(action, self._saved)
                except (UserError, OSError) as error:
                    ask(str(error))
        return super().shows() and (self._saved, self._field, self._top)

    def _act(self, action: Action, saved: list[Saved]) -> None:
        self._field = typed(self._field, action, LONGEST_NAME)
        name = saves.tidy(self._field.words)
        path = folder() / saves.path_for(name).with_suffix(".toml").name
        match action.name:
            case "text":
                the(Input).focus = None  # so that Enter saves
            case "scroll" | "rows":
                self._top = max(0, min(self._top - round(action.value), len(saved) - ROWS))
            case "save_setup" if not name:
                notify(_("Type a name first."))
            case "save_setup" if path.exists():
                ask(
                    _("There is already a set-up called “{name}”. Replace it?").format(name=name),
                    _("Replace"),
                    Action("replace_setup"),
                )
            case "save_setup" | "replace_setup":
                write_setup(path, name, the(Draft).ranks)
                notify(_("Saved as “{name}”.").format(name=name))
                the(Menu).pages.pop()
            case "use_setup":
                the(Menu).pages.pop()
            case "delete_setup?":
                ask(
                    _("Delete “{name}”? This cannot be undone.").format(name=action.value.name),
                    _("Delete"),
                    Action("delete_setup", action.value),
                )
            case "delete_setup":
                saves.delete(action.value.path)
                self._saved, self._top = [other for other in saved if other != action.value], 0

    def paint(self, sheet: Sheet) -> None:
        page, saved, bottom = sheet.blank(), self._saved or [], 104 + ROWS * ROW
        page.text(22, 30, _("Set-ups"), 22, weight="Bold")
        main_button(page, Rect(WIDTH - 152, 52, 132, 42), _("Save"), Action("save_setup"), size=18)
        text_field(page, Rect(20, 52, WIDTH - 182, 40), self._field, _("Type a name for this one"))
        for index, each in enumerate(saved[self._top : self._top + ROWS]):
            _row(page, Rect(20, 104 + index * ROW, WIDTH - 40, ROW - 4), each)
        if not saved:
            page.box(Rect(20, 104, WIDTH - 40, ROWS * ROW - 4), WELL, radius=5)
            page.text(WIDTH / 2, 104 + ROWS * ROW / 2, _("Nothing is saved here yet."), 16, MUTED, align=CENTRE)
        button(page, Rect(20, bottom + 6, 132, 36), _("Back"), BACK, size=16)
        if len(saved) > ROWS:
            button(
                page, Rect(WIDTH - 228, bottom + 6, 100, 36), _("Previous"), Action("rows", ROWS) if self._top else None
            )
            more = self._top + ROWS < len(saved)
            button(page, Rect(WIDTH - 120, bottom + 6, 100, 36), _("Next"), Action("rows", -ROWS) if more else None)
        dialog(sheet, page, WIDTH, bottom + 58)


def _row(page: Sheet, rect: Rect, saved: Saved) -> None:
    action = None if saved.trouble else Action("use_setup", saved.ranks)
    lit = action is not None and action == page.lit
    page.box(rect, HOVER if lit else WELL, ICE if lit else LINE, 5)
    page.spot(rect, action, saved.trouble)
    for index, rank in enumerate(saved.ranks):
        row, column = divmod(index, SIDE)
        colour = {Rank.FLAG: GOLD, Rank.BOMB: DANGER}.get(rank, TEXT)
        page.text(
            rect.x + 16 + 17 * column, rect.y + 54 - 14 * row, numeral(rank) or "·", 12, colour, "SemiBold", CENTRE
        )
    x, room = rect.x + 194, rect.width - 244
    page.text(x, rect.y + 22, saved.name, 16, weight="SemiBold", room=room)
    page.text(
        x, rect.y + 44, saved.trouble or _("Choose it to use it"), 13, DANGER if saved.trouble else MUTED, room=room
    )
    button(
        page,
        Rect(rect.x + rect.width - 42, rect.y + 17, 32, 32),
        "",
        Action("delete_setup?", saved),
        _("Delete"),
        icons.CROSS,
    )
