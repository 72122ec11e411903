"""The one place where a mode plugs in."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from operator import attrgetter
from pkgutil import resolve_name
from typing import Any, Protocol

from components.errors import UserError
from components.language import _
from components.match import Options
from game.match import Match, Rules

HUMAN = "human"
MODES = {  # by import path, so that only the mode in use is loaded
    "frontline": "game.frontline.mode:FRONTLINE",
    "ranks": "game.ranks.mode:RANKS",
    "blast": "game.blast.mode:BLAST",
}


class Bot(Protocol):
    def decide(self, view: Any) -> Any:
        """The next command, from this seat's view alone. The same seed and views give the same commands."""

    def explain(self) -> Any:
        """How it scored its last decision, for the debug overlay."""

    def remember(self) -> bytes:
        """All that it has learned and planned, for a save."""

    def recall(self, memory: bytes) -> None:
        """Go on as the bot that remembered this would. Given bytes that it cannot read, it starts afresh."""


class Measures(Protocol):
    """What `simulate` needs to know of a mode's commands and events."""

    def decision_of(self, view: Any, command: Any) -> Hashable | None:
        """Equal for the commands that make up one decision. None adds a command to the decision before it.

        In real time, None is no decision, and is not timed.
        """

    def is_shot(self, command: Any) -> bool: ...

    def built(self, events: Iterable[Any]) -> list[str]:
        """The kind of each thing that these events of the referee's brought into play."""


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
    online: str  # import path of its `game.net.kit.OnlineKit`
    guide: Guide
    measures: Measures
    controls: str = ""  # import path of the `components.keys.Scheme`s that a player may rebind
    pace: Pace | None = None  # None for turns
    secrets: bool = True  # without any, people share one screen and a record keeps one side of the story
    on_same_ground: Callable[[Any], Mode | None] = lambda _briefing: None  # for a rematch when the map's file is gone
    notes: Callable[[Options], Sequence[str]] = lambda _options: ()  # what was approximated in an imported map
    usual_seats: Callable[[Options], tuple[str, ...]] = attrgetter("seats")  # for one who has chosen none

    def heading_of_guide(self) -> str:
        return _("{mode}: {guide}").format(mode=_(self.title), guide=_(self.guide.title))

    def start(self, options: Options) -> Match:
        self.check_seats(options.seats)
        return Match(self.rules, self.prepare(options), options.seed)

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
