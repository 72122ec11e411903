from components.frontline.scene import Knowledge
from components.frontline.view import Tally
from components.input import Action, Rect
from components.language import _
from components.link import Link
from components.palette import DANGER, GOLD, LINE, MUTED, SEATS, TEXT, WELL
from components.scene import Menu
from game.screens.menus import BACK, Page
from game.ui.sheet import CENTRE, RIGHT, Sheet
from game.ui.widgets import button, dialog, main_button
from systems.scene.frontline.log import SIDE_NAMES
from systems.world import the

WIDTH = 480


class ResultPage(Page):
    """Opens by itself once the last shot has been shown."""

    name = "result"

    def __init__(self, alone: bool) -> None:
        """`alone`: only one person is at the screen, so the result is theirs."""
        super().__init__()
        self._alone, self._opened = alone, False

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
        page.text(WIDTH / 2, 48, verdict.upper(), 40, colour, "Bold", CENTRE, WIDTH - 32)
        words = _("Round {round}. {reason}").format(round=view.round, reason=_(outcome.reason))
        page.text(WIDTH / 2, 86, words, 15, MUTED, align=CENTRE, room=WIDTH - 32)
        page.box(Rect(24, 108, WIDTH - 48, 146), WELL, radius=5)
        page.box(Rect(36, 140, WIDTH - 72, 1), LINE)
        for row, name in enumerate((_("Mechs standing"), _("Surviving value"), _("Shots that hit"), _("Damage dealt"))):
            page.text(38, 160 + 24 * row, name, 14, MUTED)
        for seat, tally in enumerate(view.tallies):
            right = WIDTH - 38 - (len(view.tallies) - 1 - seat) * 270 // max(2, len(view.tallies))
            page.caption(right, 125, _(SIDE_NAMES[seat]), SEATS[seat], RIGHT)
            for row, figure in enumerate(_figures(tally)):
                page.text(right, 160 + 24 * row, figure, 15, weight="SemiBold", align=RIGHT)
        main_button(page, Rect(24, 270, WIDTH - 48, 48), _("New battle"), Action("again"), size=20)
        button(page, Rect(24, 328, 211, 36), _("Look at the field"), BACK, size=16)
        button(page, Rect(245, 328, 211, 36), _("Title screen"), Action("title"), size=16)
        dialog(sheet, page, WIDTH, 388)


def _figures(tally: Tally) -> tuple[str, ...]:
    return (
        f"{tally.surviving} / {tally.fielded}",
        f"{tally.value:,}",
        f"{tally.hits} / {tally.shots}",
        str(tally.damage),
    )
