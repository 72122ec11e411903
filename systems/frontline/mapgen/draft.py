"""A map in the making, which each layer adds to."""

import numpy as np

from components.frontline.board import Board
from systems.frontline.mapgen.character import CHARACTERS
from systems.frontline.mapgen.dice import Dice
from systems.frontline.mapgen.grid import COLUMN, Field, Grid, Mask
from systems.frontline.mapgen.seating import seat
from systems.frontline.rules.hexes import distance

BASE_RADIUS = 2
LEGEND = (
    *("clear", "rough", "water", "light_woods", "heavy_woods", "pavement", "bridge", "rubble"),
    *("light_building", "medium_building", "heavy_building", "hardened_building"),
)
CLEAR, ROUGH, WATER, LIGHT_WOODS, HEAVY_WOODS, PAVEMENT, BRIDGE, RUBBLE = range(8)
BUILDINGS = LIGHT_BUILDING, MEDIUM_BUILDING, HEAVY_BUILDING, HARDENED_BUILDING = range(8, 12)


class Draft:
    """Every layer leaves the grids symmetric, and the bases clear, level and dry."""

    def __init__(self, columns: int, rows: int, seed: int, sides: int) -> None:
        self.grid, self.dice, self.sides = Grid(columns, rows), Dice(seed), sides
        self.character = self.dice.pick(CHARACTERS)
        self.symmetry = seat(self.grid, self.dice, sides)
        starts = self.symmetry.starts
        apart = distance(starts[0], starts[1])
        self.base_radius = BASE_RADIUS if apart > 3 * BASE_RADIUS else 1
        self.bases = self.grid.near(starts, self.base_radius)
        self.outskirts = self.grid.near(starts, self.base_radius + 1)  # with the bases
        self.middle = self._middle()
        self.terrain, self.elevation, self.depth, self.roads = np.zeros((4, self.grid.size), np.uint8)
        self.relays: list[int] = []

    def _middle(self) -> Mask:
        """Where the sides will meet."""
        grid, symmetry = self.grid, self.symmetry
        start = grid.cell(symmetry.starts[0])
        reach = abs(int(symmetry.along[start])) * 2 // 3
        if self.sides > 2:
            return grid.distances(symmetry.centre) <= reach // COLUMN
        south = grid.south - grid.south[start] if symmetry.mirrored else grid.south
        middle: Mask = grid.east * grid.east + south * south <= reach * reach
        return middle

    def noise(self, hexes: int) -> Field:
        """Symmetric, and mostly within 150 of zero."""
        return self.symmetry.even(self.dice.noise(self.grid, hexes))

    def board(self) -> Board:
        grids = (self.terrain.tobytes(), self.elevation.tobytes(), self.depth.tobytes(), self.roads.tobytes())
        relays = tuple(map(self.grid.place, self.relays))
        return Board(self.grid.columns, self.grid.rows, LEGEND, *grids, self.symmetry.starts, relays)
