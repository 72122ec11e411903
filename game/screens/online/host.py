"""Choosing a match for a room: its mode here, and the rest on that mode's own set-up screen."""

from collections.abc import Callable
from functools import partial

import esper
from msgspec.structs import replace

from components.errors import UserError
from components.input import Action, Input, Rect
from components.language import _
from components.match import Options
from components.palette import DIM, HOVER, ICE, LINE, MUTED, TEXT, WELL
from game.app import App, Purpose, new_seed, screens_of
from game.modes import HUMAN, Mode, find_mode
from game.net.kit import online_modes
from game.net.plans import proposal
from game.screens.lobby import changed
from game.screens.menus import BACK
from game.screens.online.frame import VEIL, heading, open_screen
from game.screens.online.naming import NamingPanel
from game.screens.online.opening import open_room
from game.ui import icons
from game.ui.panel import Panel
from game.ui.sheet import Sheet
from game.ui.widgets import button, dialog
from game.visit import Offer, Visit
from systems.world import the

WIDTH, ROW = 600, 84  # pixels
HEIGHT = 136 + len(online_modes()) * ROW
FIRST = Options((HUMAN, HUMAN))


def open_host(app: App) -> None:
    def choose(mode: Mode) -> None:
        first, back = replace(FIRST, seed=new_seed()), partial(open_host, app)
        app.open_lobby(mode, Purpose(first, lambda *chosen: open_room(app, _offer(*chosen)), back, _("Open the room")))

    open_screen(app, Action("title"), lambda: [ModeSystem(app, choose), HostPanel()])


def change_match(visit: Visit) -> None:
    app, last = visit.app, visit.offer

    def choose(mode: Mode) -> None:
        first = last.options if last and last.message.mode == mode.name else replace(FIRST, seed=new_seed())
        back = partial(change_match, visit)
        app.open_lobby(mode, Purpose(first, lambda *chosen: visit.propose(_offer(*chosen)), back, _("Use this match")))

    visit.step_aside()
    open_screen(app, Action("abandon", visit.come_back), lambda: [ModeSystem(app, choose), ChangePanel()])


def add_bot(visit: Visit, seat: int) -> None:
    """A host who did not choose this match lacks its map, and so has to choose one."""
    last, fixture = visit.offer, visit.guest.fixture
    if last and fixture and (last.message.mode, last.options.seats) == (fixture.mode.name, fixture.options.seats):
        visit.propose(_offer(fixture.mode, changed(last.options, Action("player", (seat, "normal")))))
    else:
        change_match(visit)


def _offer(mode: Mode, options: Options) -> Offer:
    if HUMAN not in options.seats:
        raise UserError(_("A room needs a Human seat."))
    options = replace(options, debug=False)
    return Offer(options, proposal(mode, options, mode.prepare(options)))


class ModeSystem(esper.Processor):
    def __init__(self, app: App, choose: Callable[[Mode], None]) -> None:
        self._app, self._choose = app, choose

    def process(self) -> None:
        for action in the(Input).actions:
            if action.name == "mode":
                self._app.go(partial(self._choose, find_mode(action.value)))


class HostPanel(NamingPanel):
    def paint(self, sheet: Sheet) -> None:
        page = _modes(sheet, _("Host a game"))
        self.paint_name(page, WIDTH - 20)
        words = _("Once the room is open, people on your network see it and may knock. You say who comes in.")
        page.paragraph(156, HEIGHT - 49, words, WIDTH - 176)
        dialog(sheet, page, WIDTH, HEIGHT, VEIL)


class ChangePanel(Panel):
    def paint(self, sheet: Sheet) -> None:
        dialog(sheet, _modes(sheet, _("Choose the match")), WIDTH, HEIGHT, VEIL)


def _modes(sheet: Sheet, title: str) -> Sheet:
    page = sheet.blank()
    heading(page, 20, title, 240)
    for index, mode in enumerate(online_modes()):
        _mode_card(page, Rect(20, 72 + index * ROW, WIDTH - 40, ROW - 8), mode)
    button(page, Rect(20, HEIGHT - 60, 120, 40), _("Back"), BACK, size=16)
    return page


def _mode_card(page: Sheet, rect: Rect, mode: Mode) -> None:
    action = Action("mode", mode.name)
    lit = action == page.lit
    page.box(rect, HOVER if lit else WELL, ICE if lit else LINE, 6)
    page.text(rect.x + 18, rect.y + 25, _(mode.title), 22, weight="Bold")
    page.text(rect.x + 18, rect.y + 53, _(screens_of(mode).summary), 14, MUTED, room=rect.width - 64)
    page.image(icons.GO, rect.x + rect.width - 24, rect.y + rect.height / 2, TEXT if lit else DIM, 1.3)
    page.spot(rect, action)
