"""Times Blast's rules.

Four bots play first, and their commands are kept for as long as all four mechs stand. Those are then played again
through `Match.step`, one tick at a time and with every seat's view, so that no thinking is counted. The figures are
CPU time.
"""

from contextlib import closing
from itertools import count
from statistics import median
from time import process_time
from typing import NamedTuple

from components.blast.commands import Command
from components.blast.view import Phase, View
from components.match import REFEREE, Options, Tick
from game.autoplay import bots_commands
from game.blast.mode import BLAST
from game.match import Match
from game.modes import bot_seed
from tools.benchmark.bench import Bench

ARENAS = "15x11", "64x64"
SEATS = ("hard",) * 4
TICKS, REPEATS = 5_000, 3  # on each arena, at least


class Fight(NamedTuple):
    options: Options
    commands: list[tuple[int, Command]]
    last: View


def begun(options: Options) -> Match:
    match = BLAST.start(options)
    while match.view(REFEREE).phase is not Phase.FIGHT:
        match.step(REFEREE, Tick())
    return match


def recorded(options: Options) -> Fight:
    """The first round, up to its first wreck."""
    commands: list[tuple[int, Command]] = []
    with closing(match := begun(options)):
        bots = [BLAST.seat_bot(level, match.briefing, n, bot_seed(options.seed, n)) for n, level in enumerate(SEATS)]
        for seat, command, _seconds in bots_commands(BLAST, match, bots):
            commands += [(seat, Tick())] * command.count if seat == REFEREE else [(seat, command)]
            if not all(match.step(seat, command)[REFEREE].view.bodies):
                break
        return Fight(options, commands, match.view(REFEREE))


def replayed(fight: Fight) -> float:
    """The seconds that it takes."""
    with closing(match := begun(fight.options)):
        before = process_time()
        for seat, command in fight.commands:
            match.step(seat, command)
        seconds = process_time() - before
        assert match.view(REFEREE) == fight.last
    return seconds


def measure(arena: str, first_seed: int) -> None:
    fights, ticks = [], 0
    for seed in count(first_seed):
        fights.append(fight := recorded(Options(SEATS, arena, seed)))
        ticks += sum(seat == REFEREE for seat, _command in fight.commands)
        if ticks >= TICKS:
            break
    rates = [ticks / sum(map(replayed, fights)) for _repeat in range(REPEATS)]
    given = [command for fight in fights for _seat, command in fight.commands if not isinstance(command, Tick)]
    bombs = sum(controls.plant for controls in given)
    print(
        f"{arena}: {len(fights)} fights, {ticks:,} ticks, {len(given):,} commands, {bombs:,} bombs:"
        f" median {median(rates):,.0f} ticks/s, from {min(rates):,.0f} to {max(rates):,.0f}"
    )


def blast_rules(bench: Bench) -> None:
    for arena in ARENAS:
        measure(arena, bench.seed)
