"""Bots playing each other with no window, and the figures that come of it."""

import signal
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from statistics import median

from msgspec import Struct
from msgspec.structs import replace

from components.errors import UserError
from components.language import _
from components.match import REFEREE, Options
from game.autoplay import bots_commands
from game.match import Match
from game.modes import HUMAN, bot_seed, find_mode
from game.records.archive import write_record
from game.records.format import SUFFIX
from game.records.recorder import Recorder

SEED_STRIDE = 1_000_003  # between games, so that runs with nearby seeds share none


class Game(Struct, frozen=True):
    winners: tuple[int, ...]  # indexes into the seats as listed
    first_side_won: bool
    rounds: int
    first_shot: int | None  # round
    ran_out: bool
    think_ms: tuple[float, ...]  # each decision of the first seat listed
    reason: str = ""  # why it ended
    built: tuple[str, ...] = ()


class Thinking(Struct, frozen=True):
    median: float
    p99: float
    max: float


class Summary(Struct, frozen=True):
    """The keys of `simulate --json`."""

    games: int
    wins: tuple[int, ...]
    draws: int
    rounds_median: float
    think_ms: Thinking
    first_side_wins: int
    first_shot_round_median: float | None
    round_limit_share: float
    endings: dict[str, int]  # games, by why they ended
    built: dict[str, int]  # by kind, for all seats together


def play_games(
    mode_name: str, options: Options, games: int, jobs: int = 1, records: Path | None = None
) -> Iterator[Game]:
    """Check the options now, then give the games in order as they finish. `records` is a folder for them."""
    mode = find_mode(mode_name)
    if HUMAN in options.seats:
        message = _("simulate plays only bots: a seat is one of {choices}, not {seat!r}.")
        raise UserError(message.format(choices=", ".join(mode.bots), seat=HUMAN))
    mode.start(options).close()
    play = partial(play_game, mode_name, options, records=records)
    return map(play, range(games)) if min(jobs, games) == 1 else _in_parallel(play, games, min(jobs, games))


def _in_parallel(play: partial[Game], games: int, jobs: int) -> Iterator[Game]:
    # Ctrl-C is the parent's business. The children inherit deafness to it from birth, or on Windows once started.
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    with get_context("spawn").Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        signal.signal(signal.SIGINT, handler)
        yield from pool.imap(play, range(games))


def play_game(mode_name: str, options: Options, number: int, records: Path | None = None) -> Game:
    """Each map is played once from each start, with new dice. Game 0 is the one that `play` gives for the seed."""
    mode = find_mode(mode_name)
    count, seed = len(options.seats), options.seed + number * SEED_STRIDE
    shift = number % count
    listed = [(seat + shift) % count for seat in range(count)]
    levels = tuple(options.seats[index] for index in listed)
    teams = options.teams and tuple(options.teams[index] for index in listed)
    units = tuple(unit if unit.seat is None else replace(unit, seat=listed.index(unit.seat)) for unit in options.units)
    options = replace(options, seats=levels, teams=teams, units=units, seed=seed - shift * SEED_STRIDE)
    match = Match(mode.rules, mode.prepare(options), seed)
    recorder = Recorder(mode, options, seed, match) if records else None
    bots = [mode.bots[level](match.briefing, seat, bot_seed(seed, seat)) for seat, level in enumerate(levels)]

    thinking: dict[Hashable, float] = {}
    decision: Hashable = None
    first_shot, built = None, []
    for seat, command, seconds in bots_commands(mode, match, bots):
        if seat != REFEREE and listed[seat] == 0:
            made = mode.measures.decision_of(match.view(seat), command)
            if made or not mode.pace:  # in real time, a bot is also asked when it has nothing to decide
                decision = made or decision
                thinking[decision] = thinking.get(decision, 0.0) + 1000 * seconds
        if first_shot is None and mode.measures.is_shot(command):
            first_shot = match.round
        built += mode.measures.built(match.step(seat, command)[REFEREE].events)
        if recorder:
            recorder.note(seat, command)
    match.close()
    if recorder and records:
        write_record(records / f"{mode_name}-{number:04}-{seed}{SUFFIX}", recorder.record(REFEREE))
    outcome = match.outcome
    assert outcome
    return Game(
        winners=tuple(listed[seat] for seat in outcome.winners),
        first_side_won=0 in outcome.winners,
        rounds=match.round,
        first_shot=first_shot,
        ran_out=outcome.ran_out,
        think_ms=tuple(thinking.values()),
        reason=outcome.reason,
        built=tuple(built),
    )


def summarise(played: Iterable[Game], seats: int) -> Summary:
    games = list(played)
    times = sorted(ms for game in games for ms in game.think_ms) or [0.0]
    shots = [game.first_shot for game in games if game.first_shot is not None]
    return Summary(
        games=len(games),
        wins=tuple(sum(seat in game.winners for game in games) for seat in range(seats)),
        draws=sum(not game.winners for game in games),
        rounds_median=_median(game.rounds for game in games),
        think_ms=Thinking(*(round(ms, 2) for ms in (median(times), times[len(times) * 99 // 100], times[-1]))),
        first_side_wins=sum(game.first_side_won for game in games),
        first_shot_round_median=_median(shots) if shots else None,
        round_limit_share=round(sum(game.ran_out for game in games) / len(games), 4),
        endings=dict(Counter(game.reason for game in games).most_common()),
        built=dict(sorted(Counter(kind for game in games for kind in game.built).items())),
    )


def _median(rounds: Iterable[int]) -> float:
    """A whole number where it can be, so that it prints as one."""
    middle = median(rounds)
    return int(middle) if middle == int(middle) else middle
