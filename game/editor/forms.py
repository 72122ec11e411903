"""The pages on which something is typed: a new map, another size, and the details."""

from functools import partial
from itertools import product

import esper
from msgspec.structs import replace

from components.editor import Cell, Detail, Draft
from components.errors import UserError
from components.input import Action, Field, Hotspots, Input, Rect
from components.language import _
from components.palette import BLUE, HOVER, ICE, LINE, MUTED, WELL
from components.scene import Menu
from game.app import new_seed
from game.editor.desk import Desk
from game.editor.kits import kits
from game.editor.opening import NEW, open_new
from game.editor.pages import DeskPage
from game.screens.menus import BACK
from game.ui.field import text_field, typed
from game.ui.sheet import CENTRE, Sheet
from game.ui.widgets import button, choice, dialog, main_button, stepped, stepper
from systems.scene.editor.drafts import resized
from systems.scene.editor.history import change
from systems.scene.editor.strokes import MARKER_PAGE
from systems.world import the

WIDTH, ROOM = 500, 452  # pixels
DIGITS = 5
SUBMIT = Action("submit")


class FormPage(DeskPage):
    """Any action that is named after a key of `chosen` sets it."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        esper.component_for_entity(self.entity, Hotspots).typing = True
        self.fields: dict[str, Field] = {}
        self.chosen: dict[str, object] = {}
        self.active = ""

    def fill(self, name: str, words: str) -> None:
        self.fields[name] = Field(words, len(words), selected=True)

    def longest(self) -> int:
        return DIGITS

    def submit(self) -> None:
        """Raises `UserError` to stay open."""

    def process(self) -> None:
        focus = the(Input).focus
        if focus and focus.name == "field" and focus.value in self.fields:
            self.active = focus.value
        super().process()

    def act(self, action: Action) -> None:
        state, action = the(Input), stepped(action)
        if action == SUBMIT or (action.name == "field" and action == state.focus):  # the second is Enter in a field
            self.submit()
        elif action.name in ("field", "clipboard"):
            self.active = action.value
        elif action.name in ("text", "edit", "paste"):
            before = self.fields[self.active]
            self.fields[self.active] = typed(before, action, self.longest())
            if self.fields[self.active].words != before.words:
                state.focus = Action("field", self.active)
        elif action.name in self.chosen:
            self.chosen[action.name] = action.value

    def shows(self) -> object:
        return super().shows() and (dict(self.fields), dict(self.chosen), self.active)

    def field(self, page: Sheet, rect: Rect, name: str, caption: str) -> None:
        page.caption(rect.x, rect.y - 12, caption)
        text_field(page, rect, self.fields[name], "", name, self.active == name)

    def finish(self, sheet: Sheet, page: Sheet, y: float, title: str, verb: str) -> None:
        page.text(24, 34, title, 22, weight="Bold")
        button(page, Rect(24, y, 110, 44), _("Cancel"), BACK, size=16)
        main_button(page, Rect(WIDTH - 224, y, 200, 44), verb, SUBMIT, size=18)
        page.spots.insert(0, page.spots.pop())  # Enter takes a page's first button
        dialog(sheet, page, WIDTH, y + 66)


class SizePage(FormPage):
    def set_size(self, size: Cell) -> None:
        self.fill("columns", str(size[0]))
        self.fill("rows", str(size[1]))
        self.active = "columns"

    def size(self) -> Cell | None:
        columns, rows = (self.fields[name].words.strip() for name in ("columns", "rows"))
        return (int(columns), int(rows)) if columns.isdecimal() and rows.isdecimal() else None

    def sound_size(self) -> Cell:
        if not (size := self.size()):
            raise UserError(_("Give the columns and rows as whole numbers."))
        return size

    def size_fields(self, page: Sheet, y: float) -> None:
        self.field(page, Rect(24, y, 120, 36), "columns", _("Columns"))
        page.text(158, y + 18, "×", 16, MUTED, align=CENTRE)
        self.field(page, Rect(172, y, 120, 36), "rows", _("Rows"))


class NewPage(SizePage):
    name = NEW

    def begin(self) -> None:
        self._kits, self.chosen = kits(), {"kit": self.desk.kit.mode, "generated": False}
        self.set_size(self.desk.kit.sizes[0])

    def act(self, action: Action) -> None:
        if action.name in ("kit", "size"):
            self.set_size(self._kits[action.value].sizes[0] if action.name == "kit" else action.value)
        super().act(action)

    def submit(self) -> None:
        kit, size = self._kits[str(self.chosen["kit"])], self.sound_size()
        draft = kit.generate(*size, new_seed()) if self.chosen["generated"] else kit.blank(*size)
        self.desk.leave(partial(open_new, self.desk.app, kit, draft))

    def paint(self, sheet: Sheet) -> None:
        page, mode = sheet.blank(), str(self.chosen["kit"])
        choice(page, Rect(24, 62, ROOM, 36), "kit", [(name, kit.title) for name, kit in self._kits.items()], mode)
        page.caption(24, 118, _("Start from"))
        starts = (False, _("Empty ground")), (True, _("The generator"))
        choice(page, Rect(24, 130, ROOM, 32), "generated", starts, self.chosen["generated"])
        page.caption(24, 182, _("Size"))
        sizes = [(size, f"{size[0]} × {size[1]}") for size in self._kits[mode].sizes]
        choice(page, Rect(24, 194, ROOM, 32), "size", sizes, self.size())
        self.size_fields(page, 258)
        button(
            page, Rect(142, 316, 126, 44), _("Open a file"), Action("open"), _("Or drop one on the window."), size=16
        )
        self.finish(sheet, page, 316, _("New map"), _("Create"))


class ResizePage(SizePage):
    name = "resize"

    def begin(self) -> None:
        self.set_size((self.desk.work.draft.columns, self.desk.work.draft.rows))
        self.chosen, the(Input).focus = {"anchor": (1, 1)}, Action("field", self.active)

    def submit(self) -> None:
        work, anchor = self.desk.work, self.chosen["anchor"]
        assert isinstance(anchor, tuple)
        change(work, resized(self.desk.kit, work.draft, self.sound_size(), anchor))
        the(Menu).pages.clear()

    def paint(self, sheet: Sheet) -> None:
        page = sheet.blank()
        self.size_fields(page, 84)
        page.paragraph(24, 144, _("What no longer fits is cut off. Undo brings it back."), 268)
        page.caption(330, 72, _("Keep in place"))
        for row, column in product(range(3), repeat=2):
            action, rect = Action("anchor", (column, row)), Rect(330 + 50 * column, 84 + 32 * row, 46, 28)
            on, lit = action.value == self.chosen["anchor"], action == sheet.lit
            page.box(rect, BLUE if on else HOVER if lit else WELL, ICE if lit else LINE, 4)
            page.spot(rect, action)
        self.finish(sheet, page, 198, _("Resize"), _("Resize"))


class DetailsPage(FormPage):
    """The map's own."""

    name = "details"

    def about(self) -> tuple[str, tuple[Detail, ...], dict[str, str]]:
        """The page's title, its details, and what they are now."""
        return _("Title and details"), self.desk.kit.details, self.desk.work.draft.details

    def changed(self, draft: Draft, values: dict[str, str]) -> Draft:
        return replace(draft, details=draft.details | values)

    def begin(self) -> None:
        self._title, self._details, now = self.about()
        self.fields, self.chosen = {}, {}
        for detail in self._details:
            if detail.choices:
                self.chosen[detail.key] = now.get(detail.key, "")
            else:
                self.fill(detail.key, now.get(detail.key, ""))
        self.active = self._details[0].key
        the(Input).focus = Action("field", self.active)

    def longest(self) -> int:
        return next(detail.longest for detail in self._details if detail.key == self.active)

    def submit(self) -> None:
        values = {name: " ".join(field.words.split()) for name, field in self.fields.items()}
        values |= {name: str(value) for name, value in self.chosen.items()}
        for detail in self._details:
            if detail.number and not (values[detail.key] or "0").isdecimal():
                raise UserError(_("{name}: give a whole number, or nothing.").format(name=detail.name))
        if values != {name: self.about()[2].get(name, "") for name in values}:
            change(self.desk.work, self.changed(self.desk.work.draft, values))
        the(Menu).pages.clear()

    def paint(self, sheet: Sheet) -> None:
        page, y = sheet.blank(), 84
        for detail in self._details:
            if detail.choices:
                page.caption(24, y - 12, detail.name)
                stepper(page, Rect(24, y, ROOM, 36), detail.key, detail.choices, self.chosen[detail.key])
            else:
                self.field(page, Rect(24, y, 120 if detail.number else ROOM, 36), detail.key, detail.name)
            y += 68
        self.finish(sheet, page, y - 10, self._title, _("Apply"))


class MarkerPage(DetailsPage):
    name = MARKER_PAGE

    def about(self) -> tuple[str, tuple[Detail, ...], dict[str, str]]:
        tool, marker = self.desk.kit.tools[self.desk.hand.tool], self.desk.hand.inspected
        assert tool.form and marker
        return tool.name, tool.form.details, tool.form.values(self.desk.work.draft, marker)

    def changed(self, draft: Draft, values: dict[str, str]) -> Draft:
        inspected = self.desk.hand.inspected
        markers = (replace(it, details=(*values.items(),)) if it is inspected else it for it in draft.markers)
        return replace(draft, markers=(*markers,))
