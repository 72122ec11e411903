from collections.abc import Mapping
from functools import partial
from pkgutil import resolve_name
lazy from importlib.metadata import version

import esper

from components.input import Action, Input, Rect
from components.language import _
from components.palette import BLUE, DIM, GOLD, INK, LINE, MUTED, ORANGE
from components.scene import Menu
from game.app import App, screens_of
from game.modes import MODES, find_mode
from game.net.tickets import spare_ticket
from game.records.saves import Entry, latest_unfinished
from game.screens.pages import button_rows
from game.screens.record_list import summary_of, title_of
from game.ui.panel import Panel
from game.ui.sheet import CENTRE, Sheet
from game.ui.widgets import main_button
from systems.world import the

MENU, FOOT = 294, 28  # pixels
WAYS_OUT = {  # each is imported only when it is taken
    "editor": "game.editor.opening:open_editor",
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


class TitleMenuSystem(esper.Processor):
    """Takes the ways out of the title screen that lead to a scene of their own."""

    def __init__(self, app: App, own: Mapping[str, str] = {}) -> None:
        """`own` are a mode's further ways."""
        self._app, self._ways = app, {**WAYS_OUT, **own}

    def process(self) -> None:
        for action in the(Input).actions:
            if action.name in self._ways:
                self._app.go(partial(resolve_name(self._ways[action.name]), self._app))


def _tips(lit: Action | None) -> dict[str, str]:
    """A mode's screens, which have its summary, are imported only once its button is pointed at."""
    return {
        "lobby": _(screens_of(find_mode(lit.value)).summary) if lit and lit.name == "lobby" else "",
        "host": _("Open a room for friends to join over the network."),
        "join": _("Join a friend's room over the network."),
        "sandbox": _("Shapes and physics, each in a page of Python."),
    }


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
        """The emblem and the motto take whatever room the menu leaves."""
        width, menu = side_panel(sheet), sheet.blank()
        middle, high = width / 2, self._paint_menu(menu)
        room = sheet.height - high - FOOT
        emblem = 1.5 if room >= 250 else 1 if room >= 190 else 0
        head = round(96 * emblem) + (104 if room >= 116 else 68)
        y = (room - head) // 2
        if emblem:
            sheet.image("icon", middle, y + 42 * emblem, scale=emblem)
        name = y + round(96 * emblem) + 26
        sheet.text(middle, name, _("Cinderhex").upper(), 50, weight="Bold", align=CENTRE)
        sheet.box(Rect(middle - 24, name + 31, 48, 3), ORANGE)
        if room >= 116:
            motto = _("You know where they are. Not what they are.")
            sheet.text(middle, name + 54, motto, 15, MUTED, align=CENTRE, room=width - 24)
        sheet.paste(menu, middle - MENU / 2, y + head)
        words = _("Version {number}").format(number=version("cinderhex"))
        sheet.text(middle, sheet.height - FOOT / 2 - 2, words, 12, DIM, align=CENTRE)

    def _paint_menu(self, sheet: Sheet) -> int:
        """Returns its height. The bright button is Continue if there is a match to go on with, and else Campaign."""
        campaign, learn = (_("Campaign"), Action("campaign")), (_("Learn"), Action("page", "learn"))
        if (latest := self._latest) and latest.header:
            tip = f"{title_of(latest)}\n{summary_of(latest)}"
            main_button(sheet, Rect(0, 0, MENU, 48), _("Continue"), Action("continue", latest.path), tip)
            first = [campaign, learn]
        else:
            main_button(sheet, Rect(0, 0, MENU, 48), *campaign)
            first = [learn]
        button_rows(sheet, 0, 54, MENU, [first])
        tips = _tips(sheet.lit)
        sheet.caption(0, 106, _("New game"))
        modes = [(_(find_mode(name).title), Action("lobby", name)) for name in MODES]
        rejoin = [(_("Rejoin"), Action("rejoin"))] * self._has_ticket
        play = modes, [(_("Host"), Action("host")), (_("Join"), Action("join")), *rejoin]
        button_rows(sheet, 0, 118, MENU, play, {"rejoin": GOLD, "lobby": BLUE}, tips)
        sheet.box(Rect(0, 206, MENU, 1), LINE)
        rest = (
            ((_("Load"), Action("page", "load")), (_("Settings"), Action("page", "settings"))),
            ((_("Editor"), Action("editor")), (_("Sandbox"), Action("sandbox")), (_("Mods"), Action("page", "mods"))),
            ((_("About"), Action("page", "about")), (_("Quit"), Action("quit"))),
        )
        button_rows(sheet, 0, 217, MENU, rest, tips=tips)
        return 217 + 42 * len(rest)
