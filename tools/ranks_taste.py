"""Tunes the taste of Ranks' `hard` bot by games against itself, and prints it for `game/ai/ranks/levels.py`:

    python -m tools.ranks_taste [--games N] [--seed N]

It is SPSA: in each game every number is raised for one side and lowered for the other, then moved toward the winner's.
"""

import argparse
from contextlib import closing
from typing import get_type_hints

import numpy as np
from msgspec.structs import asdict, replace

from components.ranks.view import Briefing
from game.ai.ranks.belief import Table
from game.ai.ranks.bot import Bot
from game.ai.ranks.evaluation import lead
from game.ai.ranks.levels import LEVELS
from game.ai.ranks.taste import Share, Taste
from game.match import Match
from systems.ranks.ruleset import RanksRules

RULES, ROUNDS, WORK = Briefing(quiet_limit=200), 350, 80  # a shallow search, so that a game takes about a second
NUDGE, NUDGES = 0.5, {"steep": 0.15, "trust": 0.25, "alert": 0.3, "patience": 0.3}  # to a logarithm, or to log odds
PACE, MEMORY = 0.021, 250  # nudges for a game; and the games over which the answer is averaged
SHARES = {name for name, kind in get_type_hints(Taste, include_extras=True).items() if kind == Share}


def nudged(taste: Taste, nudges: Table) -> Taste:
    """A share stays below 1, and every number above 0."""
    numbers = {}
    for (name, value), count in zip(asdict(taste).items(), nudges, strict=True):
        raised = value * np.exp(count * NUDGES.get(name, NUDGE))
        numbers[name] = float(f"{raised / (raised + 1 - value) if name in SHARES else raised:.3g}")
    return Taste(**numbers)


def margin(first: Taste, second: Taste, seed: int) -> float:
    """How well the first seat does: by the result, and by the pieces left, which are less a matter of luck."""
    levels = (replace(LEVELS["hard"], taste=taste, work=WORK) for taste in (first, second))
    bots = [Bot(level, RULES, seat, seed) for seat, level in enumerate(levels)]
    with closing(Match(RanksRules, RULES, 0)) as match:
        while not match.outcome and match.round <= ROUNDS:
            seat = match.to_move[0]
            match.step(seat, bots[seat].decide(match.view(seat)))
        winners = match.outcome.winners if match.outcome else ()
        return 0.6 * ((0 in winners) - (1 in winners)) + 0.8 * lead(RULES.army, match.view(0))


def tuned(taste: Taste, games: int, seed: int) -> Taste:
    random = np.random.default_rng(seed)
    here, mean = np.zeros((2, len(Taste.__struct_fields__)))
    for game in range(games):
        ways = random.choice((-1, 1), len(here))
        result = margin(nudged(taste, here + ways), nudged(taste, here - ways), seed + game)
        here += PACE * (1 - 0.6 * game / games) * ways * result
        mean += (here - mean) / min(game + 1, MEMORY)
    return nudged(taste, mean)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    print(tuned(LEVELS["hard"].taste, asked.games, asked.seed))
