"""Keeping the flag: for each enemy that could reach a square beside it, someone must be able to get there in time."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from components.ranks.pieces import Rank
from game.ai.ranks.belief import Table
from game.ai.ranks.evaluation import MOBILE, Picture, kind_of
from game.ai.ranks.taste import Taste
from systems.ranks.rules.board import NEIGHBOURS, SQUARES

FAR = 30  # steps, where there is no way


@lru_cache(64)
def steps_to(door: int, walls: frozenset[int]) -> Table:
    """From each square."""
    steps, reached = np.full(len(SQUARES), float(FAR)), [door]
    steps[door] = 0
    for here in reached:
        for square in NEIGHBOURS[here]:
            if square not in walls and steps[square] > steps[here] + 1:
                steps[square] = steps[here] + 1
                reached.append(square)
    return steps


def safety(taste: Taste, picture: Picture, moves: Sequence[tuple[int, int]]) -> Table:
    """For each move, the points by which it lessens the risk to our flag."""
    raiders = [column for column, piece in enumerate(picture.enemies) if piece.moved]
    guards = [piece for piece in picture.own if piece.rank < Rank.BOMB]
    if not raiders:
        return np.zeros(len(moves))
    flag = next(piece.square for piece in picture.own if piece.rank is Rank.FLAG)
    walls = frozenset(piece.square for piece in picture.own if piece.rank >= Rank.BOMB)
    squares, chances = [picture.enemies[column].square for column in raiders], picture.chances[raiders]
    origins, targets = np.array([*moves, (-1, -1)]).T[..., None]  # the last is no move at all
    posts = np.array([piece.square for piece in guards])
    posts = np.where(posts == origins, targets, posts)  # by move and guard
    risks = np.zeros((len(posts), len(raiders)))
    for door in NEIGHBOURS[flag]:
        if door in walls:
            able, way = chances[:, Rank.MINER], steps_to(door, frozenset((flag,)))[squares]
            stops = np.array([[piece.rank <= Rank.MINER] for piece in guards])
        else:
            able, way = chances @ MOBILE, steps_to(door, walls)[squares]
            stops = picture.kills[[kind_of(piece) for piece in guards]][:, raiders] > 0.5
        nearest = np.where(stops, steps_to(door, walls)[posts, None], FAR).min(axis=1)
        late = (1 + np.tanh((nearest - way - 0.5) / (taste.blur * (way + 1) / 3))) / 2
        risks = np.maximum(risks, able * taste.nearing**way * late)
    risk = taste.stake * risks.sum(axis=1)
    gains: Table = risk[-1] - risk[:-1]
    return gains
