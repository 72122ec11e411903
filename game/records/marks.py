"""A side's shape, for thumbnails."""

from PIL.ImageDraw import ImageDraw

from components.images import Point
from components.insignia import CORNERS, RADIUS
from components.palette import INK, SEATS


def mark(pen: ImageDraw, seat: int, at: Point, radius: float, hollow: bool = False) -> None:
    fill, line = (INK, SEATS[seat]) if hollow else (SEATS[seat], INK)
    if corners := [(at[0] + x * radius / RADIUS, at[1] + y * radius / RADIUS) for x, y in CORNERS[seat]]:
        pen.polygon(corners, fill, line)
    else:
        pen.circle(at, radius, fill, line)
