"""Where each piece should be heading: toward the fight that is worth most, allowing for the way there."""

from collections.abc import Sequence
from random import Random

import numpy as np

from components.ranks.pieces import LAKES, SIDE, Rank
from components.ranks.view import Played, View
from game.ai.ranks.belief import RANKS, Table
from game.ai.ranks.evaluation import Picture, kind_of
from game.ai.ranks.taste import Taste
from systems.ranks.rules.board import NEIGHBOURS, SQUARES
from systems.ranks.rules.repetition import LOOKBACK

WIDTH = SIDE + 1  # the board is laid out with a margin, so that a shift never wraps round an edge
CELLS = np.array([(square // SIDE + 1) * WIDTH + square % SIDE for square in SQUARES])
AROUND = np.array([(*beside, *[len(SQUARES)] * (4 - len(beside))) for beside in NEIGHBOURS])
OPEN = np.array([square not in LAKES for square in SQUARES], float)

HORIZON = 28  # steps


def dangers(picture: Picture) -> Table:
    """By square and kind: the most that an enemy beside the square expects from attacking it."""
    standing = np.zeros((len(SQUARES) + 1, 2 * RANKS))
    standing[[piece.square for piece in picture.enemies]] = picture.danger.T[: len(picture.enemies)]
    worst: Table = standing[AROUND].max(axis=1)
    return worst


def prospects(taste: Taste, picture: Picture, danger: Table) -> Table:
    """By square and kind: the best prize within reach, less a share for each step."""
    squares = [piece.square for piece in picture.enemies]
    ease = taste.step * OPEN
    ease[[piece.square for piece in picture.own]] = [
        taste.crowd * taste.step * (piece.rank < Rank.BOMB) for piece in picture.own
    ]
    ease[squares] = 0
    kept, field = np.zeros((2, (SIDE + 2) * WIDTH, 2 * RANKS), np.float32)
    kept[CELLS] = ease[:, None] / (1 + danger / taste.heed)
    staying = np.array([[taste.flight if piece.moved else 1] for piece in picture.enemies])
    field[CELLS[squares]] = np.maximum(0, picture.attack.T[: len(squares)] * staying)
    board, kept = field[WIDTH:-WIDTH], kept[WIDTH:-WIDTH]
    up, down = field[: -2 * WIDTH], field[2 * WIDTH :]
    left, right = field[WIDTH - 1 : -WIDTH - 1], field[WIDTH + 1 : -WIDTH + 1]
    for _ in range(HORIZON):
        np.maximum(board, kept * np.maximum(np.maximum(up, down), np.maximum(left, right)), out=board)
    by_square: Table = field[CELLS].astype(float)
    return by_square


def urges(
    taste: Taste, picture: Picture, view: View, danger: Table, moves: Sequence[tuple[int, int]], random: Random
) -> list[float]:
    """For each move, the points for how it serves a plan. A little chance settles ties."""
    field, own = prospects(taste, picture, danger), {piece.square: piece for piece in picture.own}
    threats, scores = _threats_made(view.recent), []
    for origin, target in moves:
        piece = own[origin]
        kind = kind_of(piece)
        there, best = field.item(target, kind), max(field.item(square, kind) for square in NEIGHBOURS[origin])
        if view.squares[target] is not Rank.EMPTY:
            score = taste.drive * there
        else:
            score = (
                taste.drive * there * taste.weary ** threats.get(origin, 0)
                if there >= best
                else taste.drive * (there - best) / 4
            )
            score -= taste.first_move * (not piece.moved) * min(1, best)
            score -= taste.run * (not piece.revealed and target not in NEIGHBOURS[origin])
        scores.append(score * (1 + 0.1 * random.random()) + 1e-4 * random.random())
    return scores


def _threats_made(recent: Sequence[Played]) -> dict[int, int]:
    """How many of our recent moves each piece has spent on threats, by its square."""
    made: dict[int, int] = {}
    for move in recent[-LOOKBACK:][-2::-2][::-1]:
        earlier = made.pop(move.origin, 0)
        made[move.target] = 0 if move.fight else earlier + move.threat
    return made
