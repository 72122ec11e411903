"""An arena as it is drawn up, and the ground that it is made of. A cell's ground is one letter."""

from msgspec import Struct

FLOOR, WALL, CRATE, HOLE, ICE, MORTAR = ".", "#", "+", "O", "~", "M"
ARROWS = "^>v<"  # by heading
CHANCE = "?"  # a crate or floor, as the dice fall each round
OUTSIDE = " "  # a hole that flames do not cross; the rules lay a ring of it round every arena
GROUNDS = FLOOR + WALL + CRATE + HOLE + ICE + MORTAR + ARROWS + CHANCE  # those that an arena may hold
SOLID, PITS = WALL + CRATE, HOLE + OUTSIDE

SMALLEST_SIDE, LARGEST_SIDE = 3, 64  # cells


class Arena(Struct, frozen=True):
    name: str
    theme: str  # a shipped theme's name, or that of a folder of the player's
    columns: int
    rows: int
    cells: str  # row after row, from the top left
    spawns: tuple[tuple[int, int], ...]  # the column and row of each; at least one, all on floor
