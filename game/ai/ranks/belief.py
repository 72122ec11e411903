"""What each enemy piece may be: a chance for every rank, from what is captured, what is revealed and what has moved."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from components.ranks.pieces import ARMIES, SIDE, Rank
from components.ranks.view import Briefing, Piece, View
from game.ai.ranks.setups import BESIDE
from systems.ranks.rules.board import SQUARES, turned
from systems.ranks.rules.repetition import LOOKBACK

Table = NDArray[np.float64]

RANKS = Rank.FLAG + 1  # how many a piece may have
CERTAIN = np.eye(RANKS)
APART = [[abs(one // SIDE - two // SIDE) + abs(one % SIDE - two % SIDE) for two in SQUARES] for one in SQUARES]
BY_ROW = np.array(  # how much a player is taken to like each row for each rank, from the back row forward
    [
        (0.3, 0.3, 0.3, 0.5, 0.5, 0.8, 1.3, 1.8, 0.6, 0.6, 1.5, 12.0),
        (0.8, 0.8, 0.9, 1.2, 0.8, 1.0, 1.2, 1.3, 0.7, 1.7, 1.3, 1.00),
        (1.6, 1.6, 1.6, 1.2, 1.0, 1.0, 0.8, 0.7, 1.0, 1.3, 0.9, 0.20),
        (1.1, 1.1, 1.1, 1.0, 1.6, 1.3, 0.7, 0.3, 1.8, 0.2, 0.6, 0.05),
    ]
)
BOMB_BESIDE, OTHER_BESIDE = 2.5, 0.25  # factors on being the flag, for each neighbour in the set-up that is known
GUARD = 12  # how much a neighbour's chance of being the flag adds to the odds of being a bomb
BOLD = 4  # the factor on the ranks that would win, for a piece that walks up to a revealed one
NEAR = 2  # steps
FITS = 6  # rounds of scaling; the counts then agree to about a hundredth


def remaining(army: str, view: View, seat: int) -> list[int]:
    """How many of each rank a seat still has."""
    counts = list(ARMIES[army])
    for piece in view.captured:
        counts[piece.rank] -= piece.seat == seat
    return counts


def believe(army: str, view: View, enemies: Sequence[Piece], shrewd: bool) -> Table:
    """A row for each enemy piece and a column for each rank. A shrewd bot also reads the set-up and the last moves."""
    covered = [index for index, piece in enumerate(enemies) if piece.rank is Rank.COVERED]
    chances: Table = CERTAIN[[piece.rank % RANKS for piece in enemies]]
    if not covered:
        return chances
    pieces, counts = [enemies[index] for index in covered], np.array(remaining(army, view, 1 - view.seat), float)
    counts -= chances.sum(axis=0) - chances[covered].sum(axis=0)
    odds = _hunches(view, pieces) if shrewd else np.ones((len(pieces), RANKS))
    odds[[piece.moved for piece in pieces], Rank.BOMB :] = 0
    chances[covered] = _fitted(odds, counts)
    return chances


def _fitted(odds: Table, counts: Table) -> Table:
    """Scale the odds so that each piece has one rank, and each rank has its count."""
    if counts[Rank.BOMB :].sum() == np.count_nonzero(odds[:, Rank.FLAG]):  # scaling only creeps toward this certainty
        odds[odds[:, Rank.FLAG] > 0, : Rank.BOMB] = 0
    for _ in range(FITS):
        odds *= counts / (odds.sum(axis=0) + 1e-12)
        odds /= odds.sum(axis=1, keepdims=True) + 1e-12
    return odds


def _hunches(view: View, pieces: Sequence[Piece]) -> Table:
    enemy = 1 - view.seat
    starts = [turned(piece.handle, enemy) for piece in pieces]
    odds: Table = BY_ROW[[start // SIDE for start in starts]]
    still = {start: index for index, start in enumerate(starts) if not pieces[index].moved}
    shown = (*view.pieces, *view.captured)
    bombs = {turned(piece.handle, enemy) for piece in shown if piece.rank is Rank.BOMB and piece.seat == enemy}
    flag = dict.fromkeys(still, 0.0)
    for start, index in still.items():
        flag[start] = float(odds[index, Rank.FLAG])
        for other in BESIDE[start]:
            flag[start] *= BOMB_BESIDE if other in bombs else 1 if other in still else OTHER_BESIDE
    total = sum(flag.values())
    for start, index in still.items():
        odds[index, Rank.FLAG] = flag[start]
        odds[index, Rank.BOMB] *= 1 + GUARD * sum(flag.get(other, 0) for other in BESIDE[start]) / total
    challenged = _challenges(view)
    for index, piece in enumerate(pieces):
        if (rank := challenged.get(piece.square)) is not None:
            odds[index, [Rank.MARSHAL, Rank.SPY] if rank is Rank.MARSHAL else slice(rank)] *= BOLD
    return odds


def _challenges(view: View) -> dict[int, Rank]:
    """By an enemy piece's square, the strongest revealed piece of ours that it has lately walked up to."""
    shown = [piece for piece in view.pieces if piece.seat == view.seat and piece.revealed and piece.rank < Rank.MINER]
    challenged: dict[int, Rank] = {}
    for move in view.recent[-LOOKBACK:][::-2][::-1]:
        challenged.pop(move.origin, None)
        after, before = APART[move.target], APART[move.origin]
        if near := [own.rank for own in shown if after[own.square] <= NEAR and after[own.square] < before[own.square]]:
            challenged[move.target] = min(near)
    return challenged


def beliefs(briefing: Briefing, view: View) -> dict[int, tuple[float, ...]]:
    """By the square of each covered enemy piece, its chance of each rank."""
    enemies = [piece for piece in view.pieces if piece.seat != view.seat]
    rows = zip(enemies, believe(briefing.army, view, enemies, shrewd=True).tolist(), strict=True)
    return {piece.square: tuple(row) for piece, row in rows if piece.rank is Rank.COVERED}
