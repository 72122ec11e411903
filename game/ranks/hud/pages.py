"""The aids, and the result."""

from components.input import Action, Rect
from components.language import _
from components.match import SIDE_NAMES
from components.palette import MUTED, SEATS, WELL
from components.ranks.scene import Knowledge
from components.ranks.view import View
from components.settings import Settings
from game.ranks.hud.trays import piece_icon
from game.screens.menus import BACK, Page
from game.screens.result import ResultPage
from game.ui.sheet import Sheet
from game.ui.widgets import button, choice, dialog, tick
from systems.world import the


class AidsPage(Page):
    name = "aids"

    def shows(self) -> object:
        return super().shows() and (the(Settings).ranks_marks, the(Settings).marshal_is_one)

    def paint(self, sheet: Sheet) -> None:
        settings, page = the(Settings), sheet.blank()
        page.text(24, 34, _("Aids"), 22, weight="Bold")
        marks = settings.ranks_marks
        tick(
            page,
            Rect(20, 58, 336, 28),
            _("Mark what has moved or been revealed"),
            marks,
            Action("set ranks_marks", not marks),
        )
        words = _(
            "A dot marks a covered piece that has moved, so it is no Bomb or Flag. Revealed enemies stay face up, "
            "and an eye marks your pieces that the enemy has seen."
        )
        y = page.paragraph(24, 100, words, 332)
        page.caption(24, y + 12, _("Numbering"))
        numberings = [(False, _("Marshal is 10")), (True, _("Marshal is 1"))]
        choice(page, Rect(24, y + 24, 332, 30), "set marshal_is_one", numberings, settings.marshal_is_one)
        y = page.paragraph(
            24, y + 76, _("To pin a guess on a covered piece, choose it and then a rank in the enemy's tray."), 332
        )
        button(page, Rect(24, y + 4, 332, 36), _("Back"), BACK, size=16)
        dialog(sheet, page, 380, y + 62)


class RanksResult(ResultPage):
    def view(self) -> View:
        return the(Knowledge).view

    def paint_figures(self, page: Sheet, rect: Rect) -> None:
        """What each side took from the other."""
        height = (rect.height - 8) // 2
        for seat in range(2):
            well = Rect(rect.x, rect.y + seat * (height + 8), rect.width, height)
            taken = sorted(piece.rank for piece in self.view().captured if piece.seat != seat)
            page.box(well, WELL, radius=5)
            page.caption(
                well.x + 12,
                well.y + 15,
                _("Captured by {side}: {count}").format(side=_(SIDE_NAMES[seat]), count=len(taken)),
                SEATS[seat],
            )
            if not taken:
                page.text(well.x + 12, well.y + 70, _("Nothing"), 14, MUTED)
            per_row, scale = (10, 0.7) if len(taken) <= 20 else (20, 0.5)
            for index, rank in enumerate(taken):
                row, column = divmod(index, per_row)
                piece_icon(
                    page,
                    well.x + 10 + (column + 0.5) * (well.width - 20) / per_row,
                    well.y + 66 + 50 * row,
                    rank,
                    1 - seat,
                    scale,
                )
