"""A scenario's briefing, and the list of its objectives with the latest message."""

from components.frontline.mission import Goal, Mission
from components.frontline.scene import Knowledge, Playback
from components.input import Action, Input, Rect
from components.language import _
from components.palette import DANGER, GOLD, ICE, INK, LINE, MUTED, TEXT, WELL
from components.scene import Menu
from game.frontline.hud.layout import layout
from game.screens.menus import BACK, Page
from game.ui import icons
from game.ui.panel import Panel
from game.ui.sheet import CENTRE, RIGHT, Sheet, measure, wrap
from game.ui.widgets import dialog, main_button, scrollbar, scrolled
from systems.scene.frontline.objectives import numbered_goals, own_goals, pin_figure
from systems.scene.keys import key_for
from systems.world import the

BRIEFING = Action("page", "briefing")
LINE_HEIGHT = 20  # pixels, in the briefing


def _label(number: int, goal: Goal) -> str:
    words = _(goal.objective.text)
    words = words if number else _("The enemy: {objective}").format(objective=words)
    words = _("{objective} (optional)").format(objective=words) if goal.objective.optional else words
    by = goal.objective.by if goal.state == "open" and goal.objective.task != "protect" else 0
    return _("{objective}, by round {round}").format(objective=words, round=by) if by else words


def _progress(goal: Goal) -> str:
    if goal.state != "open" or goal.needed == 1:
        return ""
    return f"{goal.count} / {goal.needed}" if goal.needed else str(goal.count or "")


def _bullet(sheet: Sheet, x: float, y: float, number: int, goal: Goal) -> None:
    if goal.state == "open":
        sheet.image(pin_figure(GOLD if number else DANGER, 9), x, y)
        sheet.text(x, y, str(number or "!"), 11, INK, "Bold", CENTRE)
    else:
        sheet.image(icons.TICK if goal.state == "done" else icons.CROSS, x, y, GOLD if goal.state == "done" else DANGER)


class ObjectivesPanel(Panel):
    """Under the minimap. What does not fit is in the briefing, which a click opens."""

    def shows(self) -> object:
        view = the(Playback).shown
        return (view.goals, view.notes, view.round) if view.goals or view.notes else None

    def paint(self, sheet: Sheet) -> None:
        at, page, view = layout(sheet), sheet.blank(), the(Playback).shown
        width, top = 216 if at.compact else 264, at.minimap.y + at.minimap.height + 8
        left = sheet.width - at.margin - width
        room = (at.orders.y - 6 if left < at.orders.x + at.orders.width else at.end_turn.y - 76) - top
        fresh = (note for note in view.notes if note.round >= max(view.round - 1, view.notes[-1].round))
        told = _clipped(" ".join(_(note.message) for note in reversed([*fresh])), width - 20, int(room - 60) // 17)
        page.caption(10, 14, _("Objectives"), TEXT if sheet.lit else MUTED)
        page.box(Rect(width - 26, 6, 16, 16), WELL, LINE, 3)
        page.text(width - 12, 14, key_for(BRIEFING), 11, MUTED, "SemiBold", RIGHT, 70)
        y = _list(page, width, room - 17 * len(told) - 10 * bool(told))
        if told:
            page.box(Rect(10, y - 5, width - 20, 1), LINE)
            y = _write(page, 10, y + 10, told, width - 20, ICE)
        rect = Rect(left, top, width, y - 2)
        sheet.panel(rect, ICE if sheet.lit else LINE, solid=False)
        sheet.paste(page, rect.x, rect.y)
        sheet.spot(rect, BRIEFING, _("Read the briefing"))


def _clipped(words: str, room: float, most: int) -> list[str]:
    """The last line takes all that is left, and so is shown with an ellipsis."""
    lines = wrap(words, room, 13) if words and most > 0 else []
    return lines if len(lines) <= max(0, most) else [*lines[: most - 1], " ".join(lines[most - 1 :])]


def _write(page: Sheet, x: float, y: float, lines: list[str], room: float, colour: str) -> float:
    for row, line in enumerate(lines):
        page.text(x, y + 17 * row, line, 13, colour, room=room)
    return y + 17 * len(lines)


def _list(page: Sheet, width: int, room: float) -> float:
    """Open objectives first. The enemy's are listed only for a side with none. Returns where it ends."""
    y: float = 34
    goals = [*enumerate(own_goals(), 1)] or numbered_goals()
    for number, goal in sorted(goals, key=lambda pair: pair[1].state != "open"):
        progress = _progress(goal)
        span = width - 42 - (measure(progress, 13, "SemiBold") + 6 if progress else 0)
        lines = _clipped(_label(number, goal), span, int(room - y) // 17)
        if lines:
            _bullet(page, 18, y, number, goal)
            page.text(width - 10, y, progress, 13, GOLD, "SemiBold", RIGHT)
            y = _write(page, 32, y, lines, span, TEXT if goal.state == "open" else MUTED) + 4
    return y


class BriefingPage(Page):
    """Opens by itself as a scenario begins."""

    name = BRIEFING.value

    def __init__(self, mission: Mission) -> None:
        super().__init__()
        self._mission, self._top, self._extent = mission, 0.0, (1, 1)
        known = the(Knowledge)
        if known.playing and known.view.round == 1 and not known.view.outcome and (mission.story or known.view.goals):
            the(Menu).pages.append(self.name)

    def shows(self) -> object:
        if not super().shows():
            return None
        for action in the(Input).actions:
            self._top = scrolled(self._top, action, *self._extent)
        return int(self._top), the(Playback).shown.goals, the(Playback).shown.notes

    def _lines(self, room: float) -> list[tuple[str, str, tuple[int, Goal] | None]]:
        """Each with its colour, and the objective that it belongs to."""
        lines: list[tuple[str, str, tuple[int, Goal] | None]] = []
        for paragraph in self._mission.story:
            lines += ((line, ICE, None) for line in (*wrap(_(paragraph), room, 15), ""))
        for number, goal in numbered_goals():
            colour = TEXT if number and goal.state == "open" else MUTED
            lines += ((line, colour, (number, goal)) for line in wrap(_label(number, goal), room - 26, 15))
        for note in the(Playback).shown.notes:
            lines += ((line, MUTED, None) for line in ("", *wrap(_(note.message), room, 15)))
        return lines

    def paint(self, sheet: Sheet) -> None:
        page, width, previous = sheet.blank(), 600, None
        lines = self._lines(width - 80)
        rows = min(len(lines), (sheet.height - 180) // LINE_HEIGHT)
        self._extent, top, bottom = (rows, len(lines)), int(self._top), 84 + LINE_HEIGHT * rows
        page.caption(24, 26, _("Briefing"), GOLD)
        page.text(24, 50, _(self._mission.title) if self._mission.title else "", 24, weight="Bold", room=width - 48)
        main_button(page, Rect(width - 224, bottom + 4, 200, 44), _("To battle"), BACK, size=18)
        for row, (words, colour, numbered) in enumerate(lines[top : top + rows]):
            y = 84 + LINE_HEIGHT * row
            if numbered and numbered != previous:
                _bullet(page, 33, y, *numbered)
            page.text(50 if numbered else 24, y, words, 15, colour, room=width - 80)
            previous = numbered
        if rows < len(lines):
            scrollbar(page, Rect(width - 48, 74, 28, bottom - 80), top, rows, len(lines))
        dialog(sheet, page, width, bottom + 68)
