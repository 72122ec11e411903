"""What makes a map fair: where the sides start, and which hex answers to which."""

import numpy as np

from components.frontline.board import Hex
from systems.frontline.mapgen.dice import Dice
from systems.frontline.mapgen.grid import Field, Grid
from systems.frontline.rules.hexes import distance

INSET = 3  # hexes between a start and the edge behind it
MAX_APART = 34  # hexes between the starts, so that a battle on a huge map is still a fight
BASE_RADIUS = 2


class Symmetry:
    """Every cell has a twin with the same terrain, and the starts are twins.

    An even number of columns allows a half turn. An odd number allows only a mirror between west and east.
    """

    def __init__(self, grid: Grid, dice: Dice) -> None:
        self._grid = grid
        self.mirrored = grid.columns % 2 == 1
        self.upright = not self.mirrored and grid.rows > grid.columns  # the starts are north and south
        cells = np.arange(grid.size).reshape(grid.rows, grid.columns)
        self.twins = (cells[:, ::-1] if self.mirrored else cells[::-1, ::-1]).flatten()
        # From the centre: towards the second start, and sideways.
        self.along, self.aside = (grid.south, grid.east) if self.upright else (grid.east, grid.south)
        self.starts = self._starts(dice)

    def _starts(self, dice: Dice) -> tuple[Hex, ...]:
        grid = self._grid
        length, breadth = (grid.rows, grid.columns) if self.upright else (grid.columns, grid.rows)
        inset = max(min(INSET, length // 4 - 1), (length - MAX_APART + 1) // 2)
        sway = min(3, (breadth - 6) // 4)
        side = (breadth - 1) // 2 + dice.roll(-sway, sway)
        while True:
            first = (side, inset) if self.upright else (inset, side)
            second = grid.place(self.twin(grid.cell(first)))
            if distance(first, second) <= MAX_APART:
                return first, second
            inset += 1

    def twin(self, cell: int) -> int:
        return int(self.twins[cell])

    def twin_facing(self, facing: int) -> int:
        return (-facing if self.mirrored else facing + 3) % 6

    def cell_at(self, along: int, aside: int) -> int:
        return self._grid.nearest(aside, along) if self.upright else self._grid.nearest(along, aside)

    def even(self, field: Field) -> Field:
        """Equal at twins. Adding the two leaves no seam, as copying one half over the other would."""
        return field + field[self.twins]

    def odd(self, field: Field) -> Field:
        """Opposite at twins."""
        return field - field[self.twins]
