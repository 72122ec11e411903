"""Hex geometry, in integers."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from components.frontline.board import Hex

# Towards each facing, in columns and half-rows.
_DIRECTIONS = ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))
# Towards 0°, 30°, 60° and so on.
_SPOKES = ((0, -2), (1, -3), (1, -1), (2, 0), (1, 1), (1, 3), (0, 2), (-1, 3), (-1, 1), (-2, 0), (-1, -1), (-1, -3))


class Crossing(NamedTuple):
    """A hex on a line, as an offset from the line's start."""

    columns: int
    rows: int
    by_start: bool
    by_end: bool


def offset(start: Hex, end: Hex) -> tuple[int, int]:
    """Columns and half-rows from one hex to another."""
    return end[0] - start[0], 2 * (end[1] - start[1]) + (end[0] & 1) - (start[0] & 1)


def neighbour(place: Hex, facing: int) -> Hex:
    across, down = _DIRECTIONS[facing]
    return place[0] + across, place[1] + ((place[0] & 1) + down) // 2


def distance(start: Hex, end: Hex) -> int:
    """`offset` and `_length` written out, since sensors and bots call nothing else as often."""
    across, down = abs(end[0] - start[0]), abs(2 * (end[1] - start[1]) + (end[0] & 1) - (start[0] & 1))
    return (across + down) // 2 if down > across else across


def _length(across: int, down: int) -> int:
    across, down = abs(across), abs(down)
    return across + (down - across) // 2 if down > across else across


def within(centre: Hex, radius: int) -> Iterator[Hex]:
    """Every hex in range, on the map or not."""
    for across in range(-radius, radius + 1):
        reach = 2 * radius - abs(across)
        for down in range(-reach, reach + 1, 2):
            yield centre[0] + across, centre[1] + ((centre[0] & 1) + down) // 2


def bearing(start: Hex, end: Hex, facing: int = 0) -> int:
    """Degrees clockwise from a facing: exact on multiples of 30, and halfway between two of them otherwise."""
    return (_bearing(*offset(start, end)) - 60 * facing) % 360


@lru_cache(maxsize=8192)
def _bearing(across: int, down: int) -> int:
    for index, (x, y) in enumerate(_SPOKES):
        next_x, next_y = _SPOKES[(index + 1) % 12]
        past = x * down - y * across
        if past >= 0 > next_x * down - next_y * across:
            return 30 * index + (15 if past else 0)
    return 0


def facing_towards(start: Hex, end: Hex) -> int:
    return (bearing(start, end) + 30) // 60 % 6


def crossings(start: Hex, end: Hex) -> tuple[tuple[Crossing, ...], ...]:
    """The hexes between two centres, nearest first. A line exactly along hex edges gives its left and right sides."""
    return _crossings(*offset(start, end), start[0] & 1)


@lru_cache(maxsize=4096)
def _crossings(across: int, down: int, parity: int) -> tuple[tuple[Crossing, ...], ...]:
    # Scaled so that a hex's corners lie at (±2, 0) and (±1, ±1) from its centre, and its neighbours 3 across.
    corners = sorted((abs(2 * down), abs(3 * across - down), abs(3 * across + down)))
    half_width, along_edges = corners[2], corners[2] == corners[1]
    length = _length(across, down)
    found = []
    for x in range(min(0, across), max(0, across) + 1):
        spare = abs(x) if abs(x) < abs(across - x) else abs(across - x)
        top = min(0, down) - spare
        for y in range(top + (top + x) % 2, max(0, down) + spare + 1, 2):
            aside = 3 * (across * y - down * x)
            if abs(aside) < half_width or (along_edges and abs(aside) == half_width):
                gone, left = _length(x, y), _length(across - x, down - y)
                if gone and left and gone + left == length:
                    edge = aside if abs(aside) == half_width else 0
                    along = 3 * across * x + down * y
                    found.append((along, edge, Crossing(x, (parity + y) // 2, gone == 1, left == 1)))
    found.sort()
    sides = (-half_width, half_width) if along_edges else (0,)
    return tuple(tuple(crossing for _, edge, crossing in found if edge in (0, side)) for side in sides)
