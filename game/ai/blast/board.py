"""The arena as sets of cells. A set is one int with a bit for each cell, so a step from all of them is four shifts."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from components.blast.arena import ARROWS, CRATE, FLOOR, GROUNDS, HOLE, ICE, MORTAR, OUTSIDE, PITS
from components.blast.game import Layout
from components.blast.tables import Bombs
from systems.blast.rules.bombs import blast, next_slide

Cells = int


def cell_set(cells: Iterable[int]) -> Cells:
    found = 0
    for cell in cells:
        found |= 1 << cell
    return found


def each_cell(cells: Cells) -> Iterator[int]:
    while cells:
        cell = cells.bit_length() - 1
        cells ^= 1 << cell
        yield cell


class Board:
    """One state of the ground."""

    def __init__(self, layout: Layout, ground: str, table: Bombs) -> None:
        self.layout, self.ground, self.width = layout, ground, layout.width
        self.open, self.crates = self._where(FLOOR + ICE + ARROWS + MORTAR), self._where(CRATE)
        self.holes, self.mortars = self._where(HOLE), self._where(MORTAR)
        self.arrows = self._where(ARROWS)
        self._slides = table.fuse // table.slide + 1  # that a bomb has time for
        self._footprints: dict[tuple[int, int], Cells] = {}

    def _where(self, letters: str) -> Cells:
        digits = {ord(letter): "01"[letter in letters] for letter in GROUNDS + OUTSIDE}
        return int(self.ground.translate(digits)[::-1], 2)

    def beside(self, cells: Cells) -> Cells:
        return cells << 1 | cells >> 1 | cells << self.width | cells >> self.width

    def flood(self, cells: Cells, through: Cells, steps: int) -> Cells:
        width = self.width
        for _step in range(steps):
            cells |= (cells << 1 | cells >> 1 | cells << width | cells >> width) & through
        return cells

    def in_line(self, cells: Cells, reach: int) -> Cells:
        """Those from which a straight line of that length runs to any of these, over open ground and holes."""
        clear, width, found = self.open | self.holes, self.width, 0
        west = east = north = south = cells
        for _step in range(reach):
            west, east = west >> 1 & clear, east << 1 & clear
            north, south = north >> width & clear, south << width & clear
            found |= west | east | north | south
        return found

    def dead_ends(self, free: Cells, depth: int) -> Cells:
        """The last cells, up to that depth, of each passage that has one way out."""
        left = free
        for _step in range(depth):
            west, east, north, south = left << 1, left >> 1, left << self.width, left >> self.width
            left &= west & east | north & south | (west | east) & (north | south)
        return free ^ left

    def corners(self, free: Cells) -> Cells:
        """Those at which a row meets a column."""
        return free & (free << 1 | free >> 1) & (free << self.width | free >> self.width)

    def footprint(self, cell: int, reach: int) -> Cells:
        """What a bomb planted here would burn, once the arrows have carried it off. Nothing, if it leaves play."""
        if (found := self._footprints.get((cell, reach))) is None:
            origin, heading = cell, None
            for _step in range(self._slides):
                if (heading := next_slide(self.layout, self.ground, origin, heading, ())) is None:
                    break
                origin += self.layout.steps[heading]
            gone = self.ground[origin] in PITS + MORTAR
            found = 0 if gone else cell_set(blast(self.layout, self.ground, origin, reach))
            self._footprints[cell, reach] = found
        return found


board_of = lru_cache(maxsize=4)(Board)
