"""What each enemy piece may be: a chance for every rank, from what is captured, what is revealed and how it behaves."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from components.ranks.pieces import ARMIES, Rank
from components.ranks.view import Briefing, Piece, View
from game.ai.ranks.clues import Rows, clues
from game.ai.ranks.levels import LEVELS

Table = NDArray[np.float64]

RANKS = Rank.FLAG + 1  # how many a piece may have
CERTAIN = np.eye(RANKS)
WEIGHTS = Path(__file__).with_name("belief.npz")  # fitted by `tools.ranks_belief`, to games from the Gravon site
FITS = 6  # rounds of scaling; the counts then agree to about a hundredth


def remaining(army: str, view: View, seat: int) -> list[int]:
    """How many of each rank a seat still has."""
    counts = list(ARMIES[army])
    for piece in view.captured:
        counts[piece.rank] -= piece.seat == seat
    return counts


def believe(army: str, view: View, enemies: Sequence[Piece], trust: float) -> Table:
    """A row for each enemy piece and a column for each rank. With no trust in its hunches, a bot only counts."""
    covered = [index for index, piece in enumerate(enemies) if piece.rank is Rank.COVERED]
    chances: Table = CERTAIN[[piece.rank % RANKS for piece in enemies]]
    if not covered:
        return chances
    pieces, counts = [enemies[index] for index in covered], np.array(remaining(army, view, 1 - view.seat), float)
    counts -= chances.sum(axis=0) - chances[covered].sum(axis=0)
    odds = np.ones((len(pieces), RANKS))
    if trust:
        odds *= np.exp(trust * hunches(_weights(), clues(view, pieces, counts.tolist()))[1])
    odds[[piece.moved for piece in pieces], Rank.BOMB :] = 0
    chances[covered] = _fitted(odds, counts)
    return chances


def beliefs(briefing: Briefing, view: View) -> dict[int, tuple[float, ...]]:
    """By the square of each covered enemy piece, the chance that `hard` gives each rank."""
    enemies = [piece for piece in view.pieces if piece.seat != view.seat]
    rows = zip(enemies, believe(briefing.army, view, enemies, LEVELS["hard"].taste.trust).tolist(), strict=True)
    return {piece.square: tuple(row) for piece, row in rows if piece.rank is Rank.COVERED}


def hunches(weights: Mapping[str, Rows], rows: Rows) -> tuple[Rows, Rows]:
    """A small network's hidden layer, and the logarithm of its factor on each rank's odds."""
    hidden = np.maximum(rows @ weights["inner"] + weights["offsets"], 0)
    return hidden, hidden @ weights["outer"]


@cache
def _weights() -> dict[str, Rows]:
    with np.load(WEIGHTS) as stored:
        return dict(stored)


def _fitted(odds: Table, counts: Table) -> Table:
    """Scale the odds so that each piece has one rank, and each rank has its count."""
    if counts[Rank.BOMB :].sum() == np.count_nonzero(odds[:, Rank.FLAG]):  # scaling only creeps toward this certainty
        odds[odds[:, Rank.FLAG] > 0, : Rank.BOMB] = 0
    for _ in range(FITS):
        odds *= counts / (odds.sum(axis=0) + 1e-12)
        odds /= odds.sum(axis=1, keepdims=True) + 1e-12
    return odds
