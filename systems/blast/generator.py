"""Draws up an arena from a size and a seed. One quarter is drawn, and two mirrors make the rest."""

from collections.abc import Sequence
from itertools import product

from components.blast.arena import ARROWS, CHANCE, CRATE, FLOOR, HOLE, ICE, MORTAR, WALL, Arena
from components.common import Dice
from components.language import N_
from systems.dice import roll

SMALLEST_GENERATED = 7  # cells a side, counting the border

Cell = tuple[int, int]

_STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))  # by heading
_FEATURES = {  # a theme has one of these sets
    "foundry": (ARROWS[1], ARROWS[1] + MORTAR, MORTAR, ARROWS[1] + HOLE),
    "meadow": ("", HOLE, MORTAR, HOLE + MORTAR),
    "glacier": (ICE, ICE, ICE + HOLE, ICE + ARROWS[1]),
}
# Bare floor round the spawn at (1, 1). It turns a corner, so a bomb planted on the spawn itself can be escaped.
_YARD = ((1, 1), (2, 1), (3, 1), (3, 2), (1, 2))
_PATCH = 24  # cells of a quarter for each round of changes, so that every size is as busy


def generate(columns: int, rows: int, seed: int) -> Arena:
    quarter = _Quarter(columns, rows, Dice(seed))
    theme = quarter.pick(list(_FEATURES))
    features = quarter.pick(_FEATURES[theme])
    for _round in range(max(1, len(quarter.ground) // _PATCH)):
        quarter.vary_pillars()
        for feature in features:
            quarter.add(feature)
    quarter.stack_crates()
    cells = "".join(quarter.mirrored(column, row) for row in range(rows) for column in range(columns))
    right, bottom = columns - 2, rows - 2
    return Arena(N_("Generated"), theme, columns, rows, cells, ((1, 1), (right, bottom), (right, 1), (1, bottom)))


class _Quarter:
    """The top left quarter inside the border, with the middle row and column."""

    def __init__(self, columns: int, rows: int, dice: Dice) -> None:
        self._columns, self._rows, self._dice = columns, rows, dice
        self._last = (columns - 1) // 2, (rows - 1) // 2
        cells = product(range(1, self._last[0] + 1), range(1, self._last[1] + 1))
        self.ground = {(column, row): FLOOR if column % 2 or row % 2 else WALL for column, row in cells}
        self._yard = self.pick([_YARD, tuple((row, column) for column, row in _YARD)])

    def pick[Choice](self, choices: Sequence[Choice]) -> Choice:
        return choices[roll(self._dice, len(choices))]

    def vary_pillars(self) -> None:
        """A missing pillar makes a square, and a blocked lane makes a long wall."""
        for old, new in self.pick([(), ((WALL, FLOOR),), ((FLOOR, WALL),), ((FLOOR, WALL), (WALL, FLOOR))]):
            cells = [cell for cell in self._free(old) if new == FLOOR or sum(cell) % 2]
            self._lay(self._some(cells, 1), new)

    def add(self, feature: str) -> None:
        crossings = [(column, row) for column, row in self._free(FLOOR) if column % 2 and row % 2]
        if feature == HOLE:  # in place of pillars, where nobody has to walk
            self._lay(self._some(self._free(WALL), 2), HOLE)
        elif feature == MORTAR:
            self._lay(self._some(crossings, 1), MORTAR)
        elif feature == ICE:
            for column, row in self._some(crossings, 2):
                east, south = self.pick(_STEPS[1:3])
                lane = [(column + east * step, row + south * step) for step in range(-1, 2)]
                self._lay([cell for cell in self._free(FLOOR) if cell in lane], ICE)
        else:
            for cell in self._some(crossings, 2):
                self._point_inwards(cell)

    def stack_crates(self) -> None:
        """Most of the open floor has a crate, and some of those are left to chance."""
        cells = self._free(FLOOR)
        stacked = self._some(cells, len(cells) * self.pick((70, 80, 90)) // 100)
        for number, cell in enumerate(stacked):
            self.ground[cell] = CHANCE if number % 3 == 2 else CRATE

    def mirrored(self, column: int, row: int) -> str:
        source = min(column, self._columns - 1 - column), min(row, self._rows - 1 - row)
        ground = self.ground.get(source, WALL)
        if ground in ARROWS:
            east, south = _STEPS[ARROWS.index(ground)]
            step = east if source[0] == column else -east, south if source[1] == row else -south
            return ARROWS[_STEPS.index(step)]
        return ground

    def _point_inwards(self, cell: Cell) -> None:
        """Never across the middle, where an arrow could not be its own mirror image."""
        column, row = cell
        arrows = [
            arrow
            for arrow, (east, south) in zip(ARROWS[1:3], _STEPS[1:3], strict=True)
            if self.ground.get((column + east, row + south), WALL) not in WALL + HOLE
        ]
        if arrows:
            self.ground[cell] = self.pick(arrows)

    def _free(self, ground: str) -> list[Cell]:
        return [cell for cell, there in self.ground.items() if there == ground and cell not in self._yard]

    def _some(self, cells: list[Cell], count: int) -> list[Cell]:
        left = list(cells)
        return [left.pop(roll(self._dice, len(left))) for _taken in range(min(count, len(cells)))]

    def _lay(self, cells: list[Cell], ground: str) -> None:
        for cell in cells:
            if ground == HOLE and any(near in self._yard for near in _around(cell)):
                continue  # no first step is a fall
            before, self.ground[cell] = self.ground[cell], ground
            if {before, ground} & {WALL, HOLE} and not self._connected():
                self.ground[cell] = before

    def _connected(self) -> bool:
        """The quarter is in one piece and meets both mirrors, so the whole arena is too."""
        left = {cell for cell, ground in self.ground.items() if ground not in WALL + HOLE}
        meets = all(any(cell[axis] == self._last[axis] for cell in left) for axis in (0, 1))
        front = [left.pop()]
        while front:
            reached = left.intersection(_around(front.pop()))
            left -= reached
            front += reached
        return meets and not left


def _around(cell: Cell) -> list[Cell]:
    return [(cell[0] + east, cell[1] + south) for east, south in _STEPS]
