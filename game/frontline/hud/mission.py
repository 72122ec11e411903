"""A scenario's briefing, and the list of its objectives with the latest message."""

from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple

from components.frontline.mission import Goal, Mission, Note
from components.frontline.scene import Knowledge, Playback
from components.input import Input, Rect
from components.language import _
from components.palette import DANGER, GOLD, ICE, INK, LINE, MUTED, TEXT
from components.scene import Menu, Viewport
from game.frontline.controls import BRIEFING
from game.frontline.hud.layout import layout
from game.scene import ask
from game.screens.menus import BACK, Page
from game.ui import icons
from game.ui.panel import Panel
from game.ui.reading import Line, Reading, prose
from game.ui.sheet import CENTRE, RIGHT, Sheet, measure, wrap
from game.ui.widgets import dialog, main_button
from systems.scene.frontline.objectives import numbered_goals, own_goals, pin_figure
from systems.scene.keys import with_key
from systems.world import the

LINE_HEIGHT = 20  # pixels, in the briefing


def goal_label(number: int, goal: Goal) -> str:
    words = _(goal.objective.text)
    words = words if number else _("The enemy: {objective}").format(objective=words)
    words = _("{objective} (optional)").format(objective=words) if goal.objective.optional else words
    by = goal.objective.by if goal.state == "open" and goal.objective.task != "protect" else 0
    return _("{objective}, by round {round}").format(objective=words, round=by) if by else words


def _progress(goal: Goal) -> str:
    if goal.state != "open" or goal.needed == 1:
        return ""
    return f"{goal.count} / {goal.needed}" if goal.needed else f"{goal.count} / ?" if goal.count else ""


def bullet(sheet: Sheet, x: float, y: float, number: int, goal: Goal) -> None:
    if goal.state == "open":
        sheet.image(pin_figure(GOLD if number else DANGER, 9), x, y)
        sheet.text(x, y, str(number or "!"), 11, INK, "Bold", CENTRE)
    else:
        sheet.image(icons.TICK if goal.state == "done" else icons.CROSS, x, y, GOLD if goal.state == "done" else DANGER)


class ObjectivesPanel(Panel):
    """Under the minimap. What does not fit is in the briefing, which a click opens."""

    def __init__(self) -> None:
        super().__init__()
        view = the(Playback).shown
        self._heard = view.notes if view.round > 1 else ()

    def process(self) -> None:
        """A new message that is too long for the panel gets a dialog."""
        view = the(Playback).shown
        if view.notes != self._heard and not the(Menu).pages:
            news, self._heard = [note for note in view.notes if note not in self._heard], view.notes
            if the(Knowledge).playing and not view.outcome and len(_fitting(news)) < len(news):
                ask("\n\n".join(_(note.message) for note in news))
        super().process()

    def shows(self) -> object:
        view = the(Playback).shown
        return (view.goals, view.notes, view.round) if view.goals or view.notes else None

    def paint(self, sheet: Sheet) -> None:
        page, view, (left, top, width, room) = sheet.blank(), the(Playback).shown, _space()
        fresh = [note for note in view.notes if note.round >= max(view.round - 1, view.notes[-1].round)]
        told = [line for lines in _fitting(fresh) for line in lines]
        used = page.caption(10, 14, _("Objectives"), TEXT if sheet.lit else MUTED)
        page.text(width - 10, 14, with_key(_("Briefing"), BRIEFING), 12, MUTED, align=RIGHT, room=width - used - 28)
        y = _list(page, width, room - 17 * len(told) - 10 * bool(told))
        if told:
            page.box(Rect(10, y - 5, width - 20, 1), LINE)
            y = _write(page, 10, y + 10, told, width - 20, ICE)
        rect = Rect(left, top, width, y - 2)
        sheet.panel(rect, ICE if sheet.lit else LINE, solid=False)
        sheet.paste(page, rect.x, rect.y)
        sheet.spot(rect, BRIEFING, _("Read the briefing"))


def _space() -> Rect:
    """The most that the panel may take."""
    at = layout(the(Viewport))
    width, top = 216 if at.compact else 264, at.minimap.y + at.minimap.height + 8
    left = at.bar.width - at.margin - width
    foot = at.orders.y - 6 if left < at.orders.x + at.orders.width else at.end_turn.y - 76
    return Rect(left, top, width, foot - top)


