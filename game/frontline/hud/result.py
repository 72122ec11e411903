from components.frontline.scene import Knowledge
from components.frontline.view import Tally
from components.input import Action, Rect
from components.language import _
from components.link import Link
from components.palette import DANGER, GOLD, LINE, MUTED, SEATS, TEXT, WELL
from components.scene import Menu
from game.screens.menus import BACK, Page
from game.ui.graph import graph
from game.ui.sheet import CENTRE, RIGHT, Sheet
from game.ui.widgets import button, dialog, main_button
from systems.scene.frontline.log import SIDE_NAMES
from systems.world import the

WIDTH = 600


class ResultPage(Page):
    """Opens by itself once the last shot has been shown."""

    name = "result"

    def __init__(self, alone: bool, opens: bool = True) -> None:
        """`alone`: only one person is at the screen, so the result is theirs. In a replay it `opens` only if asked."""
        super().__init__()
        self._alone, self._opened = alone, not opens

    def shows(self) -> object:
        if the(Knowledge).view.outcome and the(Link).caught_up and not self._opened:
            self._opened = True
            the(Menu).pages.append(self.name)
        return super().shows()

    def paint(self, sheet: Sheet) -> None:
        known, page = the(Knowledge), sheet.blank()
        view, outcome = known.view, known.view.outcome
        assert outcome
        if not outcome.winners:
            verdict, colour = _("Draw"), TEXT
        elif known.playing and self._alone:
            verdict, colour = (_("Victory"), GOLD) if view.seat in outcome.winners else (_("Defeat"), DANGER)
        else:
            sides = " + ".join(_(SIDE_NAMES[seat]) for seat in outcome.winners)
            verdict, colour = _("Victory for {side}").format(side=sides), SEATS[outcome.winners[0]]
        page.text(WIDTH / 2, 40, verdict.upper(), 36, colour, "Bold", CENTRE, WIDTH - 32)
        words = _("Round {round}. {reason}").format(round=view.round, reason=_(outcome.reason))
        page.text(WIDTH / 2, 73, words, 15, MUTED, align=CENTRE, room=WIDTH - 32)
        _table(page, Rect(20, 92, WIDTH - 40, 120), view.tallies)
        graphs = [(_("Score"), [tally.scores for tally in view.tallies])] * bool(view.relays)
        graphs.append((_("Army value"), [tally.values for tally in view.tallies]))
        width = (WIDTH - 32) // len(graphs)
        for index, (title, lines) in enumerate(graphs):
            graph(page, Rect(20 + index * width, 220, width - 8, 150), title, list(zip(lines, SEATS, strict=False)))
        others = (_("Look around"), BACK), (_("Replay"), Action("replay")), (_("Title screen"), Action("title"))
        for index, (words, action) in enumerate(others):
            button(page, Rect(20 + 128 * index, 382, 120, 44), words, action, size=16)
        # Last, since Enter takes a page's first button, and a player who was ending turns may press it once too often.
        main_button(page, Rect(404, 382, 176, 44), _("Play again"), Action("again"), size=18)
        dialog(sheet, page, WIDTH, 446)


def _table(page: Sheet, rect: Rect, tallies: tuple[Tally, ...]) -> None:
    page.box(rect, WELL, radius=5)
    page.box(Rect(rect.x + 12, rect.y + 27, rect.width - 24, 1), LINE)
    for row, name in enumerate((_("Mechs standing"), _("Surviving value"), _("Shots that hit"), _("Damage dealt"))):
        page.text(rect.x + 14, rect.y + 42 + 21 * row, name, 14, MUTED)
    for seat, tally in enumerate(tallies):
        right = rect.x + rect.width - 14 - (len(tallies) - 1 - seat) * min(150, 400 // len(tallies))
        page.caption(right, rect.y + 15, _(SIDE_NAMES[seat]), SEATS[seat], RIGHT)
        figures = (
            f"{tally.surviving} / {tally.fielded}",
            f"{tally.value:,}",
            f"{tally.hits} / {tally.shots}",
            f"{tally.damage:,}",
        )
        for row, figure in enumerate(figures):
            page.text(right, rect.y + 42 + 21 * row, figure, 15, weight="SemiBold", align=RIGHT)
