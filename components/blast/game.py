"""The one entity that stands for the match itself."""

from dataclasses import dataclass, field

from msgspec import Struct

from components.blast.events import Event
from components.blast.tables import Tables
from components.blast.view import Briefing, Phase, View
from components.common import Dice
from components.match import Outcome


class Layout(Struct, frozen=True):
    """An arena with its ring of `OUTSIDE`, so that a step from any of its cells is a plain sum."""

    width: int
    height: int
    ground: str
    steps: tuple[int, int, int, int]  # what to add to a cell, by heading
    spawns: tuple[int, ...]
    spiral: tuple[int, ...]  # the cells that walls fall on, in order


@dataclass(slots=True)
class Game:
    briefing: Briefing
    tables: Tables
    layout: Layout
    dice: Dice
    ground: str
    tick: int = 0
    owed: int = 0  # ticks that the clock has asked for and the systems have not yet run
    round: int = 0
    phase: Phase = Phase.COUNTDOWN
    since: int = 0
    verdict_at: int | None = None
    winners: tuple[int, ...] = ()
    outcome: Outcome | None = None
    planted: int = 0  # bombs so far
    flames: dict[int, int] = field(default_factory=dict)  # entities by cell
    pickups: dict[int, int] = field(default_factory=dict)
    events: list[Event] = field(default_factory=list)
    view: View | None = None  # kept until the next tick
