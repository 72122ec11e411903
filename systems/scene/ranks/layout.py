"""Where squares lie in the world, in pixels at zoom 1. A seat has its own side at the bottom."""

from components.images import Point
from components.ranks.pieces import SIDE
from components.ranks.scene import Knowledge
from systems.ranks.rules.board import turned
from systems.world import the

WIDTH, HEIGHT = 80, 58  # of a square
EXTENT = SIDE * WIDTH + 44, SIDE * HEIGHT + 54  # of the board with its kerb, and the pieces on the far row


def centre(square: int) -> Point:
    row, column = divmod(turned(square, the(Knowledge).view.seat), SIDE)
    return column * WIDTH, (SIDE - 1 - row) * HEIGHT


def square_of(column: int, row: int) -> int | None:
    """From a column and a row as the screen counts them."""
    on_board = 0 <= column < SIDE and 0 <= row < SIDE
    return turned((SIDE - 1 - row) * SIDE + column, the(Knowledge).view.seat) if on_board else None
