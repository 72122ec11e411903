"""Each side's shape, which goes wherever its colour does."""

from functools import cache

from components.images import Figure, Shape
from components.insignia import CORNERS, RADIUS
from components.palette import INK, SEATS, WHITE
from components.scene import Layer
from systems.scene.drawing import figure, oval, polygon


@cache
def shape_of(seat: int, hollow: bool = False) -> Figure:
    """White, with a dark edge, and about 12 pixels across."""

    def shape(fill: str, line: str, width: float) -> Shape:
        return (
            polygon(CORNERS[seat], fill, line, width)
            if CORNERS[seat]
            else oval(0, 0, RADIUS, RADIUS, fill, line, width)
        )

    edge = shape(INK, INK, 4) if CORNERS[seat] else oval(0, 0, 7, 7, INK)
    return figure(edge, shape(INK, WHITE, 1.8) if hollow else shape(WHITE, "", 1))


def insignia(seat: int, x: float = 0, y: float = 0, scale: float = 1, tint: str = "", hollow: bool = False) -> Layer:
    return Layer(shape_of(seat, hollow), x, y, tint or SEATS[seat], scale)
