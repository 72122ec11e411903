"""What pieces are worth, and so what each fight that could happen is worth. A marshal is about 100 points."""

from collections.abc import Sequence

import numpy as np
from msgspec import Struct

from components.ranks.pieces import Rank
from components.ranks.view import Briefing, Piece, View
from game.ai.ranks.belief import APART, CERTAIN, RANKS, Table, believe, remaining
from game.ai.ranks.levels import Level
from systems.ranks.rules.board import NEIGHBOURS, SQUARES
from systems.ranks.rules.fights import survivors

_FIGHTS = np.array([[survivors(attacker, defender) for defender in range(RANKS)] for attacker in range(RANKS)], float)
WINS, HOLDS = _FIGHTS[..., 0], _FIGHTS[..., 1]  # by the attacker's rank, then the defender's
MOBILE = np.arange(RANKS) < Rank.BOMB
TOUCHING = np.array([[other in NEIGHBOURS[square] for other in SQUARES] for square in SQUARES], float)

FLAG, OWN_FLAG, BOMB = 150, 600, 5  # points
MINERS = 24  # points shared among a side's miners, while there are bombs to clear
SPY = 0.3  # of a marshal, while there is one to attack
SECRET = 0.2  # the share of a piece's worth that lies in its being covered
NEWS = 3.0  # points for uncovering any piece
BREACH = 80  # points for clearing a bomb that is surely beside the flag
INTRUDER = 80  # points for stopping a piece that could take our flag and is next to it
TRADE = 0.15  # of a piece's worth, for an even trade when far ahead
DARING = 0.5  # the chance that the enemy makes a winning attack on a piece that it does not know
CAUTION = 0.4  # the share by which a loss counts for more in an attack on a covered piece, since the attack could wait
STILL = 0.5  # the readiness to attack of an enemy piece that has never moved
ALERT = 8  # steps from our flag, within which an enemy is an intruder
PATIENCE = 30  # moves with no fight, after which any fight is worth a point more; it grows as the cube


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


def worths(own: Sequence[int], other: Sequence[int]) -> Table:
    """By rank, for the side with the first counts. The fewer pieces can beat one, the more it is worth."""
    worth, stronger = [], 0.0
    for rank in range(Rank.BOMB):
        equal = (own[rank] + other[rank]) / 2
        worth.append(100 / (0.5 + stronger + max(equal, 1) / 2))
        stronger += equal
    worth[Rank.SPY] += SPY * worth[Rank.MARSHAL] * other[Rank.MARSHAL]
    worth[Rank.MINER] += MINERS / max(own[Rank.MINER], 1) ** 1.3 * bool(other[Rank.BOMB])
    return np.array([*worth, BOMB, FLAG])


def lead(army: str, view: View) -> float:
    """From -1 to 1: our mobile pieces' worth less the enemy's, as a share of both."""
    own, other = remaining(army, view, view.seat), remaining(army, view, 1 - view.seat)
    return _lead(worths(own, other) * own, worths(other, own) * other)


def _lead(ours: Table, theirs: Table) -> float:
    return float((ours - theirs) @ MOBILE / ((ours + theirs) @ MOBILE))


def appraise(level: Level, briefing: Briefing, view: View) -> Picture:
    own = [piece for piece in view.pieces if piece.seat == view.seat]
    enemies = [piece for piece in view.pieces if piece.seat != view.seat]
    counts, other = remaining(briefing.army, view, view.seat), remaining(briefing.army, view, 1 - view.seat)
    ours, theirs = worths(counts, other), worths(other, counts)
    ours[Rank.FLAG] = OWN_FLAG
    trade = CERTAIN * ours * TRADE * min(1, 4 * _lead(ours * counts, theirs * other))
    chances = np.vstack((believe(briefing.army, view, enemies, level.shrewd), CERTAIN))
    doubt = np.minimum(1, 3 * (1 - chances.max(axis=1)))
    secret = SECRET * ours * MOBILE * level.shrewd * (np.cumsum(other) - other + other[Rank.SPY] > 0)

    gains = (1 - HOLDS) * theirs - (1 - WINS) * ours[:, None] + trade
    wins, kills = WINS @ chances.T, (1 - HOLDS) @ chances.T
    attack = gains @ chances.T + doubt * ((HOLDS * (NEWS + SECRET * theirs)) @ chances.T)
    attack -= CAUTION * level.shrewd * doubt * ((HOLDS * ours[:, None]) @ chances.T)
    restless = attack + (view.quiet / PATIENCE) ** 3 * np.maximum(kills > 0.01, doubt / 2)
    stays = [not piece.moved for piece in enemies] + [False] * RANKS
    attack = np.where(stays, restless, np.maximum(attack, np.minimum(restless, NEWS)))  # or a chase would never end
    if level.shrewd:
        attack[:, : len(enemies)] += kills[:, : len(enemies)] * _bounties(own, enemies, chances[: len(enemies)])

    losses = np.maximum(0, ((1 - HOLDS) * ours - (1 - WINS) * theirs[:, None] - trade).T * MOBILE)
    readiness = [1 if piece.moved or piece.revealed else STILL for piece in enemies] + [1] * RANKS
    ready = chances.T * readiness
    danger, falls, overrun = losses @ ready, (losses > 0) @ ready, ((losses > 0) * WINS.T) @ ready
    return Picture(
        own,
        enemies,
        chances,
        attack=np.vstack((attack - secret[:, None] * wins, attack)),
        wins=np.vstack((wins, wins)),
        kills=np.vstack((kills, kills)),
        danger=np.vstack((DARING * danger, danger)),
        falls=np.vstack((DARING * falls, falls)),
        overrun=np.vstack((DARING * overrun, overrun)),
    )


def _bounties(own: Sequence[Piece], enemies: Sequence[Piece], chances: Table) -> Table:
    """Extra points for removing each enemy piece: a bomb that guards its flag, or a piece that is nearing ours."""
    squares = [piece.square for piece in enemies]
    breach = BREACH * chances[:, Rank.BOMB] * (chances[:, Rank.FLAG] @ TOUCHING[squares][:, squares])
    flag = next(piece.square for piece in own if piece.rank is Rank.FLAG)
    sealed = {piece.square for piece in own if piece.rank is Rank.BOMB}.issuperset(NEIGHBOURS[flag])
    able = np.minimum(1, 3 * chances[:, Rank.MINER]) if sealed else chances @ MOBILE
    nearness = np.array([max(0, 1 - (APART[flag][square] - 1) / ALERT) for square in squares])
    bounties: Table = breach + INTRUDER * able * nearness**2
    return bounties
