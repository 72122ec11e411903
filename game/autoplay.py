"""Bots playing a match by themselves, as fast as they can."""

from collections.abc import Iterator, Sequence
from time import perf_counter
from typing import Any

from components.match import REFEREE, Tick
from game.match import Match
from game.modes import Bot, Mode


def bots_commands(mode: Mode, match: Match, bots: Sequence[Bot]) -> Iterator[tuple[int, Any, float]]:
    """Each seat, its command and its seconds of thought, to the end. Carry out each before asking for the next."""
    while match.outcome is None:
        for seat in match.to_move if mode.pace else match.to_move[:1]:
            view, begun = match.view(seat), perf_counter()
            command = bots[seat].decide(view)
            yield seat, command, perf_counter() - begun
        if mode.pace:
            yield REFEREE, Tick(mode.pace.thought), 0
