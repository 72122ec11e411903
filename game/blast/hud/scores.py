"""The scoreboard between rounds, and the result."""

from components.blast.scene import Stage
from components.blast.view import Phase, View
from components.input import Rect
from components.language import _
from components.match import SIDE_NAMES
from components.palette import GOLD, MUTED, SEATS, TEXT, WELL
from components.scene import Menu, Tier
from game.blast.hud.badges import name_of, portrait, wins
from game.screens.lobby import PLAYERS
from game.screens.result import ResultPage
from game.session import BaseSession
from game.ui.panel import Panel
from game.ui.sheet import CENTRE, RIGHT, Sheet
from systems.world import the

WIDTH, ROW, HEAD = 480, 54, 22  # pixels
BREATH = 24  # ticks in which the last flames can be seen going out


class Scoreboard(Panel):
    tier = Tier.POPUP

    def __init__(self, session: BaseSession) -> None:
        super().__init__()
        self._session = session

    def shows(self) -> object:
        view = the(Stage).view
        due = view.phase is Phase.INTERVAL and view.tick - view.since >= BREATH
        return view.round if due and not view.outcome and not the(Menu).pages else None

    def paint(self, sheet: Sheet) -> None:
        view = the(Stage).view
        height = 76 + HEAD + ROW * len(view.tallies)
        x, y = (sheet.width - WIDTH) // 2, (sheet.height - height) // 2 + 10
        sheet.panel(Rect(x, y, WIDTH, height))
        sides = " + ".join(_(SIDE_NAMES[seat]) for seat in view.winners)
        # Translators: that side has won the round.
        words = _("Round to {side}").format(side=sides) if sides else _("Draw")
        colour = SEATS[view.winners[0]] if sides else TEXT
        sheet.headline(x + WIDTH / 2, y + 34, words, 30, colour, WIDTH - 32)
        _table(sheet, Rect(x + 16, y + 64, WIDTH - 32, height - 76), self._session, view.winners)


class BlastResult(ResultPage):
    def view(self) -> View:
        return the(Stage).view

    def paint_figures(self, page: Sheet, rect: Rect) -> None:
        outcome = self.view().outcome
        _table(page, rect, self.session, outcome.winners if outcome else ())


def _table(sheet: Sheet, rect: Rect, session: BaseSession, winners: tuple[int, ...]) -> None:
    stage, right = the(Stage), rect.x + rect.width
    tallies, needed = stage.view.tallies, stage.briefing.wins
    row, kills, own_goals = (rect.height - HEAD) // len(tallies), right - 114, right - 42
    sheet.caption(right - 156, rect.y + 8, _("Rounds"), align=RIGHT)
    sheet.caption(kills, rect.y + 8, _("Kills"), align=CENTRE)
    sheet.caption(own_goals, rect.y + 8, _("Own bomb"), align=CENTRE)
    for place, seat in enumerate(sorted(range(len(tallies)), key=lambda seat: -tallies[seat].wins)):
        well = Rect(rect.x, rect.y + HEAD + place * row, rect.width, row - 4)
        y, scale = well.y + well.height / 2, min(0.8, well.height / 128)
        x = well.x + 18 + 100 * scale
        sheet.box(well, WELL, GOLD if seat in winners else "", 5)
        portrait(sheet, well.x + 10 + 50 * scale, y, seat, scale)
        sheet.side(seat, x + 6, y - 8)
        sheet.text(x + 17, y - 8, name_of(stage, seat), 18, SEATS[seat], "Bold", room=right - 173 - 24 * needed - x)
        player = session.options.seats[seat]
        player = session.name_of(seat) or _(PLAYERS.get(player, player))
        sheet.text(x, y + 11, player, 13, MUTED, room=right - 164 - 24 * needed - x)
        wins(sheet, right - 154, y, tallies[seat].wins, needed, 24)
        sheet.text(kills, y, str(tallies[seat].kills), 20, TEXT, "SemiBold", CENTRE)
        sheet.text(own_goals, y, str(tallies[seat].own_goals), 20, MUTED, "SemiBold", CENTRE)
