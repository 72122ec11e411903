from functools import partial
from importlib.metadata import version
from pkgutil import resolve_name

import esper

from components.input import Action, Input, Rect
from components.language import _
from components.palette import DIM, GOLD, INK, LINE, MUTED, ORANGE
from components.scene import Menu
from game.app import App
from game.modes import MODES, find_mode
from game.net.tickets import spare_ticket
from game.records.saves import Entry, latest_unfinished
from game.screens.pages import button_rows
from game.screens.saves import summary_of, title_of
from game.ui.panel import Panel
from game.ui.sheet import CENTRE, Sheet
from game.ui.widgets import main_button
from systems.world import the

WAYS_ONLINE = {
    "host": "game.screens.online.host:open_host",
    "join": "game.screens.online.join:open_join",
    "rejoin": "game.screens.online.opening:rejoin",
}


def side_width(window_width: int) -> int:
    return 400 if window_width >= 1000 else 320


def side_panel(sheet: Sheet) -> int:
    """The dark column down the left of the front screens. Returns its width."""
    width = side_width(sheet.width)
    sheet.modal = True
    sheet.box(Rect(0, 0, width, sheet.height), INK + "F0")
    sheet.box(Rect(width, 0, 1, sheet.height), LINE)
    return width


class NetworkMenuSystem(esper.Processor):
    """The way into network play, which is imported only when it is taken."""

    def __init__(self, app: App) -> None:
        self._app = app

    def process(self) -> None:
        for action in the(Input).actions:
            if action.name in WAYS_ONLINE:
                self._app.go(partial(resolve_name(WAYS_ONLINE[action.name]), self._app))


class TitlePanel(Panel):
    def __init__(self) -> None:
        super().__init__()
        self._latest: Entry | None = None
        self._showing = self._has_ticket = False

    def shows(self) -> object:
        """It looks for a match to continue whenever it comes back, since a page may have deleted one."""
        was, self._showing = self._showing, not the(Menu).pages
        if self._showing and not was:
            self._latest = latest_unfinished()
            self._has_ticket = bool(ticket := spare_ticket())
            if ticket:
                ticket.release()
        return self._showing or None

    def paint(self, sheet: Sheet) -> None:
        width = side_panel(sheet)
        short = sheet.height < 540
        middle, y = width / 2, (sheet.height - 480) // 2 - (64 if short else 42)
        sheet.image("icon", middle, y + (98 if short else 76), scale=1 if short else 1.5)
        sheet.text(middle, y + 156, _("Cinderhex").upper(), 50, weight="Bold", align=CENTRE)
        sheet.box(Rect(middle - 24, y + 187, 48, 3), ORANGE)
        sheet.text(
            middle, y + 210, _("You know where they are. Not what they are."), 15, MUTED, align=CENTRE, room=width - 24
        )
        y += 234
        if (latest := self._latest) and latest.header:
            tip = f"{title_of(latest)}\n{summary_of(latest.header)}"
            main_button(sheet, Rect(middle - 123, y, 246, 52), _("Continue"), Action("continue", latest.path), tip)
            y += 62
        modes = [(_(find_mode(name).title), Action("lobby", name)) for name in MODES]
        if latest:
            sheet.caption(middle - 123, y + 4, _("New game"))
            button_rows(sheet, middle - 123, y + 14, 246, [modes])
            y += 62
        for title, action in () if latest else modes:
            main_button(sheet, Rect(middle - 123, y, 246, 42), title, action, size=20)
            y += 48
        rejoin = [(_("Rejoin"), Action("rejoin"))] * self._has_ticket
        rows = (
            ((_("Host"), Action("host")), (_("Join"), Action("join")), *rejoin),
            ((_("Load"), Action("page", "load")), (_("Sandbox"), Action("sandbox"))),
            (
                (_("Controls"), Action("page", "controls")),
                (_("Settings"), Action("page", "settings")),
                (_("Quit"), Action("quit")),
            ),
        )
        button_rows(sheet, middle - 123, y + 4, 246, rows, {"rejoin": GOLD})
        sheet.text(
            middle, sheet.height - 20, _("Version {number}").format(number=version("cinderhex")), 12, DIM, align=CENTRE
        )
