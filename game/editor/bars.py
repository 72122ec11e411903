"""The bar along the top, and the hint line along the bottom."""

from components.editor import Hand, Kit, Work
from components.input import Action, Rect
from components.language import _
from components.palette import DIM, GOLD, GOOD, ICE, LINE, MUTED, PANEL, TEXT
from game.editor import icons as editor_icons
from game.editor.desk import title_of
from game.editor.layout import layout
from game.editor.toolbox import hint_of
from game.ui import icons
from game.ui.panel import Panel
from game.ui.sheet import RIGHT, Sheet, measure
from game.ui.status import status_bar
from game.ui.widgets import button
from systems.scene.editor.hand import SYMMETRIES
from systems.world import the


class TopBar(Panel):
    def shows(self) -> object:
        work, draft = the(Work), the(Work).draft
        history = bool(work.done), bool(work.undone), draft != work.saved
        return history, draft.details, draft.columns, draft.rows, the(Hand).symmetry

    def paint(self, sheet: Sheet) -> None:
        at, work, symmetry = layout(sheet), the(Work), the(Hand).symmetry
        status_bar(sheet, at.bar)
        draft, y, high, wide = work.draft, at.bar.height / 2, at.bar.height - 12, not at.compact
        unsaved, mirrored = draft != work.saved, _(SYMMETRIES[symmetry])
        mirroring = _("Symmetry: {kind}\nRepeats all that you do, for a fair map.").format(kind=mirrored)
        size = f"{draft.columns} × {draft.rows}"
        buttons = (
            (size, Action("page", "resize"), _("Resize (Ctrl+R)"), None, ""),
            ("", Action("undo") if work.done else None, _("Undo (Ctrl+Z)"), icons.UNDO, ""),
            ("", Action("redo") if work.undone else None, _("Redo (Ctrl+Y)"), editor_icons.REDO, ""),
            (mirrored * wide, Action("next symmetry"), mirroring, editor_icons.MIRROR, GOLD * (symmetry != "none")),
            (_("Save"), Action("save"), _("Save (Ctrl+S)"), None, GOLD * unsaved),
            (_("Playtest"), Action("playtest"), _("Play this map against bots, and come back (F2)"), icons.GO, GOOD),
        )
        x = at.bar.width - 60
        for words, action, tip, icon, accent in reversed(buttons):
            longest = max(measure(_(name)) for name in SYMMETRIES.values()) if words == mirrored else measure(words)
            width = longest // 1 + (34 if icon else 12) + 10 * wide
            x -= width + (8 if wide else 4)
            button(sheet, Rect(x, 6, width, high), words, action, tip, icon, accent)
        naming, note = Action("page", "details"), _("Unsaved") * unsaved
        room = x - 32 - measure(note, 12)
        width = sheet.text(
            12, y, title_of(the(Kit), draft), 17, ICE if sheet.lit == naming else TEXT, "Bold", room=room
        )
        sheet.text(22 + width, y + 1, note, 12, GOLD)
        sheet.spot(Rect(4, 4, width + 16, high + 4), naming, _("Title and details (Ctrl+T)"))


class HintLine(Panel):
    """What the tool does, and what is under it."""

    def shows(self) -> object:
        hand = the(Hand)
        return hand.tool, hand.cell, hand.cell and the(Kit).surface.describe(hand.cell)

    def paint(self, sheet: Sheet) -> None:
        at, kit, hand = layout(sheet), the(Kit), the(Hand)
        y, x, size = at.hints.y + at.hints.height / 2, sheet.width - 10.0, 12 if at.compact else 14
        sheet.box(at.hints, PANEL)
        sheet.box(at.hints._replace(height=1), LINE)
        sheet.spot(at.hints)
        if hand.cell:  # as separate strings, which many cells share
            x -= sheet.text(x, y, str(hand.cell[1]), size, DIM, align=RIGHT) + 3
            x -= sheet.text(x, y, f"{hand.cell[0]},", size, DIM, align=RIGHT) + 12
            for words in reversed(kit.surface.describe(hand.cell)[: 2 if at.compact else None]):
                x -= sheet.text(x, y, words, size, ICE, align=RIGHT, room=200) + 12
        else:
            x -= sheet.text(x, y, _("F1 lists the keys"), size, DIM, align=RIGHT) + 12
        sheet.text(10, y, hint_of(kit.tools[hand.tool]), size, MUTED, room=x - 10)
