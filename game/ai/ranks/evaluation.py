"""What pieces are worth, and so what each fight that could happen is worth."""

from collections.abc import Sequence

import numpy as np
from msgspec import Struct

from components.ranks.pieces import Rank
from components.ranks.view import Briefing, Piece, View
from game.ai.ranks.belief import CERTAIN, RANKS, Table, believe, remaining
from game.ai.ranks.clues import APART
from game.ai.ranks.levels import Level
from game.ai.ranks.taste import Taste
from systems.ranks.rules.board import NEIGHBOURS, SQUARES
from systems.ranks.rules.fights import survivors

_FIGHTS = np.array([[survivors(attacker, defender) for defender in range(RANKS)] for attacker in range(RANKS)], float)
WINS, HOLDS = _FIGHTS[..., 0], _FIGHTS[..., 1]  # by the attacker's rank, then the defender's
MOBILE = np.arange(RANKS) < Rank.BOMB
TOUCHING = np.array([[other in NEIGHBOURS[square] for other in SQUARES] for square in SQUARES], float)


class Picture(Struct, frozen=True):
    """The position as a bot weighs it.

    A table has a row for each kind of our own piece (see `kind_of`), and a column for each enemy piece and then for a
    revealed enemy of each rank.
    """

    own: list[Piece]
    enemies: list[Piece]
    chances: Table  # of each rank, for each column
    attack: Table  # the points that we expect from attacking
    wins: Table  # the chance that our attacker takes the square
    kills: Table  # the chance that it removes the defender
    danger: Table  # the points that the enemy expects from being free to attack
    falls: Table  # the chance that it does attack, and removes our piece
    overrun: Table  # the chance that it does attack, and takes the square


def kind_of(piece: Piece) -> int:
    return piece.rank + RANKS * piece.revealed


def worths(taste: Taste, own: Sequence[int], other: Sequence[int]) -> Table:
    """By rank, for the side with the first counts. The fewer pieces can beat one, the more it is worth."""
    worth, stronger = [], 0.0
    for rank in range(Rank.BOMB):
        equal = (own[rank] + other[rank]) / 2
        worth.append(taste.body + 100 / (0.5 + stronger + max(equal, 1) / 2) ** taste.steep)
        stronger += equal
    worth[Rank.SPY] += taste.spy * worth[Rank.MARSHAL] * other[Rank.MARSHAL]
    worth[Rank.MINER] += taste.miners / max(own[Rank.MINER], 1) ** 1.3 * bool(other[Rank.BOMB])
    return np.array([*worth, taste.bomb, taste.flag])


def lead(army: str, view: View) -> float:
    """From -1 to 1: our mobile pieces' worth less the enemy's, as a share of both."""
    own, other = remaining(army, view, view.seat), remaining(army, view, 1 - view.seat)
    return _lead(worths(Taste(), own, other) * own, worths(Taste(), other, own) * other)


def _lead(ours: Table, theirs: Table) -> float:
    return float((ours - theirs) @ MOBILE / ((ours + theirs) @ MOBILE or 1))


def appraise(level: Level, briefing: Briefing, view: View) -> Picture:
    taste = level.taste
    own = [piece for piece in view.pieces if piece.seat == view.seat]
    enemies = [piece for piece in view.pieces if piece.seat != view.seat]
    counts, other = remaining(briefing.army, view, view.seat), remaining(briefing.army, view, 1 - view.seat)
    ours, theirs = worths(taste, counts, other), worths(taste, other, counts)
    ours[Rank.FLAG] = taste.own_flag
    ahead = min(1, 4 * _lead(ours * counts, theirs * other))
    trade = CERTAIN * ours * taste.trade * ahead
    chances = np.vstack((believe(briefing.army, view, enemies, taste.trust * level.shrewd), CERTAIN))
    doubt = np.minimum(1, 3 * (1 - chances.max(axis=1)))
    secret = taste.secret * ours * MOBILE * level.shrewd * (np.cumsum(other) - other + other[Rank.SPY] > 0)

    gains = (1 - HOLDS) * theirs - (1 - WINS) * ours[:, None] + trade
    wins, kills = WINS @ chances.T, (1 - HOLDS) @ chances.T
    attack = gains @ chances.T + doubt * ((HOLDS * (taste.news + taste.secret * theirs)) @ chances.T)
    caution = np.where(MOBILE, taste.caution, taste.mined) * max(0, 1 + taste.smug * max(ahead, -1))
    attack -= level.shrewd * doubt * ((HOLDS * ours[:, None] * caution) @ chances.T)
    restless = attack + (view.quiet / taste.patience) ** 3 * np.maximum(kills > 0.01, doubt / 2)
    stays = [not piece.moved for piece in enemies] + [False] * RANKS
    chasing = np.maximum(attack, np.minimum(restless, taste.news))  # held down, or a chase would never end
    attack = np.where(stays, restless, chasing)
    if level.shrewd:
        attack[:, : len(enemies)] += kills[:, : len(enemies)] * _bounties(taste, own, enemies, chances[: len(enemies)])

    losses = np.maximum(0, ((1 - HOLDS) * ours - (1 - WINS) * theirs[:, None] - trade).T * MOBILE)
    readiness = [1 if piece.moved or piece.revealed else taste.still for piece in enemies] + [1] * RANKS
    ready = chances.T * readiness
    danger, falls, overrun = losses @ ready, (losses > 0) @ ready, ((losses > 0) * WINS.T) @ ready
    return Picture(
        own,
        enemies,
        chances,
        attack=np.vstack((attack - secret[:, None] * wins, attack)),
        wins=np.vstack((wins, wins)),
        kills=np.vstack((kills, kills)),
        danger=np.vstack((taste.daring * danger, danger)),
        falls=np.vstack((taste.daring * falls, falls)),
        overrun=np.vstack((taste.daring * overrun, overrun)),
    )


def _bounties(taste: Taste, own: Sequence[Piece], enemies: Sequence[Piece], chances: Table) -> Table:
    """Extra points for removing each enemy piece: a bomb that guards its flag, or a piece that is nearing ours."""
    squares = [piece.square for piece in enemies]
    breach = taste.breach * chances[:, Rank.BOMB] * (chances[:, Rank.FLAG] @ TOUCHING[squares][:, squares])
    flag = next(piece.square for piece in own if piece.rank is Rank.FLAG)
    sealed = {piece.square for piece in own if piece.rank is Rank.BOMB}.issuperset(NEIGHBOURS[flag])
    able = np.minimum(1, 3 * chances[:, Rank.MINER]) if sealed else chances @ MOBILE
    nearness = np.array([max(0, 1 - (APART[flag][square] - 1) / taste.alert) for square in squares])
    bounties: Table = breach + taste.intruder * able * nearness**2
    return bounties
