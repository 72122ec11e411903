"""Where two, three or four sides start, and the symmetry that each number allows."""

import numpy as np

from components.frontline.board import Hex
from systems.frontline.mapgen.dice import Dice
from systems.frontline.mapgen.grid import Field, Grid
from systems.frontline.mapgen.symmetry import Image, Symmetry
from systems.frontline.rules.hexes import distance

INSET = 3  # hexes between a start and the edge behind it
# So that a battle on a huge map is still a fight: hexes between two starts, and from the centre to three or four.
MAX_APART, MAX_RADIUS, MAX_EAST, MAX_SOUTH = 34, 15, 14, 12
ROOM_FOR_FOUR = 24, 20  # the fewest columns and rows for more than two sides

WEST_EAST, NORTH_SOUTH = (0, 5, 4, 3, 2, 1), (3, 2, 1, 0, 5, 4)  # what a mirror makes of each facing


def seat(grid: Grid, dice: Dice, sides: int) -> Symmetry:
    return {2: _face_to_face, 3: _triangle, 4: _four_corners}[sides](grid, dice)


def _face_to_face(grid: Grid, dice: Dice) -> Symmetry:
    """An even number of columns allows a half turn. An odd number allows only a mirror between west and east."""
    mirrored = grid.columns % 2 == 1
    upright = not mirrored and grid.rows > grid.columns
    cells = np.arange(grid.size).reshape(grid.rows, grid.columns)
    twins = (cells[:, ::-1] if mirrored else cells[::-1, ::-1]).flatten()
    image = Image(twins, np.ones(grid.size, np.bool_), WEST_EAST if mirrored else _turned(3))
    length, breadth = (grid.rows, grid.columns) if upright else (grid.columns, grid.rows)
    inset = max(min(INSET, length // 4 - 1), (length - MAX_APART + 1) // 2)
    sway = min(3, (breadth - 6) // 4)
    side = (breadth - 1) // 2 + dice.roll(-sway, sway)
    while True:
        first = (side, inset) if upright else (inset, side)
        second = grid.place(int(twins[grid.cell(first)]))
        if distance(first, second) <= MAX_APART:
            return Symmetry(grid, (image,), (first, second), grid.nearest(0, 0))
        inset += 1


def _triangle(grid: Grid, dice: Dice) -> Symmetry:
    """A third of a turn about a hex. The map's corners have no copies, so the starts keep away from them."""
    radius = min((grid.columns - 1) // 2 - INSET, (grid.rows - 2 * INSET - 2) * 2 // 3, MAX_RADIUS)
    base = dice.pick((-1, 1))  # whether the side with two starts is north or south
    hub = Hub(grid, grid.rows - 1 + base * (radius // 2))
    across, down = hub.across, hub.down
    images = (
        hub.image((-across - down) // 2, (3 * across - down) // 2, _turned(2)),
        hub.image((down - across) // 2, (-3 * across - down) // 2, _turned(4)),
    )
    return hub.symmetry(images, radius, base * radius)


def _four_corners(grid: Grid, dice: Dice) -> Symmetry:
    """Two mirrors through a hex, which leave out at most the eastern and southern fringe.

    Starts 0 and 2 are neighbours in the east, and face 1 and 3 in the west.
    """
    hub = Hub(grid, grid.rows - 1)
    east = min(hub.column - INSET, MAX_EAST)
    south = min(hub.half_row - 2 * INSET, 2 * min(east - 2, MAX_SOUTH - dice.roll(0, 2)))
    images = (
        hub.image(-hub.across, -hub.down, _turned(3)),
        hub.image(hub.across, -hub.down, NORTH_SOUTH),
        hub.image(-hub.across, hub.down, WEST_EAST),
    )
    return hub.symmetry(images, east, south - (south + east) % 2)


def _turned(sixths: int) -> tuple[int, ...]:
    return tuple((facing + sixths) % 6 for facing in range(6))


class Hub:
    """The hex in the middle column that a map turns about, with each cell's columns and half-rows from it."""

    def __init__(self, grid: Grid, half_row: int) -> None:
        self._grid, self.column = grid, (grid.columns - 1) // 2
        self.half_row = half_row - (half_row + self.column) % 2
        rows, columns = np.divmod(np.arange(grid.size, dtype=np.int32), grid.columns)
        self.across: Field = columns - self.column
        self.down: Field = 2 * rows + (columns & 1) - self.half_row

    def image(self, across: Field, down: Field, facings: tuple[int, ...]) -> Image:
        grid, columns, rows = self._grid, across + self.column, (down + self.half_row) // 2
        column, row = _folded(columns, grid.columns), _folded(rows, grid.rows)
        return Image((row * grid.columns + column).astype(np.intp), (column == columns) & (row == rows), facings)

    def symmetry(self, images: tuple[Image, ...], across: int, down: int) -> Symmetry:
        """With the first start that far from the hub."""
        first = self._grid.cell(self._place(across, down))
        starts = tuple(map(self._grid.place, (first, *(int(image.cells[first]) for image in images))))
        return Symmetry(self._grid, images, starts, self._grid.cell(self._place(0, 0)))

    def _place(self, across: int, down: int) -> Hex:
        return self.column + across, (self.half_row + down) // 2


def _folded(numbers: Field, length: int) -> Field:
    """Brought within a length as if by mirrors at its ends, so that a smooth field stays smooth."""
    folded: Field = length - 1 - np.abs(numbers % (2 * length - 2) - (length - 1))
    return folded
