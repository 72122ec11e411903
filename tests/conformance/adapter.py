"""What the suite must be told about a mode. `adapters/<mode>.py` holds an `ADAPTER` for each key of `MODES`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from pytest import MonkeyPatch

from components.match import Options, Update
from game.match import Match


@dataclass(frozen=True)
class Adapter:
    """Functions that take no match are called with the match's world current."""

    options: Options  # the smallest match that a player can ask for
    start: Callable[[int], Match]  # a short, crowded match from a seed; seeds should vary the seats and teams
    seeds: Sequence[int]  # those that the suite plays
    choose: Callable[[Any, Sequence[Any], Random], Any]  # from a view, one of its legal commands, so that much happens
    happenings: Mapping[str, Callable[[Match], bool]]  # each must be true after some step of that play
    step_limit: int  # more steps than any of these matches can take
    check: Callable[[Match, Mapping[int, Any]], None]  # asserts what holds after each step, given the updates before it
    state: Callable[[], object]  # every component, without memos
    illegal: Callable[[Match, int], Iterable[Any]]  # commands that this seat must be refused
    previews: Callable[[Any, Any], object]  # all that the screen works out from a briefing and a view
    reshuffle: Callable[[int, Random], None]  # changes all that this seat cannot know
    forget: Callable[[int], None]  # wipes this seat's memory, so that the systems tell it everything afresh
    leaks: Mapping[str, Callable[[MonkeyPatch], None]]  # ways to break secrecy, each of which the suite must catch
    public_leaks: Mapping[str, Callable[[Update, Update], Update]] = field(default_factory=dict)  # told, and the truth
    real_time: bool = False  # the referee gives commands too
