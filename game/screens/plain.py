"""Ready-made screens for a mode of two seats that take turns. The mode paints its board, and names its commands."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import esper

from components.input import Bindings, Input, Rect
from components.keys import Scheme
from components.language import _
from components.link import Link
from components.match import SIDE_NAMES, Options, View
from components.overlays import OVERLAYS
from components.palette import MUTED
from game.app import App, Purpose, Screens
from game.controls import MENU_KEYS, PANELS
from game.modes import Mode
from game.screens.debug import DebugPanel, FrameGraph, OverlaySystem, keys_for
from game.screens.lobby import changed, listed, lobby_systems, seat_row, start_row
from game.screens.match_pages import match_pages
from game.screens.menus import MenuSystem
from game.screens.pages import QuestionPage
from game.screens.result import ResultPage
from game.session import BaseSession, HostSystem
from game.ui.hints import NoticePanel, Tooltip
from game.ui.panel import Panel
from game.ui.sheet import Sheet
from game.ui.status import PAUSE, status_bar, turn_pill
from game.ui.widgets import dialog
from systems.scene.animation import ClockSystem
from systems.scene.input import InputSystem
from systems.scene.keys import bind
from systems.world import swap, the

type Painter = Callable[[Sheet, Rect, Any], None]  # paints a view within a part of the window

ORDER = "order"  # the action whose value is a command
BAR, STRIP = 44, 44  # pixels above the board and below it
OFFERED = {name: OVERLAYS[name] for name in ("panel", "frames")}


@dataclass(slots=True)
class Knowledge:
    view: Any  # the latest


def plain_screens(mode: Mode, summary: str, paint: Painter, resign: object) -> Screens:
    """A click on a spot that `paint` gave `Action(ORDER, command)` sends the command."""

    def lobby(app: App) -> list[esper.Processor]:
        first = the(Purpose).first
        esper.create_entity(Options(listed(first.seats[:2]), seed=first.seed))
        return [*lobby_systems(app, mode), Lobby(mode.title, summary), QuestionPage(), NoticePanel(), Tooltip()]

    return Screens(
        lobby, partial(_match_scene, paint, resign), summary, lambda _options, _briefing: [], overlays=OFFERED
    )


def _match_scene(paint: Painter, resign: object, app: App, session: BaseSession, seat: int) -> list[esper.Processor]:
    esper.create_entity(session.links[seat], Knowledge(session.first_views[seat]))
    the(Bindings).keys = MENU_KEYS | keys_for(OFFERED)
    bind(Scheme(session.mode.name, session.mode.title, {"panels": PANELS}))
    return [
        # From signals to commands.
        ClockSystem(),
        InputSystem(),
        OverlaySystem(OFFERED),
        *([OrderSystem(resign)] if seat in session.people else ()),
        MenuSystem(app, escape=PAUSE),
        # The rules world takes its step.
        HostSystem(session, seat),
        # From views to sprites.
        PlaybackSystem(),
        Board(paint, alone=session.people == [seat]),
        # The interface. The window's render system runs last.
        *(DebugPanel(OFFERED), FrameGraph(), Result(session)),
        *match_pages(app, session, seat, (), SIDE_NAMES, _strip),
    ]


def _strip(sheet: Sheet) -> Rect:
    return Rect((sheet.width - 620) // 2, sheet.height - STRIP + 7, 620, STRIP - 14)


class OrderSystem(esper.Processor):
    """It checks nothing. The rules refuse an illegal command, and the player is told why."""

    def __init__(self, resign: object) -> None:
        self._resign = resign

    def process(self) -> None:
        for action in the(Input).actions:
            if action.name == ORDER:
                the(Link).commands.append(action.value)
            elif action.name == "resign":
                the(Link).commands.append(self._resign)


class PlaybackSystem(esper.Processor):
    """Shows each view at once."""

    def process(self) -> None:
        updates = the(Link).updates
        while updates:
            the(Knowledge).view = updates.popleft().view


class Board(Panel):
    def __init__(self, paint: Painter, alone: bool) -> None:
        super().__init__()
        self._paint, self._alone = paint, alone

    def shows(self) -> object:
        return the(Knowledge).view

    def paint(self, sheet: Sheet) -> None:
        view = the(Knowledge).view
        self._paint(sheet, Rect(16, BAR + 16, sheet.width - 32, sheet.height - BAR - STRIP - 16), view)
        status_bar(sheet, Rect(0, 0, sheet.width, BAR))
        turn_pill(sheet, 16, BAR / 2, view, self._alone)


class Result(ResultPage):
    height = 168  # with no figures

    def view(self) -> View:
        view: View = the(Knowledge).view
        return view


class Lobby(Panel):
    def __init__(self, title: str, summary: str) -> None:
        super().__init__()
        self._title, self._summary = title, summary

    def shows(self) -> object:
        for action in the(Input).actions:
            swap(changed(the(Options), action))
        return the(Options)

    def paint(self, sheet: Sheet) -> None:
        page, room = sheet.blank(), 400
        page.text(24, 36, _(self._title), 26, weight="Bold", room=room)
        page.text(24, 68, _(self._summary), 14, MUTED, room=room)
        for seat in range(2):
            seat_row(page, Rect(32, 94 + 38 * seat, room - 8, 32), the(Options), seat)
        start_row(page, 24, 186, room, _("Begin"))
        dialog(sheet, page, room + 48, 258)
