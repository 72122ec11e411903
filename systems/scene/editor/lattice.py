"""Brushes, lines, floods and mirrors, on hexes or squares alike. Sums go by columns and half-rows."""

from collections.abc import Generator, Iterator
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.editor import Cell, Draft, Lattice
from systems.scene.editor.drafts import holds

RINGS = 24  # that a flood spreads by between two yields


def _half_row(lattice: Lattice, cell: Cell) -> int:
    return 2 * cell[1] + (cell[0] & lattice.staggered)


def _step(lattice: Lattice, cell: Cell, way: Cell) -> Cell:
    return cell[0] + way[0], (_half_row(lattice, cell) + way[1]) // 2


def disc(lattice: Lattice, middle: Cell, radius: int) -> list[Cell]:
    """A hexagon of hexes, or a square of squares."""
    span, level = range(-radius, radius + 1), _half_row(lattice, middle)
    square = [(middle[0] + east, middle[1] + south) for east, south in product(span, span)]
    if not lattice.staggered:
        return square
    return [cell for cell in square if abs(cell[0] - middle[0]) + abs(_half_row(lattice, cell) - level) <= 2 * radius]


def line(lattice: Lattice, start: Cell, end: Cell) -> Iterator[Cell]:
    """From neighbour to neighbour, leaving out the start."""
    wide = 3 if lattice.staggered else 4  # a column's width squared, in half-rows

    def gap(cell: Cell) -> int:
        return wide * (cell[0] - end[0]) ** 2 + (_half_row(lattice, cell) - _half_row(lattice, end)) ** 2

    while start != end:
        start = min((_step(lattice, start, way) for way in lattice.ways), key=gap)
        yield start


def flood(
    lattice: Lattice,
    draft: Draft,
    start: Cell,
    free: NDArray[np.bool_],
    floor: NDArray[np.int16] | None = None,
    climb: int = 0,
) -> Generator[None, None, NDArray[np.bool_]]:
    """The free cells that can be walked to, by steps of no more than `climb` on a `floor`."""
    margins = (1, 1), (2, 2 + draft.columns % 2)  # an even width and margin, so that a cell's parity is its column's
    unseen = np.pad(free.reshape(draft.rows, -1), margins).ravel()
    levels = None if floor is None else np.pad(floor.reshape(draft.rows, -1), margins).ravel()
    width, seen = len(unseen) // (draft.rows + 2), np.zeros_like(unseen)
    steps = np.array(
        [[_step(lattice, (odd, 0), way)[1] * width + way[0] for way in lattice.ways] for odd in (0, 1)], np.intp
    )
    ring = np.array([(start[1] + 1) * width + start[0] + 2])
    order = np.empty(len(unseen), np.int32)
    while True:
        for _ring in range(RINGS):
            seen[ring], unseen[ring] = True, False
            around = ring[:, None] + steps[ring & 1]
            open_ = unseen[around]
            if levels is not None:
                open_ &= np.abs(levels[around] - levels[ring, None]) <= climb
            ring = around[open_]
            if not len(ring):
                return seen.reshape(-1, width)[1:-1, 2 : draft.columns + 2].ravel()
            order[ring] = turn = np.arange(len(ring))
            ring = ring[order[ring] == turn]  # each once, and quicker than sorting
        yield


def finish[T](work: Generator[None, None, T]) -> T:
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: T = end.value
            return result


class Mirror(NamedTuple):
    """A cell and its image add up to these, in columns and half-rows. None leaves that direction as it is."""

    columns: int | None = None
    half_rows: int | None = None

    @property
    def flips(self) -> tuple[bool, bool]:
        return self.columns is not None, self.half_rows is not None


def mirrors(lattice: Lattice, draft: Draft, symmetry: str) -> list[Mirror]:
    """The first changes nothing. Where hexes do not mirror exactly, the last column or half-row has no image."""
    uneven = lattice.staggered and draft.columns % 2 == 0
    across, down = draft.columns - 1 - uneven, 2 * (draft.rows - 1)
    images = {
        "none": [],
        "turn": [Mirror(across + uneven, down + uneven)],
        "across": [Mirror(across, None)],
        "down": [Mirror(None, down)],
        "four": [Mirror(across, down), Mirror(across, None), Mirror(None, down)],
    }
    return [Mirror(), *images[symmetry]]


def image(lattice: Lattice, mirror: Mirror, cell: Cell) -> Cell:
    column = cell[0] if mirror.columns is None else mirror.columns - cell[0]
    level = _half_row(lattice, cell)
    return column, (level if mirror.half_rows is None else mirror.half_rows - level) // 2


def images(lattice: Lattice, draft: Draft, mirror: Mirror, cells: list[Cell]) -> list[Cell]:
    """Those that are on the map, of those that are on the map."""
    return [cell for cell in (image(lattice, mirror, it) for it in cells if holds(draft, it)) if holds(draft, cell)]
