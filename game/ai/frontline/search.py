"""Finding one mech's best move by sifting: many hexes roughly, a few in every facing, and the best of those exactly."""

from collections.abc import Callable
from heapq import nlargest
from typing import NamedTuple

from components.frontline.board import Hex
from components.frontline.forecast import Path, Scoring
from game.ai.frontline.candidates import Arrival, arrivals
from game.ai.frontline.levels import Tactics
from game.ai.frontline.scoring import Judge
from game.ai.frontline.volleys import Choice
from systems.frontline.rules.orders import Situation

MARCH_HEXES = 12  # tried when no foe is near


class Finalist(NamedTuple):
    score: float
    path: Path
    choice: Choice
    terms: tuple[tuple[str, float], ...]


def best_move(
    at: Situation, judge: Judge, tactics: Tactics, leash: Callable[[Hex], bool] = bool
) -> tuple[Path, Choice, Scoring]:
    """`leash` says on which hexes, besides its own, the mech may stop."""
    stay, *others = arrivals(at, fighting=bool(judge.foes))
    others = [way for way in others if leash(way.hex)]
    others.sort(key=lambda way: judge.errand.field.cost(way.hex))
    tried = _sample(others, tactics.hexes if judge.foes else MARCH_HEXES)
    tried += [way for way in others if judge.errand.prizes.get(way.hex, 0) > 0][: tactics.hexes // 3]
    tried = list(dict.fromkeys(tried))
    rough = {way: judge.estimate(way.facing(judge.natural_facing(way.hex)).end) for way in (stay, *tried)}
    ranked = sorted(rough, key=lambda way: -rough[way])

    shortlist = dict.fromkeys((stay, *ranked[: tactics.shortlist]))
    paths = [path for way in shortlist for path in way.paths()]
    finalists = [
        _work_out(judge, path) for path in nlargest(tactics.finalists, paths, key=lambda path: judge.estimate(path.end))
    ]
    finalists.sort(key=lambda finalist: -finalist.score)
    best = finalists[0]

    scores = {way.hex: min(rough[way], best.score) for way in reversed(ranked)}  # no estimate outranks the choice
    scores.update((finalist.path.end.hex, finalist.score) for finalist in reversed(finalists))
    return best.path, best.choice, Scoring(tuple(scores.items()), best.path.end.hex, best.terms)


def _sample(nearest_first: list[Arrival], most: int) -> list[Arrival]:
    """Half from the front of the list, and half spread over the rest, so that there is always a way to fall back."""
    if len(nearest_first) <= most:
        return nearest_first
    half = most // 2
    rest = nearest_first[half:]
    return nearest_first[:half] + [rest[index * len(rest) // half] for index in range(half)]


def _work_out(judge: Judge, path: Path) -> Finalist:
    choice, terms = judge.work_out(path.end)
    return Finalist(sum(amount for _name, amount in terms), path, choice, terms)
