"""The parts of match set-up that every mode has."""

from collections.abc import Sequence

from components.input import Action, Rect
from components.language import N_, _
from components.match import SIDE_NAMES, Options
from components.palette import INK, LINE, SEATS
from game.modes import HUMAN
from game.screens.menus import BACK
from game.ui.sheet import Sheet
from game.ui.widgets import button, choice, main_button, tick

WIDTH = 440
EMPTY = ""
PLAYERS = {HUMAN: N_("Human"), "easy": N_("Easy"), "normal": N_("Normal"), "hard": N_("Hard"), EMPTY: N_("None")}


def listed(seats: Sequence[str]) -> tuple[str, ...]:
    """The command line has players that the screen does not offer."""
    return tuple(player if player in PLAYERS else "normal" for player in seats)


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
    sheet.text(rect.x, rect.y + rect.height / 2, _(SIDE_NAMES[seat]), 15, colour, "SemiBold", room=54)
    players = [((seat, key), _(name)) for key, name in PLAYERS.items() if key != EMPTY or seat >= 2]
    chosen = seat, options.seats[seat] if taken else EMPTY
    choice(sheet, rect._replace(x=rect.x + 58, width=rect.width - 58), "player", players, chosen)


def debug_tick(sheet: Sheet, rect: Rect, options: Options) -> None:
    tip = _("Allows the debug overlays (F3) that show secrets.")
    tick(sheet, rect, _("Debug match"), options.debug, Action("debug", not options.debug), tip)


def start_row(sheet: Sheet, x: float, y: float, width: float, words: str) -> None:
    main_button(sheet, Rect(x + 104, y, width - 104, 48), words, Action("start"))
    sheet.spots.insert(0, sheet.spots.pop())  # Enter takes a page's first button
    button(sheet, Rect(x, y, 96, 48), _("Back"), BACK, size=16)
