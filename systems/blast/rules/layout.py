"""From an arena to the cells that the rules count in."""

from collections.abc import Iterator
from functools import lru_cache

from components.blast.arena import OUTSIDE, PITS, WALL, Arena
from components.blast.game import Layout
from components.blast.tables import CELL
from components.blast.things import Body


@lru_cache(maxsize=16)
def layout_of(arena: Arena) -> Layout:
    width, height = arena.columns + 2, arena.rows + 2
    rows = (arena.cells[start : start + arena.columns] for start in range(0, len(arena.cells), arena.columns))
    ground = "".join(row.center(width, OUTSIDE) for row in ("", *rows, ""))
    spawns = tuple((row + 1) * width + column + 1 for column, row in arena.spawns)
    spiral = tuple(cell for cell in _inwards(width, height) if ground[cell] not in WALL + PITS)
    return Layout(width, height, ground, (-width, 1, width, -1), spawns, spiral)


def _inwards(width: int, height: int) -> Iterator[int]:
    """Clockwise from the top left: take the top row, turn the rest, and repeat."""
    rows = [tuple(range(start, start + width)) for start in range(0, width * height, width)]
    while rows:
        yield from rows[0]
        rows = list(zip(*rows[1:], strict=True))[::-1]


def body_at(layout: Layout, cell: int) -> Body:
    row, column = divmod(cell, layout.width)
    return Body(column * CELL, row * CELL, cell)


def cell_at(layout: Layout, x: int, y: int) -> int:
    """The nearest to a place."""
    return (y + CELL // 2) // CELL * layout.width + (x + CELL // 2) // CELL


def cells_between(layout: Layout, one: int, other: int) -> int:
    """As a rook would count them."""
    return abs(one % layout.width - other % layout.width) + abs(one // layout.width - other // layout.width)


def with_cell(ground: str, cell: int, letter: str) -> str:
    return ground[:cell] + letter + ground[cell + 1 :]
