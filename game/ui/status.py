"""The parts of the bar along the top that every mode has."""

from components.input import Action, Rect
from components.language import _
from components.match import SIDE_NAMES, View
from components.palette import HOVER, ICE, INK, LINE, MUTED, PANEL, SEATS, TEXT
from game.ui import icons
from game.ui.sheet import CENTRE, Sheet, measure

PAUSE = Action("page", "pause")


def status_bar(sheet: Sheet, bar: Rect) -> None:
    """With the menu's button at its right end."""
    sheet.box(bar, PANEL + "FA")
    sheet.box(Rect(0, bar.height, bar.width, 1), LINE)
    sheet.box(Rect(0, bar.height + 1, bar.width, 3), INK + "50")
    sheet.spot(bar)
    menu, y, lit = Rect(bar.width - 56, 0, 56, bar.height), bar.height / 2, sheet.lit == PAUSE
    sheet.box(menu if lit else Rect(menu.x, y - 10, 1, 20), HOVER if lit else LINE)
    sheet.image(icons.MENU, menu.x + 28, y, TEXT if lit else MUTED)
    sheet.spot(menu, PAUSE, _("Menu and controls (Esc)"))


def turn_pill(sheet: Sheet, x: float, y: float, view: View, playing: bool) -> float:
    """Whose turn it is. Returns where it ends."""
    if not view.to_move:
        words, colour = _("Game over"), MUTED
    elif playing and view.seat in view.to_move:
        words, colour = _("Your turn"), SEATS[view.seat]
    else:
        words, colour = _("{side} is moving").format(side=_(SIDE_NAMES[view.to_move[0]])), SEATS[view.to_move[0]]
    pill = Rect(round(x), y - 12, max(120 if sheet.width >= 800 else 100, round(measure(words)) + 24), 24)
    sheet.box(pill, colour + "30", colour, 12)
    sheet.text(pill.x + pill.width / 2, y, words, 14, ICE, align=CENTRE)
    return pill.x + pill.width
