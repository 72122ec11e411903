"""Where the panels go."""

from typing import NamedTuple

from components.input import Rect
from components.scene import Viewport
from game.ui.sheet import Sheet


class Layout(NamedTuple):
    compact: bool
    margin: int
    bar: Rect
    minimap: Rect
    card: Rect
    orders: Rect
    middle: Rect | None  # left out of a narrow window
    end_turn: Rect


def layout(window: Sheet | Viewport) -> Layout:
    width, height = window.width, window.height
    compact = width < 800 or height < 600
    if compact:
        margin, bar, minimap, card, end_turn = 8, 36, (128, 86), (444, 136), (164, 44)
    else:
        margin, bar, minimap, card, end_turn = 16, 44, (184, 120), (560, 148), (184, 52)
    top, right = height - margin - card[1], width - margin
    room = min(480, right - end_turn[0] - margin - card[0] - 24)
    return Layout(
        compact,
        margin,
        bar=Rect(0, 0, width, bar),
        minimap=Rect(right - minimap[0], bar + margin, *minimap),
        card=Rect(margin, top, *card),
        orders=Rect(margin, top - 36, card[0], 30),
        middle=Rect(margin + card[0] + 12, top, room, card[1]) if room >= 200 and not compact else None,
        end_turn=Rect(right - end_turn[0], height - margin - end_turn[1], *end_turn),
    )
