"""Plays the bots' whole balance table: `python -m tools.balance [--seed N] [--jobs N] [--share F]`.

Each row is what `cinderhex simulate frontline --json` gives for the same seats, games and seed.
It exits 1 if any row fails.
"""

import sys
from collections.abc import Callable, Iterator

from components.match import Options
from game.ai.frontline.levels import SPARRING
from game.simulation import Summary, play_games, summarise
from resources.frontline import load_tables
from systems.frontline.rules.bases import build_options
from tools.balance_table import Asked, Row, report

LADDER = ("hard", "normal", 0.75), ("normal", "easy", 0.75), ("hard", "easy", 0.95)
LADDER_GAMES, SPARRING_GAMES, MIRROR_GAMES, BATTLES = 100, 40, 400, 60
SPARRING_SHARE = 0.7
TIMED = ("quick", 4), ("160x170", 2)  # maps and games
MEDIAN_MS, WORST_MS = 25, 250

Simulate = Callable[[Options, int, bool], Summary]  # from the options, the games, and whether they are timed


def duels(simulate: Simulate) -> Iterator[Row]:
    ladder = [(*pair, LADDER_GAMES) for pair in LADDER]
    for seat, rival, least, games in [("hard", name, SPARRING_SHARE, SPARRING_GAMES) for name in SPARRING] + ladder:
        played = simulate(Options((seat, rival)), games, False)
        share = played.wins[0] / played.games
        yield Row(f"{seat} beats {rival}", f"{share:.0%} of {played.games}", f"{least:.0%}", share >= least)


def mirror(played: Summary) -> Iterator[Row]:
    first, shot = played.first_side_wins / played.games, played.first_shot_round_median
    yield Row("hard v hard: first side wins", f"{first:.1%} of {played.games}", "44-56%", 0.44 <= first <= 0.56)
    yield Row("median rounds", f"{played.rounds_median}", "12-20", 12 <= played.rounds_median <= 20)
    yield Row("median round of the first shot", f"{shot}", "by 3", shot is not None and shot <= 3)
    yield Row("reach the round limit", f"{played.round_limit_share:.1%}", "under 5%", played.round_limit_share < 0.05)
    endings = "\n".join(f"{count} {reason}" for reason, count in played.endings.items())
    by_score = sum(count for reason, count in played.endings.items() if "score" in reason)
    yield Row("endings", endings, "both ways", 0 < by_score < played.games)
    built = {kind: played.built.get(kind, 0) for kind in (*build_options(load_tables()), "mine")}
    yield Row("built", ", ".join(f"{kind} {count}" for kind, count in built.items()), "each", all(built.values()))


def battles(played: Summary) -> Iterator[Row]:
    first = played.first_side_wins / played.games
    yield Row("battle: first side wins", f"{first:.0%} of {played.games}", "35-65%", 0.35 <= first <= 0.65)
    yield Row("battle: median rounds", f"{played.rounds_median}", "8-14", 8 <= played.rounds_median <= 14)


def timings(simulate: Simulate) -> Iterator[Row]:
    for name, games in TIMED:
        think = simulate(Options(("hard", "hard"), name), games, True).think_ms
        found, holds = f"{think.median:.1f}, {think.max:.0f} ms", think.median < MEDIAN_MS and think.max < WORST_MS
        yield Row(f"a mech's turn on {name}: median, worst", found, f"{MEDIAN_MS}, {WORST_MS} ms", holds)


def rows(asked: Asked) -> Iterator[Row]:
    def simulate(options: Options, games: int, timed: bool) -> Summary:
        options = Options(options.seats, options.map, asked.seed, battle=options.battle)
        return summarise(play_games("frontline", options, asked.games(games), 1 if timed else asked.jobs), 2)

    yield from timings(simulate)
    yield from duels(simulate)
    yield from mirror(simulate(Options(("hard", "hard")), MIRROR_GAMES, False))
    yield from battles(simulate(Options(("hard", "hard"), battle=True), BATTLES, False))


if __name__ == "__main__":
    sys.exit(report(rows, seed=73019))
