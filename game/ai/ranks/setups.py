"""Varied, sensible set-ups. A square here is an index into a `Deploy`: 0 is the owner's back left corner."""

from collections.abc import Sequence
from random import Random

from components.ranks.pieces import SIDE, Rank
from systems.ranks.rules.armies import HOME, missing
from systems.ranks.rules.board import NEIGHBOURS

BESIDE = tuple(tuple(other for other in NEIGHBOURS[square] if other < HOME) for square in range(HOME))
LANES = (30, 31), (34, 35), (38, 39)  # the front squares that no lake faces
LANE_COLUMNS = frozenset(square % SIDE for lane in LANES for square in lane)
GUARDED = 0.94  # the share of flags that get bombs around them
HABITS: dict[Rank, tuple[tuple[float, float, float, float], float]] = {
    # In the order of placing: the liking for each row from the back, and for a lane over a lake's column.
    Rank.FLAG: ((30, 1, 0.01, 0.001), 1),
    Rank.BOMB: ((2, 3, 3, 1.5), 1),
    Rank.MARSHAL: ((0.001, 0.5, 5, 3), 1),
    Rank.GENERAL: ((0.001, 0.5, 5, 3), 0.7),
    Rank.SPY: ((0.2, 3, 3, 0.5), 0.25),
    Rank.COLONEL: ((0.01, 1, 5, 3), 1),
    Rank.SCOUT: ((0.7, 1, 3, 6), 2),
    Rank.MINER: ((6, 4, 1, 0.1), 1),
    Rank.MAJOR: ((0.1, 3, 4, 2), 1),
    Rank.CAPTAIN: ((0.3, 1, 2, 6), 1.5),
    Rank.LIEUTENANT: ((1, 2, 2, 4), 1),
    Rank.SERGEANT: ((1, 1, 1, 1), 1),
}
MUST, NEVER = 1e4, 1e-6  # factors on a liking; the second is not 0, since a player may leave nowhere else


def fill(army: str, ranks: Sequence[Rank], random: Random) -> tuple[Rank, ...]:
    """Keep the pieces that are placed, and place the rest of the army."""
    home, left, guarded = list(ranks), missing(army, ranks), random.random() < GUARDED
    for rank in sorted(left, key=list(HABITS).index):
        free = [square for square in range(HOME) if home[square] is Rank.EMPTY]
        likings = [_liking(home, rank, square, guarded) for square in free]
        (square,) = random.choices(free, likings)
        while rank >= Rank.BOMB and _walls_in(home, square) and len(free) > 1:
            del likings[free.index(square)]
            free.remove(square)
            (square,) = random.choices(free, likings)
        home[square] = rank
    return tuple(home)


def _liking(home: Sequence[Rank], rank: Rank, square: int, guarded: bool) -> float:
    rows, lane = HABITS[rank]
    liking = rows[square // SIDE] * (lane if square % SIDE in LANE_COLUMNS else 1)
    beside = [home[other] for other in BESIDE[square]]
    match rank:
        case Rank.FLAG:
            return liking * 4.0 ** beside.count(Rank.BOMB)
        case Rank.BOMB if guarded and Rank.FLAG in beside:
            return liking * MUST
        case Rank.SPY if any(square in lane for lane in LANES):
            return liking * NEVER
        case Rank.SPY if Rank.GENERAL in beside:
            return liking * MUST
        case Rank.GENERAL if Rank.SPY in beside:
            return liking * MUST
        case Rank.GENERAL | Rank.COLONEL:  # spread out, so that every lane has a strong piece near it
            strong = (other for other in range(HOME) if home[other] <= Rank.COLONEL)
            gap = min((abs(other % SIDE - square % SIDE) for other in strong), default=1)
            return liking * (0.1 + min(gap, 3) ** 2)
    return liking


def _walls_in(home: Sequence[Rank], square: int) -> bool:
    """Whether a piece that never moves would, on this square, close a lane or cut other squares off."""
    clear = {other for other in range(HOME) if home[other] not in (Rank.BOMB, Rank.FLAG) and other != square}
    if any(square in lane and clear.isdisjoint(lane) for lane in LANES):
        return True
    beside = clear.intersection(BESIDE[square])
    reached = sorted(beside)[:1]
    clear.difference_update(reached)
    for here in reached:
        reached += [other for other in BESIDE[here] if other in clear]
        clear.difference_update(BESIDE[here])
    return not beside.issubset(reached)
