from components.frontline.scene import Knowledge, Playback
from components.frontline.view import Tally, View
from components.input import Action, Rect
from components.language import _
from components.match import SIDE_NAMES
from components.palette import LINE, MUTED, SEATS, WELL
from game.scene import ask
from game.screens.result import ResultPage
from game.ui.graph import graph
from game.ui.sheet import RIGHT, Sheet
from systems.world import the


class BattleResult(ResultPage):
    _told = False

    def process(self) -> None:
        """This screen's last person to drop out of a match that others go on with is told so, once."""
        view, people = the(Playback).shown, self.session.people
        if people and set(people) <= set(view.out) and not (view.outcome or self._told):
            self._told = True
            if self.session.online:
                words = _("You are out of the fight. The others play on, and you may stay to watch.")
                ask(words, _("Leave"), Action("page", "leave"))
            else:
                ask(_("You are out of the fight. The bots play on if you stay."), _("Title screen"), Action("title"))
        super().process()

    def view(self) -> View:
        return the(Knowledge).view

    def paint_figures(self, page: Sheet, rect: Rect) -> None:
        view = self.view()
        _table(page, rect._replace(height=120), view.tallies)
        graphs = [(_("Score"), [tally.scores for tally in view.tallies])] * bool(view.relays)
        graphs.append((_("Army value"), [tally.values for tally in view.tallies]))
        width = (rect.width + 8) // len(graphs)
        for index, (title, lines) in enumerate(graphs):
            graph(
                page,
                Rect(rect.x + index * width, rect.y + 128, width - 8, rect.height - 128),
                title,
                list(zip(lines, SEATS, strict=False)),
            )


def _table(page: Sheet, rect: Rect, tallies: tuple[Tally, ...]) -> None:
    page.box(rect, WELL, radius=5)
    page.box(Rect(rect.x + 12, rect.y + 27, rect.width - 24, 1), LINE)
    for row, name in enumerate((_("Mechs standing"), _("Surviving value"), _("Shots that hit"), _("Damage dealt"))):
        page.text(rect.x + 14, rect.y + 42 + 21 * row, name, 14, MUTED)
    for seat, tally in enumerate(tallies):
        right = rect.x + rect.width - 14 - (len(tallies) - 1 - seat) * min(150, 400 // len(tallies))
        width = page.caption(right, rect.y + 15, _(SIDE_NAMES[seat]), SEATS[seat], RIGHT, 76)
        page.side(seat, right - width - 10, rect.y + 15, 0.8)
        figures = (
            f"{tally.surviving} / {tally.fielded}",
            str(tally.value),
            f"{tally.hits} / {tally.shots}",
            str(tally.damage),
        )
        for row, figure in enumerate(figures):
            page.text(right, rect.y + 42 + 21 * row, figure, 15, weight="SemiBold", align=RIGHT)
