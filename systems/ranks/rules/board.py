"""The board's geometry."""

from collections.abc import Iterable

from components.ranks.pieces import FREE, LAKE, LAKES, SIDE, Rank
from components.ranks.view import Piece

SQUARES = range(SIDE * SIDE)


def _ray(square: int, rows: int, columns: int) -> tuple[int, ...]:
    row, column = square // SIDE + rows, square % SIDE + columns
    ahead = row * SIDE + column
    return (ahead, *_ray(ahead, rows, columns)) if 0 <= row < SIDE and 0 <= column < SIDE and ahead not in LAKES else ()


# From each square, the straight lines up to the board's edge or a lake, nearest square first.
RAYS = tuple(
    tuple(filter(None, (_ray(square, *way) for way in ((1, 0), (-1, 0), (0, -1), (0, 1))))) for square in SQUARES
)
NEIGHBOURS = tuple(tuple(ray[0] for ray in rays) for rays in RAYS)


def turned(square: int, seat: int) -> int:
    """Between the board's numbering and a seat's own, in which 0 is its back left corner. It is its own inverse."""
    return len(SQUARES) - 1 - square if seat == 1 else square


def stride(origin: int, target: int) -> int:
    """What each step of a straight move adds to the square."""
    along_row = origin // SIDE == target // SIDE
    return (1 if along_row else SIDE) * (1 if target > origin else -1)


def owners_of(pieces: Iterable[Piece]) -> list[int]:
    """For each square a seat, `FREE` or `LAKE`."""
    owners = [LAKE if square in LAKES else FREE for square in SQUARES]
    for piece in pieces:
        owners[piece.square] = piece.seat
    return owners


def ids_of(pieces: Iterable[Piece]) -> tuple[Rank, ...]:
    """For each square, the id of what is on it."""
    ids = [Rank.EMPTY] * len(SQUARES)
    for piece in pieces:
        ids[piece.square] = piece.rank
    return tuple(ids)


def name_of(square: int) -> str:
    """From a1 to j10."""
    return f"{'abcdefghij'[square % SIDE]}{square // SIDE + 1}"