def _fitting(notes: list[Note]) -> list[list[str]]:
    """The lines of as many of the latest as fit whole, with room left for the first objective. Newest first."""
    space = _space()
    wrapped = [wrap(_(note.message), space.width - 20, 13) for note in reversed(notes)]
    ends = accumulate(17 * len(lines) for lines in wrapped)
    return [lines for lines, end in zip(wrapped, ends, strict=True) if end <= space.height - 80]


def _clipped(words: str, room: float, most: int) -> list[str]:
    """The last line takes all that is left, and so is shown with an ellipsis."""
    lines = wrap(words, room, 13) if words and most > 0 else []
    return lines if len(lines) <= max(0, most) else [*lines[: most - 1], " ".join(lines[most - 1 :])]


def _write(page: Sheet, x: float, y: float, lines: list[str], room: float, colour: str) -> float:
    for row, line in enumerate(lines):
        page.text(x, y + 17 * row, line, 13, colour, room=room)
    return y + 17 * len(lines)


def _list(page: Sheet, width: float, room: float) -> float:
    """Open objectives first. The enemy's are listed only for a side with none. Returns where it ends."""
    y: float = 34
    goals = [*enumerate(own_goals(), 1)] or numbered_goals()
    for number, goal in sorted(goals, key=lambda pair: pair[1].state != "open"):
        progress = _progress(goal)
        span = width - 42 - (measure(progress, 13, "SemiBold") + 6 if progress else 0)
        lines = _clipped(goal_label(number, goal), span, int(room - y) // 17)
        if lines and (y == 34 or lines == wrap(goal_label(number, goal), span, 13)):  # only the first may be cut
            bullet(page, 18, y, number, goal)
            page.text(width - 10, y, progress, 13, GOLD, "SemiBold", RIGHT)
            y = _write(page, 32, y, lines, span, TEXT if goal.state == "open" else MUTED) + 4
    return y


class BriefingPage(Page):
    """Opens by itself as a scenario begins, unless the campaign screen has just shown the same."""

    name = BRIEFING.value

    def __init__(self, mission: Mission) -> None:
        super().__init__()
        self._mission, self._reading = mission, Reading()
        known = the(Knowledge)
        begins = known.playing and known.view.round == 1 and not known.view.outcome
        if begins and not mission.sortie and (mission.story or known.view.goals):
            the(Menu).pages.append(self.name)

    def shows(self) -> object:
        shown = the(Playback).shown
        return super().shows() and (self._reading.follow(the(Input).actions), shown.goals, shown.notes)

    def paint(self, sheet: Sheet) -> None:
        page, width = sheet.blank(), 600
        text = briefing_text(self._mission.story, numbered_goals(), width - 48, 15)
        if notes := prose((note.message for note in the(Playback).shown.notes), width - 48, 15, MUTED):
            text.lines.extend((Line(""), *notes))
        body = Rect(24, 74, width - 48, LINE_HEIGHT * min(len(text.lines), (sheet.height - 180) // LINE_HEIGHT))
        page.caption(24, 26, _("Briefing"), GOLD)
        page.text(24, 50, _(self._mission.title) if self._mission.title else "", 24, weight="Bold", room=width - 48)
        main_button(page, Rect(width - 224, body.height + 88, 200, 44), _("To battle"), BACK, size=18)
        paint_briefing(page, body, self._reading, text)
        dialog(sheet, page, width, body.height + 152)


class BriefingText(NamedTuple):
    lines: list[Line]
    goals: dict[int, tuple[int, Goal]]  # with their numbers, by the line on which each begins
    size: int


def briefing_text(story: Iterable[str], goals: Iterable[tuple[int, Goal]], width: float, size: int) -> BriefingText:
    lines, firsts = prose(story, width, size), {}
    lines += [Line("")] * bool(lines)
    for number, goal in goals:
        firsts[len(lines)], colour = (number, goal), TEXT if number and goal.state == "open" else MUTED
        lines += (Line(words, colour, 26) for words in wrap(goal_label(number, goal), width - 58, size))
    return BriefingText(lines, firsts, size)


def paint_briefing(sheet: Sheet, rect: Rect, reading: Reading, text: BriefingText) -> None:
    for index, y in reading.paint(sheet, rect, text.lines, text.size).items():
        if index in text.goals:
            bullet(sheet, rect.x + 9, y, *text.goals[index])
