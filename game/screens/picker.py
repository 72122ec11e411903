"""The page on which a file is picked, for any mode and purpose."""

from contextlib import suppress
from os.path import exists, isdir, isfile
from pathlib import Path

import esper
import platformdirs
from msgspec import Struct

from components.errors import UserError
from components.input import DROP, Action, Field, Hotspots, Input, Rect, Signal
from components.language import _, ngettext
from components.palette import BLUE, DANGER, DIM, GOLD, HOVER, MUTED, NAVY, TEXT, WELL
from components.scene import Menu
from components.settings import Settings
from game.screens.menus import BACK, Page
from game.ui import icons
from game.ui.field import text_field, typed
from game.ui.sheet import CENTRE, RIGHT, Sheet, measure
from game.ui.widgets import button, dialog, main_button, scrollbar, scrolled
from resources.folders import Item, listing, typed_path
from resources.settings import home, save_settings
from resources.typed_files import printable
from systems.world import swap, the

WIDTH, HEAD, ROW, FOOT = 616, 164, 26, 62  # pixels
MOST_ROWS, LONGEST_PATH = 16, 1000


class Picking(Struct, frozen=True):
    """What the picker is open for."""

    title: str = ""
    suffixes: tuple[str, ...] = ()  # in lower case
    action: str = DROP  # the choice arrives a frame later as `Action(action, (path,))`
    folder: Path | None = None  # to start in, rather than where a file was last picked
    save_as: str | None = None  # a name to offer for a file that need not exist; it gets the first suffix


def pick(picking: Picking) -> None:
    """Open the scene's `PickerPage`."""
    swap(picking)
    the(Menu).pages.append(PickerPage.name)
    the(Input).focus = None


