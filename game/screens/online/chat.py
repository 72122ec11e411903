"""The chat: what has been said, and the line being typed."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from components.input import Action, Field, Input, Rect
from components.language import _
from components.palette import DIM, ICE, INK, MUTED, SEATS, TEXT
from game.net import limits
from game.net.guest import Status
from game.net.protocol import Said, Say
from game.ui import icons
from game.ui.field import text_field, typed
from game.ui.sheet import CENTRE, Sheet, measure, wrap_whole
from game.ui.widgets import button
from game.visit import Visit
from systems.scene.input import contains
from systems.scene.notices import notify
from systems.world import the

SAY = Action("say")
SIZE, PITCH, FIELD = 14, 18, 34  # pixels


class Line(NamedTuple):
    lead: str  # the part that is the speaker's name
    rest: str
    colour: str
    is_news: bool


def lines_of(chat: Iterable[Said], room: float) -> Iterator[Line]:
    return (line for said in chat for line in _wrapped(said, room))


@lru_cache(maxsize=8 * limits.CHAT_KEPT)
def _wrapped(said: Said, room: float) -> list[Line]:
    """What has no speaker is news of the room."""
    lines = []
    left, colour = len(said.name) + 1 if said.name else 0, ICE if said.seat is None else SEATS[said.seat]
    for line in wrap_whole(f"{said.name}: {said.words}" if said.name else said.words, room, SIZE):
        lines.append(Line(line[:left], line[left:], colour, not said.name))
        left = max(0, left - len(line))
    return lines


def paint_line(sheet: Sheet, x: float, y: float, line: Line) -> None:
    sheet.text(x, y, line.lead, SIZE, line.colour)
    indent = measure(line.lead + line.rest, SIZE) - measure(line.rest.lstrip(), SIZE)
    sheet.text(round(x + indent + 0.5), y, line.rest.lstrip(), SIZE, MUTED if line.is_news else TEXT)


class Chat:
    """The draft is the visit's, so that it outlasts a scene."""

    def __init__(self, visit: Visit) -> None:
        self._visit, self._back = visit, 0.0  # lines that it is scrolled by
        self._rect = Rect(0, 0, 0, 0)

    def follow(self) -> object:
        """Take this frame's actions. Returns what it shows."""
        visit, state = self._visit, the(Input)
        for action in state.actions:
            visit.draft = typed(visit.draft, action, limits.CHAT)
            if action.name in ("text", "paste"):
                state.focus = None  # so that Enter sends
            elif action.name == "scroll" and contains(self._rect, state.x, state.y):
                self._back += action.value
            elif action.name == "edit":
                self._back += {"MOTION_PREVIOUS_PAGE": 3, "MOTION_NEXT_PAGE": -3}.get(action.value, 0)
            elif action == SAY and visit.draft.words:
                self._say()
        return visit.draft, visit.told, int(self._back)

    def _say(self) -> None:
        visit = self._visit
        if visit.guest.status is Status.IN:
            visit.guest.send(Say(visit.draft.words))
            visit.draft, self._back = Field(), 0
        else:
            notify(_("Nobody can hear you while you are not connected."))

    def paint(self, sheet: Sheet, rect: Rect) -> None:
        """Its button is a page's first, for Enter."""
        self._rect, well = rect, rect._replace(height=rect.height - FIELD - 6)
        lines, fit = list(lines_of(self._visit.log, rect.width - 18)), int(well.height - 8) // PITCH
        self._back = max(0, min(self._back, len(lines) - fit))
        sheet.box(well, INK, radius=5)
        for index, line in enumerate(reversed(lines[: len(lines) - int(self._back)][-fit:])):
            paint_line(sheet, well.x + 8, well.y + well.height - 14 - index * PITCH, line)
        if not lines:
            sheet.text(
                well.x + well.width / 2, well.y + well.height / 2, _("Nobody has spoken yet."), 14, DIM, align=CENTRE
            )
        y = rect.y + rect.height - FIELD
        text_field(sheet, Rect(rect.x, y, rect.width - FIELD - 4, FIELD), self._visit.draft, _("Say something"))
        button(sheet, Rect(rect.x + rect.width - FIELD, y, FIELD, FIELD), "", SAY, _("Send (Enter)"), icons.GO)
        sheet.spots.insert(0, sheet.spots.pop())
