"""The list of mods, each with its switch and what is wrong with it."""

from functools import lru_cache

from components.errors import UserError
from components.input import Action, Input, Rect
from components.language import _, pgettext, spoken
from components.palette import DANGER, DIM, GOLD, ICE, LINE, MUTED, TEXT, WELL
from components.settings import Settings
from game.screens.menus import BACK, Page
from game.ui.sheet import CENTRE, RIGHT, Sheet, wrap_whole
from game.ui.widgets import button, dialog, scrollbar, scrolled, tick
from resources.languages import follow_setting
from resources.mods import active_mods, mods_folder
from resources.settings import save_settings
from resources.typed_files import printable
from systems.scene.notices import notify
from systems.world import the
lazy from resources.mods import loading
lazy from resources.mods.contents import Mod
lazy from resources.mods.installing import EXAMPLE, install_example, is_installed
lazy from resources.mods.loading import Entry
lazy from resources.mods.unused import unused_strings

PITCH, LINES = 86, 3  # of a row, in pixels; and of its text
MOST_FAULTS = 3  # that a tooltip has room for


class ModsPage(Page):
    name = "mods"

    def __init__(self) -> None:
        super().__init__()
        self._top, self._rows = 0.0, 1

    def shows(self) -> object:
        if not super().shows():
            return None
        for action in the(Input).actions:
            try:
                self._act(action)
            except UserError as error:
                notify(str(error))
        return loading.entries(mods_folder()), int(self._top)

    def _act(self, action: Action) -> None:
        settings = the(Settings)
        self._top = scrolled(self._top, action, self._rows, len(loading.entries(mods_folder())))
        match action.name:
            case "switch mod":
                before, settings.mods_off = settings.mods_off, tuple(sorted({*settings.mods_off} ^ {action.value}))
                try:
                    save_settings(settings)
                except UserError:  # mods are loaded by what the file says
                    settings.mods_off = before
                    raise
            case "install example":
                install_example()
            case "reload mods":
                pass
            case _other:
                return
        loading.forget()
        follow_setting(settings.language)

    def paint(self, sheet: Sheet) -> None:
        entries, page = loading.entries(mods_folder()), sheet.blank()
        width = min(720, sheet.width - 24)
        self._rows = rows = max(2, min(len(entries), (sheet.height - 200) // PITCH))
        room, bottom = width - 48, 62 + rows * PITCH
        page.text(24, 34, _("Mods"), 22, weight="Bold")
        if len(entries) > 1:
            page.text(
                width - 24, 36, _("Where two differ, the lower one wins."), 13, MUTED, align=RIGHT, room=room - 160
            )
        top, scrolls = max(0, min(int(self._top), len(entries) - rows)), len(entries) > rows
        for index, entry in enumerate(entries[top : top + rows]):
            _row(page, Rect(24, 62 + index * PITCH, room - 34 * scrolls, PITCH - 6), entry)
        if scrolls:
            scrollbar(page, Rect(width - 52, 62, 28, rows * PITCH - 6), top, rows, len(entries))
        if not entries:
            page.box(Rect(24, 62, room, rows * PITCH - 6), line=LINE, radius=5)
            page.text(width / 2, 132, _("No mods yet"), 18, ICE, "SemiBold", CENTRE, room - 24)
            words = _("A mod is a folder of terrains, mechs, maps or translations. Try the example.")
            page.text(width / 2, 158, words, 13, MUTED, align=CENTRE, room=room - 24)
        page.caption(24, bottom + 12, _("Mods go in this folder"))
        _lines(page, Rect(24, bottom + 22, room, 34), printable(str(mods_folder())), ICE, 2)
        buttons = (
            (_("Install the example"), None if is_installed(EXAMPLE) else Action("install example")),
            (_("Reload"), Action("reload mods")),
            (_("Back"), BACK),
        )
        each = (room + 6) // len(buttons)
        for index, (words, action) in enumerate(buttons):
            button(page, Rect(24 + index * each, bottom + 62, each - 6, 36), words, action, size=16)
        dialog(sheet, page, width, bottom + 120)


def _row(page: Sheet, rect: Rect, entry: Entry) -> None:
    mod, on = entry.mod, bool(entry.mod or entry.faults)
    page.box(rect, WELL, DANGER if entry.faults else LINE, 5)
    title = _(mod.title) if mod else entry.name
    tick(page, Rect(rect.x + 6, rect.y + 4, rect.width - 140, 24), title, on, Action("switch mod", entry.name))
    state, colour = (_("In use"), ICE) if mod else (_("Left out"), DANGER) if on else (pgettext("a mod", "Off"), DIM)
    page.caption(rect.x + rect.width - 12, rect.y + 16, state, colour, RIGHT)
    if not mod:
        more = [_("`cinderhex inspect` lists the rest.")] * (len(entry.faults) > MOST_FAULTS)
        words, ink = "\n".join((*entry.faults[:MOST_FAULTS], *more)), TEXT
    elif unused := _unused(mod, spoken().code):
        words, ink = unused, GOLD
    else:
        words, ink = _(mod.description) or _summary(mod), MUTED
    _lines(page, Rect(rect.x + 34, rect.y + 28, rect.width - 46, 48), words, ink, LINES)


@lru_cache(maxsize=100)
def _unused(mod: Mod, _language: str) -> str:
    """Too slow for every repaint. A mod that is reloaded is a new object."""
    return "\n".join(unused_strings(mod, active_mods()))


def _summary(mod: Mod) -> str:
    names = *mod.tables, *(kind for kind, files in mod.files.items() if files)
    return _("It holds: {names}").format(names=", ".join(names))


def _lines(page: Sheet, rect: Rect, words: str, colour: str, most: int) -> None:
    """What does not fit is in the tooltip."""
    lines = wrap_whole(words, rect.width, 13)
    if len(lines) > most:
        lines[most - 1 :] = [" ".join(lines[most - 1 :])]
        page.spot(rect, tip=words)
    for index, line in enumerate(lines):
        page.text(rect.x, rect.y + 8 + 16 * index, line, 13, colour, room=rect.width + 1)
