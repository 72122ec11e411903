from importlib.metadata import version

from components.input import Action, Rect
from components.language import _
from components.palette import DIM, INK, LINE, MUTED, ORANGE
from components.scene import Menu
from game.modes import MODES, find_mode
from game.ui.panel import Panel
from game.ui.sheet import CENTRE, Sheet
from game.ui.widgets import button, main_button
from systems.world import the


def side_panel(sheet: Sheet) -> int:
    """The dark column down the left of the front screens. Returns its width."""
    width = 400 if sheet.width >= 1000 else 320
    sheet.modal = True
    sheet.box(Rect(0, 0, width, sheet.height), INK + "F0")
    sheet.box(Rect(width, 0, 1, sheet.height), LINE)
    return width


class TitlePanel(Panel):
    def shows(self) -> object:
        return None if the(Menu).pages else True

    def paint(self, sheet: Sheet) -> None:
        width = side_panel(sheet)
        middle, y = width / 2, max(0, (sheet.height - 480) // 2)
        sheet.image("icon", middle, y + 76, scale=1.5)
        sheet.text(middle, y + 156, _("Cinderhex").upper(), 50, weight="Bold", align=CENTRE)
        sheet.box(Rect(middle - 24, y + 187, 48, 3), ORANGE)
        sheet.text(
            middle, y + 210, _("You know where they are. Not what they are."), 15, MUTED, align=CENTRE, room=width - 24
        )
        y += 246
        for name in MODES:
            main_button(sheet, Rect(middle - 124, y, 248, 52), _(find_mode(name).title), Action("lobby", name))
            y += 62
        entries = (
            (_("Controls"), Action("page", "controls")),
            (_("Settings"), Action("page", "settings")),
            (_("Quit"), Action("quit")),
        )
        for words, action in entries:
            button(sheet, Rect(middle - 124, y, 248, 36), words, action, size=16)
            y += 42
        sheet.text(
            middle, sheet.height - 20, _("Version {number}").format(number=version("cinderhex")), 12, DIM, align=CENTRE
        )
