"""The one place where a mode plugs in."""

import os
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from hashlib import blake2b
from operator import attrgetter
from pkgutil import resolve_name
from typing import Any, Protocol

from components.errors import UserError
from components.language import _
from components.match import Options, View
from game.match import Match, Rules
lazy from resources.file_kinds import Kind

HUMAN = "human"
MODES = {  # by import path, so that only the mode in use is loaded
    "frontline": "game.frontline.mode:FRONTLINE",
    "ranks": "game.ranks.mode:RANKS",
    "blast": "game.blast.mode:BLAST",
}
# Others come by the environment, which the processes of bots and servers inherit. Each is named after its variable.
ADDED = {path.rpartition(":")[2].lower(): path for path in os.environ.get("CINDERHEX_MODES", "").split()}
MODES |= ADDED


class Bot(Protocol):
    """One that keeps nothing between decisions can inherit from this, and needs only `decide`."""

    def decide(self, view: Any) -> Any:
        """The next command, from this seat's view alone. The same seed and views give the same commands."""

    def explain(self) -> Any:
        """How it scored its last decision, for the debug overlay."""
        return None

    def remember(self) -> bytes:
        """All that it has learned and planned, for a save."""
        return b""

    def recall(self, memory: bytes) -> None:
        """Go on as the bot that remembered this would. Given bytes that it cannot read, it starts afresh."""
        return


class Measures(Protocol):
    """What `simulate` needs to know of a mode's commands and events."""

    def decision_of(self, view: Any, command: Any) -> Hashable | None:
        """Equal for the commands that make up one decision. None adds a command to the decision before it.

        In real time, None is no decision, and is not timed.
        """

    def is_shot(self, command: Any) -> bool: ...

    def built(self, events: Iterable[Any]) -> list[str]:
        """The kind of each thing that these events of the referee's brought into play."""


class PlainMeasures:
    """For a mode in which a side decides once a round, and nothing shoots or is built."""

    def decision_of(self, view: View, command: Any) -> Hashable:
        return (view.round,)

    def is_shot(self, command: Any) -> bool:
        return False

    def built(self, events: Iterable[Any]) -> list[str]:
        return []


@dataclass(frozen=True)
class Pace:
    """Of a mode in real time. Its views have a `tick`."""

    rate: int  # ticks a second
    thought: int  # ticks from one decision of a bot to its next


@dataclass(frozen=True)
class Guide:
    title: str  # untranslated
    chapters: str  # import path of what makes its `game.learn.book.Chapter`s, from a briefing or None


@dataclass(frozen=True)
class Mode:
    name: str
    title: str  # untranslated
    prepare: Callable[[Options], Any]  # makes the set-up, or raises `UserError`
    rules: Callable[[Any, int], Rules]  # from the set-up and a seed
    bots: Mapping[str, Callable[[Any, int, int], Bot]]  # by level; from the briefing, a seat and a seed
    screens: str  # import path of its `game.app.Screens`
    records: str  # import path of its `game.records.kit.RecordKit`
    online: str = ""  # import path of its `game.net.kit.OnlineKit`, if it can be played over a network
    guide: Guide | None = None
    measures: Measures = field(default_factory=PlainMeasures)
    controls: str = ""  # import path of the `components.keys.Scheme`s that a player may rebind
    files: tuple[Kind, ...] = ()  # the kinds that its set-up screen takes
    pace: Pace | None = None  # None for turns
    secrets: bool = True  # without any, people share one screen and a record keeps one side of the story
    rematch: Callable[[Options, Match], Any] = lambda _options, _last: None  # its set-up, or None to prepare a new one
    notes: Callable[[Options], Sequence[str]] = lambda _options: ()  # what was approximated in an imported map
    usual_seats: Callable[[Options], tuple[str, ...]] = attrgetter("seats")  # for one who has chosen none

    def start(self, options: Options) -> Match:
        self.check_seats(options.seats)
        return Match(self.rules, self.prepare(options), options.seed)

    def replaying(self, options: Options, last: Match) -> Mode:
        """For Play again. Whatever came from a file is taken from the last match, so the file may have gone."""
        setup = self.rematch(options, last)
        return self if setup is None else replace(self, prepare=lambda _options: setup)

    def seat_bot(self, level: str, briefing: Any, seat: int, seed: int, memory: bytes | None = None) -> Bot:
        bot = self.bots[level](briefing, seat, seed)
        if memory is not None:
            bot.recall(memory)
        return bot

    def check_seats(self, seats: Sequence[str]) -> None:
        for seat in seats:
            if seat != HUMAN and seat not in self.bots:
                choices = ", ".join((HUMAN, *self.bots))
                raise UserError(_("A seat is one of {choices}, not {seat!r}.").format(choices=choices, seat=seat[:40]))


def bot_seed(seed: int, seat: int) -> int:
    """The seed of one seat's bot. It is a hash, so that a bot cannot work back to the match's dice."""
    return int.from_bytes(blake2b(f"{seed} {seat}".encode(), digest_size=8, person=b"bot").digest())


def find_mode(name: str) -> Mode:
    mode: Mode = resolve_name(MODES[name])
    return mode


def all_modes() -> list[Mode]:
    return [find_mode(name) for name in MODES]


def check_added_modes() -> None:
    """Any other error in a mode's own code keeps its traceback, for its author."""
    for name, path in ADDED.items():
        try:
            mode = find_mode(name)
        except (ImportError, AttributeError, ValueError) as error:
            raise UserError(f"CINDERHEX_MODES: {path}: {error}") from error
        if not (isinstance(mode, Mode) and mode.name == name):
            message = _("CINDERHEX_MODES: {path} is not a Mode with the name {name!r}.")
            raise UserError(message.format(path=path, name=name))
