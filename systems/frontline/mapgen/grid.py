"""The hexes as flat arrays, so that a layer works on all of them at once. A cell is `row * columns + column`."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from components.frontline.board import Hex
from systems.frontline.rules.hexes import neighbour, within

Mask = NDArray[np.bool_]
Field = NDArray[np.int32]

# Lengths on the ground, in a unit that keeps every hex centre on whole numbers.
HEX, COLUMN = 16, 14  # between neighbours, and between columns


class Grid:
    def __init__(self, columns: int, rows: int) -> None:
        self.columns, self.rows, self.size = columns, rows, columns * rows
        column, row = np.arange(columns, dtype=np.int32), np.arange(rows, dtype=np.int32)[:, None]
        # From the map's centre.
        self.east: Field = np.tile((2 * column - columns + 1) * (COLUMN // 2), rows)
        self.south: Field = ((4 * row + 2 * (column & 1) - 2 * rows + 1) * (HEX // 4)).ravel()
        # By facing, then by cell. Beyond the edge, a cell is its own neighbour.
        self.neighbours = np.empty((6, self.size), np.intp)
        cell = row * columns + column
        for facing in range(6):
            (across, from_even), (_, from_odd) = neighbour((0, 0), facing), neighbour((1, 0), facing)
            down = np.where(column & 1, np.int32(from_odd), np.int32(from_even))
            inside = (column >= -across) & (column < columns - across) & (row >= -down) & (row < rows - down)
            self.neighbours[facing] = (cell + inside * (down * columns + across)).ravel()

    def cell(self, place: Hex) -> int:
        return place[1] * self.columns + place[0]

    def place(self, cell: int) -> Hex:
        return cell % self.columns, cell // self.columns

    def nearest(self, east: int, south: int) -> int:
        """The cell at a point, or at the edge if the point is beyond it."""
        column = min(max((east + self.columns * COLUMN // 2) // COLUMN, 0), self.columns - 1)
        row = (south + (2 * self.rows + 1 - 2 * (column & 1)) * HEX // 4) // HEX
        return self.cell((column, min(max(row, 0), self.rows - 1)))

    def way_out(self, cell: int) -> int | None:
        """The facing that leaves the map from a cell on its edge."""
        return next((facing for facing in (0, 3, 5, 2, 4, 1) if self.neighbours[facing, cell] == cell), None)

    def disc(self, centre: Hex, radius: int) -> list[int]:
        return [self.cell((x, y)) for x, y in within(centre, radius) if 0 <= x < self.columns and 0 <= y < self.rows]

    def distances(self, cell: int | NDArray[np.intp]) -> Field:
        """Hexes to each cell from one, or from one of its own."""
        across, down = (
            np.abs(self.east - self.east[cell]) // COLUMN,
            np.abs(self.south - self.south[cell]) // (HEX // 2),
        )
        hexes: Field = across + np.maximum(down - across, 0) // 2
        return hexes

    def near(self, centres: Iterable[Hex], radius: int) -> Mask:
        mask = np.zeros(self.size, np.bool_)
        for centre in centres:
            mask[self.disc(centre, radius)] = True
        return mask

    def around[Value: np.generic](self, values: NDArray[Value]) -> NDArray[Value]:
        """Each cell's six neighbouring values, by facing."""
        return values.take(self.neighbours)

    def grown(self, mask: Mask) -> Mask:
        return mask | (self.count(mask) > 0)

    def count(self, mask: Mask) -> NDArray[np.uint8]:
        """How many of each cell's neighbours are in the mask."""
        counts: NDArray[np.uint8] = self.around(mask).sum(axis=0, dtype=np.uint8)
        return counts


def highest(field: Field, among: Mask, percent: int) -> Mask:
    """That share of the masked cells where the field is highest."""
    values = field[among]
    rest = len(values) - len(values) * percent // 100
    if rest == len(values):
        return np.zeros_like(among)
    chosen: Mask = among & (field >= np.partition(values, rest)[rest])
    return chosen
