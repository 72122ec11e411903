"""`cinderhex simulate`: play bots against each other, and print the result."""

import sys
from collections.abc import Iterable
from pathlib import Path

import msgspec
lazy from rich.console import Console
lazy from rich.progress import Progress
lazy from rich.table import Column, Table

from components.language import _, tenths
from components.match import Options
from game.simulation import Game, Summary, play_games, summarise


def run(mode: str, options: Options, games: int, jobs: int, as_json: bool, records: Path | None) -> None:
    played: Iterable[Game] = play_games(mode, options, games, jobs, records)
    if sys.stderr.isatty():
        played = _with_progress(played, games)
    summary = summarise(played, len(options.seats))
    if as_json:
        print(msgspec.json.format(msgspec.json.encode(summary), indent=0).decode())
    else:
        _print_table(summary, options.seats)


def _with_progress(played: Iterable[Game], games: int) -> list[Game]:
    with Progress(console=Console(stderr=True), transient=True, refresh_per_second=2) as progress:
        return list(progress.track(played, games, description=_("Playing")))


def _print_table(summary: Summary, seats: tuple[str, ...]) -> None:
    def counted(label: str, count: int) -> None:
        table.add_row(label, str(count), f"{count / summary.games:.0%}")

    table = Table("", Column(justify="right"), Column(justify="right"), box=None, show_header=False, pad_edge=False)
    table.add_row(_("Games"), str(summary.games))
    for number, (level, wins) in enumerate(zip(seats, summary.wins, strict=True), 1):
        counted(_("Won by bot {number} ({level})").format(number=number, level=level), wins)
    counted(_("Drawn"), summary.draws)
    counted(_("Won by the side that moved first"), summary.first_side_wins)
    counted(_("Stopped by the limit on length"), round(summary.round_limit_share * summary.games))
    table.add_row(_("Rounds, median"), str(summary.rounds_median))
    if summary.first_shot_round_median:
        table.add_row(_("Round of the first shot, median"), str(summary.first_shot_round_median))
    table.add_row(_("Bot 1's decision, median"), tenths(summary.think_ms.median), _("ms"))
    table.add_row(_("Bot 1's decision, 99th percentile"), tenths(summary.think_ms.p99), _("ms"))
    table.add_row(_("Bot 1's decision, slowest"), tenths(summary.think_ms.max), _("ms"))
    Console(markup=False, highlight=False).print(table)