class PickerPage(Page):
    name = "picker"

    def __init__(self) -> None:
        super().__init__()
        esper.add_component(self.entity, Picking())
        esper.component_for_entity(self.entity, Hotspots).typing = True
        self._open, self._folder, self._field, self._trouble = False, Path(), Field(), ""
        self._items: list[Item] = []
        self._shown: list[Item] = []  # those that match what is typed
        self._top, self._cursor, self._rows = 0.0, 0, 1

    def process(self) -> None:
        was, self._open, state = self._open, self.name in the(Menu).pages, the(Input)
        if self._open and not was:
            self._begin(the(Picking))
        elif super().shows():
            if state.held & {"UP", "DOWN"}:  # they move the cursor, and Tab the focus
                state.focus = None
            for action in state.actions:
                self._act(action)
        super().process()

    def _begin(self, picking: Picking) -> None:
        last = the(Settings).folder
        start = (picking.folder or (Path(last) if last else Path.home())).absolute()
        self._folder, self._items, name = start, [], picking.save_as or ""
        self._enter(next((folder for folder in (start, *start.parents) if isdir(folder)), start))  # noqa: PTH112
        self._field = Field(name, len(name), selected=True)

    def _enter(self, folder: Path) -> None:
        try:
            self._items, self._folder, trouble = listing(folder, the(Picking).suffixes), folder, ""
        except UserError as error:
            trouble = str(error)
        self._type(Field() if the(Picking).save_as is None else self._field)
        self._trouble = trouble

    def _type(self, field: Field) -> None:
        saving = the(Picking).save_as is not None
        words = [] if saving else field.words.casefold().split()
        self._shown = [item for item in self._items if all(word in item.name.casefold() for word in words)]
        self._field, self._top, self._cursor, self._trouble = field, 0, -saving, ""

    def _act(self, action: Action) -> None:
        steps = {"UP": -1, "DOWN": 1, "PREVIOUS_PAGE": -self._rows, "NEXT_PAGE": self._rows}
        match action.name, action.value:
            case "folder", folder:
                self._enter(folder)
            case "item", item:
                self._take(item)
            case "pick", _:
                self._confirm()
            case "edit", "MOTION_BACKSPACE" if not self._field.words and the(Picking).save_as is None:
                self._enter(self._folder.parent)
            case "edit", motion if step := steps.get(motion.removeprefix("MOTION_")):
                self._cursor = max(0, min(self._cursor + step, len(self._shown) - 1))
                self._top = max(min(self._top, self._cursor), self._cursor - self._rows + 1)
            case "text" | "paste" | "edit", _:
                field, the(Input).focus = typed(self._field, action, LONGEST_PATH), None
                if field.words != self._field.words:
                    self._type(field)
                self._field = field
            case "drop", _:  # the scene takes the file
                self._close()
        self._top = scrolled(self._top, action, self._rows, len(self._shown))

    def _take(self, item: Item) -> None:
        if item.is_folder:
            self._enter(self._folder / item.name)
        elif the(Picking).save_as is None:
            self._choose(self._folder / item.name)
        else:
            self._type(Field(item.name, len(item.name), selected=True))

    def _confirm(self) -> None:
        picking, words = the(Picking), self._field.words.strip()
        path = typed_path(words, self._folder)
        exact = words and not self._cursor and picking.save_as is None and exists(path)  # noqa: PTH110
        if 0 <= self._cursor < len(self._shown) and not exact:
            self._take(self._shown[self._cursor])
        elif not words:
            self._trouble = _("Type a name first.")
        elif isdir(path):  # noqa: PTH112 (pathlib may raise)
            self._field = Field()
            self._enter(path)
        elif picking.save_as is not None:
            named = path.name.lower().endswith(picking.suffixes)
            self._choose(path if named else path.with_name(path.name + picking.suffixes[0]))
        elif isfile(path):  # noqa: PTH113
            self._choose(path)
        else:
            self._trouble = _("There is no such file or folder.")

    def _choose(self, path: Path) -> None:
        self._close()
        the(Input).signals.appendleft(Signal("files", the(Picking).action, paths=(path,)))
        if (folder := str(path.parent)) == printable(folder) != the(Settings).folder:
            the(Settings).folder = folder
            with suppress(UserError):  # it is remembered until the game ends
                save_settings(the(Settings))

    def _close(self) -> None:
        the(Menu).pages[:] = [page for page in the(Menu).pages if page != self.name]
        the(Input).focus, self._open = None, False

    def shows(self) -> object:
        return super().shows() and (self._folder, self._field, int(self._top), self._cursor, self._trouble)

    def paint(self, sheet: Sheet) -> None:
        picking, page, count = the(Picking), sheet.blank(), len(self._shown)
        self._rows = rows = min((sheet.height - 24 - HEAD - FOOT) // ROW, MOST_ROWS)
        top, bottom, saving = max(0, min(int(self._top), count - rows)), HEAD + rows * ROW, picking.save_as is not None
        verb, hint = (_("Save"), _("Type a name")) if saving else (_("Open"), _("Type to search, or give a path"))
        main_button(page, Rect(WIDTH - 172, bottom + 10, 152, 40), verb, Action("pick"), size=18)
        button(page, Rect(20, bottom + 12, 120, 36), _("Back"), BACK, size=16)
        page.text(22, 30, picking.title, 22, weight="Bold", room=WIDTH - 200)
        page.text(WIDTH - 20, 32, "  ".join(picking.suffixes), 13, DIM, align=RIGHT, room=150)
        self._paint_places(page)
        text_field(page, Rect(20, 120, WIDTH - 40, 36), self._field, hint)
        page.box(Rect(20, HEAD, width := WIDTH - 40 - 34 * (count > rows), rows * ROW), WELL, radius=5)
        for index in range(top, min(top + rows, count)):
            _paint_item(
                page, Rect(20, HEAD + (index - top) * ROW, width, ROW), self._shown[index], index == self._cursor
            )
        if count > rows:
            scrollbar(page, Rect(WIDTH - 48, HEAD, 28, rows * ROW), top, rows, count)
        if not count:
            empty = (
                _("No name here matches. Enter opens a path.")
                if self._items
                else _("This folder has no file of that kind.")
            )
            page.text(WIDTH / 2, (HEAD + bottom) / 2, empty, 15, MUTED, align=CENTRE, room=WIDTH - 60)
        files = sum(not item.is_folder for item in self._shown)
        words = self._trouble or ngettext("{count} file", "{count} files", files).format(count=files)
        tint = DANGER if self._trouble else DIM
        page.text(WIDTH / 2 - 16, bottom + 30, words, 13, tint, align=CENTRE, room=WIDTH - 330)
        page.spot(Rect(150, bottom + 12, WIDTH - 330, 36), None, self._trouble)
        dialog(sheet, page, WIDTH, bottom + FOOT)

    def _paint_places(self, page: Sheet) -> None:
        places = {
            _("Home"): Path.home(),
            _("Desktop"): platformdirs.user_desktop_path(),
            _("Downloads"): platformdirs.user_downloads_path(),
            _("Game folder"): home().absolute(),
        }
        for index, (words, place) in enumerate(places.items()):
            action = Action("folder", place) if isdir(place) else None  # noqa: PTH112
            button(page, Rect(20 + index * 145, 52, 141, 28), words, action)
        above = Action("folder", self._folder.parent) if self._folder.parent != self._folder else None
        button(page, Rect(20, 86, 36, 28), "", above, _("The folder above (Backspace)"), icons.HIGHER)
        where = printable(str(self._folder))
        while measure(where, 14) > WIDTH - 90:  # its end says the most
            where = "…" + where[2:]
        page.text(66, 100, where, 14, MUTED)


def _paint_item(page: Sheet, rect: Rect, item: Item, chosen: bool) -> None:
    action, y = Action("item", item), rect.y + rect.height / 2
    if chosen or action == page.lit:
        page.box(rect, NAVY if chosen else HOVER, BLUE if chosen else "", 4)
    page.image(icons.FOLDER if item.is_folder else icons.FILE, rect.x + 18, y, GOLD if item.is_folder else MUTED)
    page.text(rect.x + 36, y, printable(item.name), 15, TEXT, room=rect.width - 44)
    page.spot(rect, action)
