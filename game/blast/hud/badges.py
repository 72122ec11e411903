"""The small pictures that several panels show. They come from the shipped art, whose sizes are known."""

from components.blast.scene import Stage
from components.language import _
from components.match import SIDE_NAMES
from components.palette import DIM, GOLD, SEATS, WHITE
from game.ui import icons
from game.ui.sheet import Sheet
from resources.pictures import extent


def portrait(sheet: Sheet, x: float, y: float, seat: int, scale: float, standing: bool = True) -> None:
    """Centred on the point."""
    _left, top, _right, bottom = extent("blast/portrait")
    y -= (top + bottom) / 2 * scale
    sheet.image("blast/portrait", x, y, WHITE if standing else DIM, scale)
    sheet.image("blast/portrait.team", x, y, SEATS[seat] if standing else DIM, scale)


def wins(sheet: Sheet, right: float, y: float, won: int, needed: int, gap: float) -> None:
    for index in range(needed):
        icon, colour = (icons.COIN, GOLD) if index < won else (icons.RING, DIM)
        sheet.image(icon, right - gap * (needed - index - 0.5), y, colour, gap / 19)


def name_of(stage: Stage, seat: int, brief: bool = False) -> str:
    """With the team's letter where there are teams or, if `brief`, only that."""
    teams, name = stage.briefing.teams, _(SIDE_NAMES[seat])
    if len(set(teams)) == len(teams):
        return name
    letter = "ABCD"[sorted(set(teams)).index(teams[seat])]
    return _("Team {letter}").format(letter=letter) if brief else f"{name} · {letter}"
