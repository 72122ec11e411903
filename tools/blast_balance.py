"""Plays the Blast bots' balance table: `python -m tools.blast_balance [--seed N] [--jobs N] [--share F]`.

The wins and times are what `cinderhex simulate blast --json` gives for the same seats, games and seed.
It exits 1 if any row fails.
"""

import sys
from collections.abc import Iterator

from components.blast.view import View
from components.match import REFEREE, Options
from game.autoplay import bots_commands
from game.blast.mode import BLAST
from game.modes import bot_seed
from game.simulation import play_games, summarise
from tools.balance_table import Asked, Row, report

LADDER = ("hard", "normal", 0.75), ("normal", "easy", 0.75), ("hard", "easy", 0.9)
LADDER_GAMES, MEDIAN_MS = 100, 0.5
OWN_GOALS = (("hard", "normal"), 40), (("hard", "hard"), 20), (("hard", "hard", "normal", "normal"), 10)  # and games
OWN_GOAL_SHARE = 0.05


def ladder(asked: Asked) -> Iterator[Row]:
    for seat, rival, least in LADDER:
        games = play_games("blast", Options((seat, rival), seed=asked.seed), asked.games(LADDER_GAMES), asked.jobs)
        played = summarise(games, 2)
        share, think = played.wins[0] / played.games, played.think_ms
        yield Row(f"{seat} beats {rival}", f"{share:.0%} of {played.games}", f"{least:.0%}", share >= least)
        found, holds = f"{think.median:.2f}, {think.p99:.2f} ms", think.median < MEDIAN_MS
        yield Row(f"{seat}'s decision against {rival}: median, p99", found, f"median {MEDIAN_MS} ms", holds)


def last_view(options: Options) -> View:
    match = BLAST.start(options)
    levels = enumerate(options.seats)
    bots = [BLAST.seat_bot(level, match.briefing, seat, bot_seed(options.seed, seat)) for seat, level in levels]
    for seat, command, _seconds in bots_commands(BLAST, match, bots):
        match.step(seat, command)
    match.close()
    view: View = match.view(REFEREE)
    return view


def own_goals(asked: Asked) -> Iterator[Row]:
    """Each hard seat's round counts as one."""
    for seats, games in OWN_GOALS:
        views = [last_view(Options(seats, seed=asked.seed + number)) for number in range(asked.games(games))]
        hard = [seat for seat, level in enumerate(seats) if level == "hard"]
        deaths = sum(view.tallies[seat].own_goals for view in views for seat in hard)
        rounds = len(hard) * sum(view.round for view in views)
        found, holds = f"{deaths / rounds:.1%} of {rounds}", deaths / rounds < OWN_GOAL_SHARE
        yield Row(f"hard's own goals, {','.join(seats)}", found, f"under {OWN_GOAL_SHARE:.0%}", holds)


def rows(asked: Asked) -> Iterator[Row]:
    yield from ladder(asked)
    yield from own_goals(asked)


if __name__ == "__main__":
    sys.exit(report(rows, seed=9100))
