"""The editor's menu, and the pages that stand between work and its loss."""

from functools import partial

from components.errors import UserError
from components.input import Action, Input, Rect
from components.language import _
from components.palette import DANGER, GOLD, ICE, MUTED, WELL
from components.scene import Menu
from game.editor.desk import UNSAVED, Desk, title_of
from game.editor.filing import first_obstacle
from game.editor.kits import kits
from game.editor.opening import RECOVER, open_orphan
from game.editor.recovery import Orphan, forget, orphans
from game.scene import ask
from game.screens.menus import BACK, Page
from game.screens.pages import Rows, button_rows
from game.ui.sheet import CENTRE, Sheet
from game.ui.status import PAUSE
from game.ui.widgets import button, dialog, main_button
from systems.scene.notices import notify
from systems.world import the

MOST_ORPHANS = 5  # on the page; older ones move up as these are dealt with


class DeskPage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk, self._open = desk, False

    def process(self) -> None:
        """A page under another keeps what was entered on it."""
        was, self._open = self._open, self.name in the(Menu).pages
        try:
            if self._open and not was:
                self.begin()
            elif the(Menu).pages[-1:] == [self.name]:
                for action in the(Input).actions:
                    self.act(action)
        except UserError as error:
            notify(str(error))
        super().process()

    def begin(self) -> None:
        """It has just been opened."""

    def act(self, action: Action) -> None:
        """It is the topmost page."""


class MenuPage(DeskPage):
    name = PAUSE.value

    def begin(self) -> None:
        self._recoverable = bool(orphans())

    def paint(self, sheet: Sheet) -> None:
        page = sheet.blank()
        rows: Rows = [
            [(_("New"), Action("page", "new")), (_("Open"), Action("open"))],
            [(_("Save"), Action("save")), (_("Save as"), Action("save as"))],
            [(_("Title and details"), Action("page", "details")), (_("Resize"), Action("page", "resize"))],
            [
                (_("Playtest"), Action("playtest")),
                (_("Recover"), Action("page", RECOVER) if self._recoverable else None),
            ],
            [(_("Controls"), Action("page", "controls")), (_("Settings"), Action("page", "settings"))],
            [(_("Title screen"), Action("title")), (_("Quit"), Action("quit"))],
        ]
        page.text(190, 34, _("Editor"), 22, weight="Bold", align=CENTRE)
        main_button(page, Rect(24, 62, 332, 46), _("Resume"), BACK, size=18)
        button_rows(page, 24, 118, 332, rows)
        dialog(sheet, page, 380, 136 + 42 * len(rows))


class UnsavedPage(DeskPage):
    """Cancel comes first, so that Enter loses nothing."""

    name = UNSAVED

    def begin(self) -> None:
        self._obstacle = first_obstacle(self.desk)

    def paint(self, sheet: Sheet) -> None:
        page, title = sheet.blank(), title_of(self.desk.kit, self.desk.work.draft)
        page.text(24, 34, _("Unsaved changes"), 22, weight="Bold")
        if self._obstacle:
            words = _(
                "“{title}” cannot be saved yet. {problem}\nYou can keep it as a draft, which the editor will offer."
            )
            words, safe = words.format(title=title, problem=self._obstacle.words), (_("Keep draft"), Action("keep"))
        else:
            words, safe = _("Save “{title}” first?").format(title=title), (_("Save"), Action("save"))
        y = page.paragraph(24, 68, words, 432, 16, ICE) + 8
        row = (_("Cancel"), BACK), (_("Discard"), Action("discard")), safe
        button_rows(page, 24, y, 432, [row], {"discard": DANGER, safe[1].name: GOLD})
        dialog(sheet, page, 480, y + 60)


class RecoverPage(DeskPage):
    name = RECOVER

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._orphans: list[Orphan] = []

    def begin(self) -> None:
        self._orphans, self._kits = orphans()[:MOST_ORPHANS], kits()
        if not self._orphans:
            the(Menu).pages.remove(self.name)

    def act(self, action: Action) -> None:
        if action.name == "recover":
            self.desk.leave(partial(open_orphan, self.desk.app, self._orphans[action.value]))
        elif action.name == "delete":
            ask(_("Delete this unsaved work for good?"), _("Delete"), Action("forget", action.value))
        elif action.name == "forget":
            forget(self._orphans[action.value])
            self.begin()

    def shows(self) -> object:
        return super().shows() and [orphan.file for orphan in self._orphans]

    def paint(self, sheet: Sheet) -> None:
        page = sheet.blank()
        page.text(24, 34, _("Unsaved work"), 22, weight="Bold")
        y = page.paragraph(24, 62, _("The editor has kept this from an earlier time."), 512, 14)
        for number, (_file, when, keepsake) in enumerate(self._orphans):
            kit = self._kits.get(keepsake.mode) if keepsake else None
            title, facts = _("A damaged file"), [f"{when:%Y-%m-%d %H:%M}"]
            if kit and keepsake:
                title = title_of(kit, keepsake.draft)
                facts += kit.title, f"{keepsake.draft.columns} × {keepsake.draft.rows}"
            page.box(Rect(24, y, 512, 52), WELL, radius=5)
            page.text(36, y + 17, title, 16, room=270)
            page.text(36, y + 37, "  ·  ".join(facts), 12, MUTED, room=270)
            button(
                page, Rect(316, y + 9, 110, 34), _("Recover"), Action("recover", number) if kit else None, accent=GOLD
            )
            button(page, Rect(432, y + 9, 96, 34), _("Delete"), Action("delete", number))
            y += 58
        button(page, Rect(24, y + 6, 512, 36), _("Not now"), BACK, size=16)
        dialog(sheet, page, 560, y + 64)
