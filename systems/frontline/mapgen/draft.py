"""A map in the making, which each layer adds to."""

import numpy as np

from components.frontline.board import Board
from systems.frontline.mapgen.character import CHARACTERS
from systems.frontline.mapgen.dice import Dice
from systems.frontline.mapgen.grid import Field, Grid
from systems.frontline.mapgen.symmetry import BASE_RADIUS, Symmetry
from systems.frontline.rules.hexes import distance

LEGEND = (
    *("clear", "rough", "water", "light_woods", "heavy_woods", "pavement", "bridge", "rubble"),
    *("light_building", "medium_building", "heavy_building", "hardened_building"),
)
CLEAR, ROUGH, WATER, LIGHT_WOODS, HEAVY_WOODS, PAVEMENT, BRIDGE, RUBBLE = range(8)
BUILDINGS = LIGHT_BUILDING, MEDIUM_BUILDING, HEAVY_BUILDING, HARDENED_BUILDING = range(8, 12)


class Draft:
    """Every layer leaves the grids symmetric, and the bases clear, level and dry."""

    def __init__(self, columns: int, rows: int, seed: int) -> None:
        self.grid, self.dice = Grid(columns, rows), Dice(seed)
        self.character = self.dice.pick(CHARACTERS)
        self.symmetry = Symmetry(self.grid, self.dice)
        starts = self.symmetry.starts
        apart = distance(starts[0], starts[1])
        self.base_radius = BASE_RADIUS if apart > 3 * BASE_RADIUS else 1
        self.bases = self.grid.near(starts, self.base_radius)
        self.outskirts = self.grid.near(starts, self.base_radius + 1)  # with the bases
        reach = abs(int(self.symmetry.along[self.grid.cell(starts[0])])) * 2 // 3
        east, south = self.grid.east, self.grid.south
        if self.symmetry.mirrored:
            south = south - south[self.grid.cell(starts[0])]
        self.middle = east * east + south * south <= reach * reach  # where the sides will meet
        self.terrain, self.elevation, self.depth, self.roads = np.zeros((4, self.grid.size), np.uint8)
        self.relays: list[int] = []

    def noise(self, hexes: int) -> Field:
        """Symmetric, and mostly within 150 of zero."""
        return self.symmetry.even(self.dice.noise(self.grid, hexes))

    def board(self) -> Board:
        grids = (self.terrain.tobytes(), self.elevation.tobytes(), self.depth.tobytes(), self.roads.tobytes())
        relays = tuple(map(self.grid.place, self.relays))
        return Board(self.grid.columns, self.grid.rows, LEGEND, *grids, self.symmetry.starts, relays)
