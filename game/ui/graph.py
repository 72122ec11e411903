from collections.abc import Sequence

from components.input import Rect
from components.language import _
from components.palette import LINE, MUTED, WELL
from game.ui.sheet import CENTRE, RIGHT, Sheet
from systems.scene.drawing import figure, stroke


def graph(sheet: Sheet, rect: Rect, title: str, lines: Sequence[tuple[Sequence[int], str]]) -> None:
    """Each seat's coloured line of figures by round, starting from round 0. Its side's shape marks it."""
    sheet.box(rect, WELL, radius=5)
    sheet.caption(rect.x + 12, rect.y + 15, title)
    sheet.text(rect.x + rect.width - 12, rect.y + 15, _("by round"), 12, MUTED, "Regular", RIGHT)
    plot = Rect(rect.x + 46, rect.y + 34, rect.width - 62, rect.height - 58)
    top = _round_up(max((max(figures, default=0) for figures, _colour in lines), default=0))
    last = max(1, *(len(figures) - 1 for figures, _colour in lines))
    for step in range(3):
        y = round(plot.y + plot.height * (1 - step / 2))
        sheet.box(Rect(plot.x, y, plot.width, 1), LINE)
        sheet.text(plot.x - 6, y, str(top * step // 2), 11, MUTED, align=RIGHT)
    for number in range(0, last + 1, 1 if last <= 8 else 2 if last <= 16 else 5):
        sheet.text(plot.x + plot.width * number / last, plot.y + plot.height + 13, str(number), 11, MUTED, align=CENTRE)
    for seat, (figures, colour) in reversed(list(enumerate(lines))):
        points = [(plot.width * number / last, plot.height * (1 - value / top)) for number, value in enumerate(figures)]
        if len(points) > 1:
            sheet.image(figure(stroke(points, colour, 2)), plot.x, plot.y)
            for across, down in points[-1 - seat % len(points) :: -max(4, len(points) // 3)]:
                sheet.side(seat, plot.x + across, plot.y + down, 0.7)


def _round_up(most: int) -> int:
    """A round figure whose half is round too."""
    unit: int = 10 ** max(0, len(str(most)) - 2) * 2
    unit *= 5 if most >= 25 * unit // 2 else 1
    return max(unit, most + -most % unit)
