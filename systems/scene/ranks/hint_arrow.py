"""The hint on the board: a frame under the piece, corners round its goal, and an arrow over all that lies between."""

from functools import cache
from itertools import product
from math import hypot

import esper

from components.images import Figure, Shape
from components.palette import GOOD, INK, WHITE
from components.ranks.scene import Hint
from components.scene import Layer, Level, Position, Sprite, Tier
from systems.scene.drawing import figure, polygon, stroke
from systems.scene.ranks.layout import HEIGHT, WIDTH, centre
from systems.scene.ranks.marks import square_frame
from systems.world import put, the

LIFT = 12  # pixels above the ground, level with the middle of a piece
CLEARANCE = 22  # pixels from that middle to the arrow's tail, so that the piece can still be read
SHAFT, BARB, HEAD = 6, 17, 21  # pixels: two half widths, and a length
_X, _Y, _ARM = WIDTH / 2 - 3, HEIGHT / 2 - 3, 14
_ORIGIN = square_frame(GOOD + "B0", WHITE, 3)
_GOAL = figure(
    *(
        stroke([(x * (_X - _ARM), y * _Y), (x * _X, y * _Y), (x * _X, y * (_Y - _ARM))], colour, width)
        for colour, width in ((INK, 8), (WHITE, 4))
        for x, y in product((-1, 1), repeat=2)
    )
)


@cache
def _arrow(across: float, down: float) -> Figure:
    length = hypot(across, down)
    east, south, neck = across / length, down / length, length + 4 - HEAD
    half = (CLEARANCE, SHAFT), (neck, SHAFT), (neck, BARB)
    outline = *half, (neck + HEAD, 0), *((along, -aside) for along, aside in reversed(half))
    points = tuple((along * east - aside * south, along * south + aside * east) for along, aside in outline)
    shadow = Shape("polygon", tuple((x + 2, y + 5) for x, y in points), INK + "90", blur=3)
    return figure(shadow, polygon(points, INK, INK, 7), polygon(points, GOOD, WHITE, 2))


class HintArrowSystem(esper.Processor):
    def __init__(self) -> None:
        self._below = esper.create_entity(Position(0, 0), Level(Tier.PLATES + 1))
        self._above = esper.create_entity(Position(0, 0), Level(Tier.MARKS))

    def process(self) -> None:
        below = above = Sprite()
        if move := the(Hint).move:
            (x, y), goal = centre(move.origin), centre(move.target)
            below = Sprite((Layer(_ORIGIN, x, y),))
            above = Sprite((Layer(_GOAL, *goal), Layer(_arrow(goal[0] - x, goal[1] - y), x, y - LIFT)))
        put(self._below, below)
        put(self._above, above)
