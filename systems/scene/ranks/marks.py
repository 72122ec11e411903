"""The marks on the squares: the last move, the piece in hand and where it may go."""

from collections.abc import Iterator

import esper

from components.images import Figure, Shape
from components.palette import BLUE, DANGER, GOLD, INK, NAVY, WHITE
from components.ranks.pieces import HOMES
from components.ranks.scene import Cursor, Hand, Knowledge, Playback
from components.scene import Layer, Level, Position, Sprite, Tier
from systems.scene.drawing import figure, oval, segment
from systems.scene.ranks.knowing import is_setting_up, piece_at, squares_open_to
from systems.scene.ranks.layout import HEIGHT, WIDTH, centre
from systems.world import put, the


def square_frame(fill: str, line: str, width: float) -> Figure:
    return figure(
        Shape("box", ((2 - WIDTH / 2, 2 - HEIGHT / 2), (WIDTH / 2 - 2, HEIGHT / 2 - 2)), fill, line, width, 5)
    )


_LAST, _HOVERED, _HOME = (
    square_frame(GOLD + "48", GOLD + "C0", 2),
    square_frame("", WHITE + "C0", 2),
    square_frame(WHITE + "28", WHITE + "70", 1),
)
_HELD, _ATTACK = square_frame(BLUE + "80", WHITE, 3), square_frame(DANGER + "90", DANGER, 3)
_OPEN = figure(*square_frame(WHITE + "48", BLUE, 2).shapes, oval(0, 0, 8, 6, WHITE, NAVY, 2))
_SIGHTS = figure(oval(0, -22, 19, 19, line=INK, width=6), oval(0, -22, 17.5, 17.5, line=DANGER, width=3))


class MarkSystem(esper.Processor):
    def __init__(self) -> None:
        self._entity = esper.create_entity(Position(0, 0), Level(Tier.PLATES))
        self._above = esper.create_entity(Position(0, 0), Level(Tier.MARKS))
        self._drawn: object = None

    def process(self) -> None:
        wanted = the(Knowledge).view, the(Playback).shown, the(Hand), the(Cursor)
        if wanted != self._drawn:
            self._drawn = wanted
            marks = tuple(_marks(the(Knowledge)))
            put(self._entity, Sprite(marks))
            put(self._above, Sprite(tuple(Layer(_SIGHTS, mark.x, mark.y) for mark in marks if mark.image is _ATTACK)))


def _marks(known: Knowledge) -> Iterator[Layer]:
    view, hand, hovered = known.view, the(Hand), the(Cursor).square
    if is_setting_up(known) and hand != Hand():
        yield from (Layer(_HOME, *centre(square)) for square in HOMES[view.seat])
    for last in the(Playback).shown.recent[-1:]:
        yield from (Layer(_LAST, *centre(square)) for square in (last.origin, last.target))
        for colour, width in ((INK + "60", 7), (GOLD, 4)):
            yield segment(centre(last.origin), centre(last.target), colour, width)
    if hand.square is not None:
        yield Layer(_HELD, *centre(hand.square))
    if (held := piece_at(view, hand.square)) and held.seat == view.seat:
        for square in squares_open_to(known, held):
            yield Layer(_ATTACK if piece_at(view, square) else _OPEN, *centre(square))
    if hovered is not None:
        yield Layer(_HOVERED, *centre(hovered))
