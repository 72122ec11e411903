"""The figures drawn on and around units."""

from functools import cache

from components.images import Figure, Shape
from components.palette import INK, LINE, PANEL, PLATES, SEATS, WHITE
from systems.scene.drawing import figure, glow, oval, polygon, stroke
from systems.scene.frontline.layout import TILT, along, hexagon

PIPS = 7  # in a health bar
POINTER = figure(polygon([(-8, -17), (8, -17), (0, -7)], INK, INK, 4), polygon([(-8, -17), (8, -17), (0, -7)], WHITE))


@cache
def plate(seat: int, selected: bool) -> Figure:
    ring = WHITE if selected else SEATS[seat]
    return figure(polygon(hexagon(0.84), PLATES[seat]), polygon(hexagon(0.78), line=ring, width=2.5))


@cache
def prow(seat: int, selected: bool, heading: int) -> Figure:
    """The wedge on a plate that shows the facing."""
    points = (along(heading / 2, *point) for point in ((0.62, -0.3), (0.92, 0), (0.62, 0.3)))
    return figure(polygon(points, WHITE if selected else SEATS[seat], INK))


@cache
def health_bar(seat: int, pips: int) -> Figure:
    cells = (
        Shape("box", ((-21 + 6 * pip, -2), (-16 + 6 * pip, 2)), SEATS[seat] if pip < pips else LINE)
        for pip in range(PIPS)
    )
    return figure(Shape("box", ((-23, -4), (22, 4)), INK + "E8", radius=2), *cells)


@cache
def contact(seat: int) -> Figure:
    colour = SEATS[seat]
    rings = (
        oval(0, 0, r, r * TILT, INK + "28", colour + alpha, 2) for r, alpha in ((44, "70"), (30, "B0"), (16, "FF"))
    )
    diamond = polygon([(0, -58), (20, -38), (0, -18), (-20, -38)], PANEL, colour, 2.5)
    return figure(*rings, glow(0, -38, 18, 18, colour + "A0", 9), stroke([(0, 0), (0, -18)], colour, 2), diamond)


@cache
def ring(colour: str) -> Figure:
    return figure(oval(0, 0, 44, 44 * TILT, line=colour, width=3))


@cache
def brackets(colour: str) -> Figure:
    corners = [(x, y) for x in (-1, 1) for y in (-1, 1)]
    return figure(
        *(
            stroke([((46 - arm) * x, 46 * y - 28), (46 * x, 46 * y - 28), (46 * x, (46 - arm) * y - 28)], paint, width)
            for paint, width, arm in ((INK + "B0", 6, 13), (colour, 3, 12))
            for x, y in corners
        )
    )


@cache
def claim(colour: str) -> Figure:
    """Under a relay, in the colour of whoever holds it."""
    return figure(polygon(hexagon(0.88), colour + "48", INK + "90", 5), polygon(hexagon(0.88), line=colour, width=3))
