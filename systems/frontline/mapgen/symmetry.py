"""What makes a map fair: where the sides start, and which hexes answer to which."""

from collections.abc import Iterator
from math import isqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.frontline.board import Hex
from systems.frontline.mapgen.grid import Field, Grid, Mask


class Image(NamedTuple):
    """The map turned or mirrored onto itself."""

    cells: NDArray[np.intp]  # where each cell lands; those that fall off the map are folded back onto it
    lands: Mask  # whether it lands on the map
    facings: tuple[int, ...]  # what each facing becomes


class Symmetry:
    """Every cell has a copy for each other side, with the same terrain, and the starts are copies of each other."""

    def __init__(self, grid: Grid, images: tuple[Image, ...], starts: tuple[Hex, ...], centre: int) -> None:
        self._grid, self.images, self.starts, self.centre = grid, images, starts, centre
        self.twins = images[0].cells
        self.shared: Mask = np.logical_and.reduce([image.lands for image in images])  # every side has such a cell
        self.mirrored = images[0].facings[0] == 0
        self.upright = len(starts) == 2 and not self.mirrored and grid.rows > grid.columns  # north against south
        # From the middle of the map: between opposing starts, and sideways.
        self.along, self.aside = (grid.south, grid.east) if self.upright else (grid.east, grid.south)

    def twin(self, cell: int) -> int:
        return int(self.twins[cell])

    def copies(self, cell: int) -> list[int]:
        """The cell and those that answer to it, each once."""
        return sorted({copy for copy, _ in self.exits(cell, 0)})

    def exits(self, cell: int, facing: int) -> Iterator[tuple[int, int]]:
        """A way out of a cell, and those that answer to it."""
        yield cell, facing
        yield from ((int(image.cells[cell]), image.facings[facing]) for image in self.images if image.lands[cell])

    def cell_at(self, along: int, aside: int) -> int:
        return self._grid.nearest(aside, along) if self.upright else self._grid.nearest(along, aside)

    def even(self, field: Field) -> Field:
        """Equal at copies. Adding them leaves no seam, as copying one part over the others would."""
        total: Field = sum((field[image.cells] for image in self.images), field)
        return total * 100 // isqrt(5000 * len(self.starts))  # as strong as the sum of two

    def odd(self, field: Field) -> Field:
        """Opposite at twins."""
        return field - field[self.twins]

    def spread(self, mask: Mask) -> Mask:
        """The masked cells with their copies."""
        for image in self.images:
            mask = mask | (mask[image.cells] & image.lands)
        return mask
