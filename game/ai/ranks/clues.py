"""All that a seat's view says about each covered enemy piece, as a row of numbers for the fitted belief."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from components.ranks.pieces import SIDE, Rank
from components.ranks.view import Conduct, Piece, View
from systems.ranks.rules.board import SQUARES, turned

Rows = NDArray[np.float32]

ROW, COLUMN = np.divmod(SQUARES, SIDE)
_UP, _ACROSS = ROW - ROW[:, None], COLUMN - COLUMN[:, None]
_INWARD = _ACROSS * np.where(COLUMN < SIDE // 2, 1, -1)[:, None]
APART = abs(_UP) + abs(_ACROSS)
# Between two squares: in front, behind, toward the middle, toward the edge, on a diagonal, and two along.
AROUND = np.array(
    [
        *((up == _UP) & (inward == _INWARD) for up, inward in ((1, 0), (-1, 0), (0, 1), (0, -1))),
        abs(_UP * _ACROSS) == 1,
        (APART == 2) & (_UP * _ACROSS == 0),
    ],
    np.float32,
)
NEAR = np.array([APART == 1, APART == 2, (APART > 2) * 0.6 ** (APART - 2.0)], np.float32)
MOVED = Rank.EMPTY  # what a covered piece that has moved is filed under
KINDS = np.eye(len(Rank), dtype=np.float32)


def clues(view: View, covered: Sequence[Piece], counts: Sequence[float]) -> Rows:
    """`counts` are those of the covered pieces, by rank. Squares are in the enemy's own numbering."""
    enemy = 1 - view.seat
    set_up, friends, foes = np.zeros((3, len(SQUARES), len(Rank)), np.float32)
    for piece in (*view.pieces, *view.captured):
        if piece.seat == enemy:
            set_up[turned(piece.handle, enemy), _kind(piece)] = 1
    for piece in view.pieces:
        (friends if piece.seat == enemy else foes)[turned(piece.square, enemy), _kind(piece)] = 1
    starts, squares = np.array([(turned(each.handle, enemy), turned(each.square, enemy)) for each in covered]).T
    conduct = {note.handle: note for note in view.conduct}
    notes = [conduct.get(piece.handle) or Conduct(piece.handle) for piece in covered]
    whole = np.sqrt([*counts, *friends[:, MOVED:].sum(axis=0), *foes[:, MOVED:].sum(axis=0)]) / 3
    columns = (
        np.eye(20)[ROW[starts] * 5 + np.minimum(COLUMN, SIDE - 1 - COLUMN)[starts]],
        np.eye(SIDE)[ROW[squares]],
        [(piece.moved, note.bold) for piece, note in zip(covered, notes, strict=True)],
        np.sqrt(APART[starts, squares, None]) / 2,
        KINDS[[Rank.BOMB if note.chased is None else note.chased for note in notes], : Rank.BOMB],
        KINDS[[Rank.BOMB if note.spared is None else note.spared for note in notes], : Rank.BOMB],
        *(AROUND[:, starts] @ set_up),
        *(NEAR[:, squares] @ friends),
        *(NEAR[:, squares] @ foes),
        np.broadcast_to(whole, (len(covered), len(whole))),
    )
    return np.concat(columns, axis=1, dtype=np.float32)


def _kind(piece: Piece) -> int:
    """As both sides know it."""
    return piece.rank if piece.revealed else MOVED if piece.moved else Rank.COVERED
