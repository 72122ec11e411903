"""The parts of match set-up that every mode has."""

from collections.abc import Sequence
from functools import partial

import esper
from msgspec.structs import replace

from components.input import Action, Input, Rect
from components.language import N_, _
from components.match import SIDE_NAMES, Options
from components.palette import INK, LINE, MUTED, SEATS
from game.app import App, Purpose, new_seed
from game.dropping import DropSystem
from game.modes import HUMAN, Mode
from game.screens.menus import BACK, MenuSystem
from game.screens.notes import NotesPage
from game.screens.picker import PickerPage
from game.ui.hints import NoticePanel, Tooltip
from game.ui.sheet import RIGHT, Sheet, measure
from game.ui.widgets import button, choice, main_button, tick
from systems.scene.animation import ClockSystem
from systems.scene.input import InputSystem
from systems.world import the

WIDTH = 440
EMPTY = ""
PLAYERS = {HUMAN: N_("Human"), "easy": N_("Easy"), "normal": N_("Normal"), "hard": N_("Hard"), EMPTY: N_("None")}


class StartSystem(esper.Processor):
    def __init__(self, app: App, mode: Mode) -> None:
        self._app, self._mode = app, mode

    def process(self) -> None:
        if Action("start") in the(Input).actions:
            self._app.go(partial(the(Purpose).start, self._mode, the(Options)))


def lobby_systems(app: App, mode: Mode) -> list[esper.Processor]:
    """Those that come first. The scene keeps the chosen `Options` as a component."""
    menus = MenuSystem(app, Action("abandon", the(Purpose).back))
    return [ClockSystem(), InputSystem(), menus, StartSystem(app, mode), DropSystem(app, mode)]


def lobby_pages() -> list[esper.Processor]:
    """Those that come last. A file that is picked arrives as a dropped one does."""
    return [PickerPage(), NotesPage(), NoticePanel(), Tooltip()]


def listed(seats: Sequence[str]) -> tuple[str, ...]:
    """The command line has players that the screen does not offer."""
    return tuple(player if player in PLAYERS else "normal" for player in seats)


def changed(options: Options, action: Action) -> Options:
    """After a click on one of the parts below, or on a choice that is named after an option."""
    seats, teams = list(options.seats), list(options.teams)
    match action.name, action.value:
        case "map" | "fog" | "debug" | "battle", value:
            return replace(options, **{action.name: value})
        case "reroll", _:
            return replace(options, seed=new_seed())
        case "player", (seat, player):
            seats[seat : seat + 1] = [player] * (player != EMPTY)
            teams = teams if len(seats) == len(teams) else list(range(len(seats)))
        case "team", seat:
            later = ((teams[seat] + step) % len(seats) for step in range(1, len(seats) + 1))
            teams[seat] = next(team for team in later if {team} != {*teams[:seat], *teams[seat + 1 :]})
    return replace(options, seats=tuple(seats), teams=tuple(teams))


def lobby_panel(sheet: Sheet) -> tuple[int, int, int, int]:
    """The column down the left. Returns its contents' left and width, the gap between parts, and a row's height."""
    sheet.modal = True
    sheet.box(Rect(0, 0, WIDTH, sheet.height), INK + "F0")
    sheet.box(Rect(WIDTH, 0, 1, sheet.height), LINE)
    return (28, WIDTH - 56, 22, 36) if sheet.height >= 620 else (14, WIDTH - 28, 6, 31)


def seat_row(sheet: Sheet, rect: Rect, options: Options, seat: int) -> None:
    """The first two seats cannot be empty. A click gives `Action("player", (seat, player))`."""
    taken = seat < len(options.seats)
    colour = SEATS[seat] + ("" if taken else "70")
    named = 8 + max(50, *(round(0.75 * measure(_(name), 15, "SemiBold")) for name in SIDE_NAMES))
    sheet.side(seat, rect.x - 2, rect.y + rect.height / 2, 0.75, colour)
    sheet.text(rect.x + 6, rect.y + rect.height / 2, _(SIDE_NAMES[seat]), 15, colour, "SemiBold", room=named - 8)
    players = [((seat, key), _(name)) for key, name in PLAYERS.items() if key != EMPTY or seat >= 2]
    chosen = seat, options.seats[seat] if taken else EMPTY
    choice(sheet, rect._replace(x=rect.x + named, width=rect.width - named), "player", players, chosen)


def side_rows(sheet: Sheet, first: Rect, options: Options, team_tip: str) -> int:
    """Two to four seats and their teams, in rows as high as `first`. Returns the y below them."""
    x, y, room, row = first
    sheet.caption(x, y + 6, _("Sides"))
    sheet.caption(x + room, y + 6, _("Team"), align=RIGHT)
    for seat in range(min(len(SIDE_NAMES), len(options.seats) + 1)):
        rect = Rect(x, y + 18 + seat * row, 54 + (room - 96) // 5 * (5 if seat >= 2 else 4), row - 5)
        seat_row(sheet, rect, options, seat)
        if seat < len(options.seats):
            action = Action("team", seat) if len(options.seats) > 2 else None
            button(sheet, rect._replace(x=x + room - 36, width=36), "ABCD"[options.teams[seat]], action, team_tip)
    return round(y + 18 + len(SIDE_NAMES) * row)


def debug_tick(sheet: Sheet, rect: Rect, options: Options) -> None:
    """A room has no debug matches, so there its place is taken by a hint."""
    if the(Purpose).online:
        sheet.text(rect.x + 4, rect.y + rect.height / 2, _("A Human is you or a guest."), 14, MUTED, room=rect.width)
        return
    tip = _("Allows the debug overlays (F3) that show secrets.")
    tick(sheet, rect, _("Debug match"), options.debug, Action("debug", not options.debug), tip)


def start_row(sheet: Sheet, x: float, y: float, width: float, words: str) -> None:
    main_button(sheet, Rect(x + 104, y, width - 104, 48), the(Purpose).online or words, Action("start"))
    sheet.spots.insert(0, sheet.spots.pop())  # Enter takes a page's first button
    button(sheet, Rect(x, y, 96, 48), _("Back"), BACK, size=16)
