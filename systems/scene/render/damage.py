"""Which parts of the window differ from the last frame, so that the rest can be left as it is."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import hypot

import numpy as np

from components.scene import CHUNK
from systems.scene.render.atlas import QUAD_BYTES
from systems.scene.render.batch import Placed

SPECK = 32  # device pixels to a side of the squares that are counted; they tile a chunk
Box = tuple[float, float, float, float]  # left, top, right and bottom


@lru_cache(maxsize=4096)
def _extent(quads: bytes) -> tuple[Box, float]:
    """Round the entity's position: its box while upright, and its reach at any angle."""
    rows = np.frombuffer(quads, np.float32).reshape(-1, QUAD_BYTES // 4).tolist()
    xs: list[float] = []
    ys: list[float] = []
    reach = 0.0
    for x, y, *corners, angle, _fade in rows:
        across, down = corners[0:8:2], corners[1:8:2]
        radius = max(map(hypot, across, down, strict=True))
        xs += (x - radius, x + radius) if angle else (x + min(across), x + max(across))
        ys += (y - radius, y + radius) if angle else (y + min(down), y + max(down))
        reach = max(reach, hypot(x, y) + radius)
    return (min(xs, default=0), min(ys, default=0), max(xs, default=0), max(ys, default=0)), reach


def box_of(placed: Placed) -> Box:
    quads, (x, y, _opacity, angle) = placed
    (left, top, right, bottom), reach = _extent(quads)
    return (x - reach, y - reach, x + reach, y + reach) if angle else (x + left, y + top, x + right, y + bottom)


def differences(before: list[Placed], now: list[Placed]) -> list[Box] | None:
    """The boxes of what only one of them has. None if the rest has changed its order."""
    changed = set(before).symmetric_difference(now)
    alike = [it for it in before if it not in changed] == [it for it in now if it not in changed]
    return [box_of(it) for it in changed] if alike else None


def overlap(one: Box, other: Box) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


class Damage:
    """A row of squares is the bits of a number. They are lined up with the chunks."""

    def __init__(self, corner: tuple[int, int], window: tuple[int, int], boxes: Iterable[Box]) -> None:
        self._left, self._top, self._width = -(corner[0] % CHUNK), -(corner[1] % CHUNK), window[0] + CHUNK
        self._rows = [0] * (window[1] // SPECK + 2 * CHUNK // SPECK)
        for box in boxes:
            rows, bits = self._squares(box)
            self._rows[rows] = [row | bits for row in self._rows[rows]]
        self.share = sum(row.bit_count() for row in self._rows) * SPECK**2 / (window[0] * window[1])

    def _squares(self, box: Box) -> tuple[slice, int]:
        left, top, right, bottom = box
        first, last = max(0, int(left - self._left) // SPECK), int(min(right - self._left, self._width)) // SPECK
        rows = slice(max(0, int(top - self._top) // SPECK), max(0, int(bottom - self._top) // SPECK + 1))
        return rows, (2 << last) - (1 << first) if first <= last else 0

    def touches(self, box: Box) -> bool:
        rows, bits = self._squares(box)
        return any(row & bits for row in self._rows[rows])

    def patches(self, x: float, y: float) -> Iterator[Box]:
        """Within the chunk whose top left is at this point, and measured from there."""
        column, row, side = int(x - self._left) // SPECK, int(y - self._top) // SPECK, CHUNK // SPECK
        for down, bits in enumerate(self._rows[row : row + side]):
            for start, end in _runs(bits >> column & (1 << side) - 1):
                yield start * SPECK, down * SPECK, end * SPECK, (down + 1) * SPECK


@lru_cache(maxsize=1 << CHUNK // SPECK)
def _runs(bits: int) -> list[tuple[int, int]]:
    return [run.span() for run in re.finditer("1+", f"{bits:b}"[::-1])]
