"""Tooltips and notices."""

from math import inf

from components.input import Bindings, Hotspot, Input, Rect
from components.link import Notice
from components.palette import GOLD, INK, MUTED, TEXT
from components.scene import Clock, Tier, Viewport
from game.ui.panel import Panel
from game.ui.sheet import Sheet, measure, wrap
from systems.scene.keys import with_key
from systems.world import the

TIP_DELAY = 0.35  # seconds
TIP_ROOM = 270  # pixels


class Tooltip(Panel):
    """It adds the key that the player has for the same action. Any of the game's keys puts the mouse's tip away."""

    tier = Tier.TOOLTIP

    def __init__(self) -> None:
        super().__init__()
        self._spot: Hotspot | None = None
        self._since = 0.0

    def shows(self) -> Hotspot | None:
        state, now = the(Input), the(Clock).now
        if state.over != self._spot or state.pressed:
            self._spot, self._since = state.over, now
        if not state.focus and any(name in the(Bindings).given for name in state.held):
            self._since = inf
        return self._spot if self._spot and self._spot.tip and now - self._since >= TIP_DELAY else None

    def paint(self, sheet: Sheet) -> None:
        assert self._spot
        tip, rect = tooltip_for(self._spot)
        sheet.box(rect, INK, MUTED, 5)
        sheet.paragraph(rect.x + 10, rect.y + 15, tip, TIP_ROOM, 13, TEXT)


def tooltip_for(spot: Hotspot) -> tuple[str, Rect]:
    keyed = not the(Input).modal and spot.action in the(Bindings).given.values()
    tip = with_key(spot.tip, spot.action) if keyed else spot.tip
    lines, around, window = wrap(tip, TIP_ROOM, 13), spot.rect, the(Viewport)
    width, height = round(max(measure(line, 13) for line in lines)) + 20, 17 * len(lines) + 14
    x = min(max(around.x + (around.width - width) // 2, 4), window.width - width - 4)
    y = around.y - height - 6 if around.y > height + 10 else around.y + around.height + 6
    return tip, Rect(x, max(4, min(y, window.height - height - 4)), width, height)


class NoticePanel(Panel):
    tier = Tier.TOOLTIP

    def shows(self) -> object:
        notice = the(Notice)
        return notice.words if the(Clock).now < notice.until else None

    def paint(self, sheet: Sheet) -> None:
        words, room = the(Notice).words, min(560, sheet.width - 60)
        lines = wrap(words, room, 15)
        width, height = round(min(room, max(measure(line, 15) for line in lines))) + 28, 19 * len(lines) + 14
        x = (sheet.width - width) // 2
        sheet.box(Rect(x, 56, width, height), INK, GOLD, 6)
        sheet.paragraph(x + 14, 72, words, room, 15, GOLD)
