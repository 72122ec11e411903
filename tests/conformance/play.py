"""Random play, and what a seat can observe of it."""

from itertools import islice
from pkgutil import resolve_name
from random import Random

from msgspec.msgpack import encode

from components.errors import Refusal
from components.match import REFEREE
from game.autoplay import bots_commands
from game.modes import MODES


def adapter_for(name):
    return resolve_name(f"tests.conformance.adapters.{name}:ADAPTER")


def seeded_matches():
    """Each mode's name with each of its seeds."""
    return [(name, seed) for name in MODES for seed in adapter_for(name).seeds]


def seats(match):
    return [seat for seat in match.updates if seat != REFEREE]


def random_step(adapter, match, random):
    """A seat and its command. In real time the referee takes its turn among the others, to let time pass."""
    seat = random.choice([*match.to_move, *[REFEREE] * adapter.real_time])
    return seat, adapter.choose(match.view(seat), match.legal_commands(seat), random)


def random_play(adapter, match, seed):
    """Plays to the end, and pauses before each step with its number."""
    random = Random(seed)
    for number in range(adapter.step_limit):
        if match.outcome:
            return
        yield number
        match.step(*random_step(adapter, match, random))
    raise AssertionError(f"no end after {adapter.step_limit} steps")


def bots_play(mode, adapter, match, levels, seed):
    """To the end, with every step checked."""
    bots = [mode.seat_bot(level, match.briefing, seat, seed) for seat, level in enumerate(levels)]
    for seat, command, _seconds in islice(bots_commands(mode, match, bots), adapter.step_limit):
        before = match.updates
        match.step(seat, command)
        adapter.check(match, before)
    assert match.outcome, f"no end after {adapter.step_limit} steps"


def transcript(adapter, match, seed):
    """The bytes of everything that every seat is told in a whole match."""
    return [*(encode(match.updates) for _ in random_play(adapter, match, seed)), encode(match.updates)]


def refusal(match, seat, command):
    try:
        match.step(seat, command)
    except Refusal as reason:
        return str(reason)
    raise AssertionError(f"seat {seat} was allowed {command!r}")
