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
    second: Rect  # for the odds and for building: beside the card where there is room, and otherwise in its place


def layout(window: Sheet | Viewport) -> Layout:
    width, height = window.width, window.height
    compact = width < 800 or height < 600
    if compact:
        margin, bar, minimap, card, end_turn = 8, 36, (128, 86), (444, 136), (164, 44)
    else:
        margin, bar, minimap, card, end_turn = 16, 44, (184, 120), (560, 148), (184, 52)
    top, right = height - margin - card[1], width - margin
    room = min(480, right - end_turn[0] - margin - card[0] - 24)
    card_rect = Rect(margin, top, *card)
    middle = Rect(margin + card[0] + 12, top, room, card[1]) if room >= 200 and not compact else None
    return Layout(
        compact,
        margin,
        bar=Rect(0, 0, width, bar),
        minimap=Rect(right - minimap[0], bar + margin, *minimap),
        card=card_rect,
        orders=Rect(margin, top - 36, card[0], 30),
        middle=middle,
        second=middle if middle and room >= 444 else card_rect,
        end_turn=Rect(right - end_turn[0], height - margin - end_turn[1], *end_turn),
    )


def log_area(sheet: Sheet) -> Rect:
    at = layout(sheet)
    return Rect(at.margin, at.minimap.y, 328 if at.compact else 408, at.orders.y - at.minimap.y - 10)
