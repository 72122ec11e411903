"""What the seats know, which is everything but the dice."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from components.blast.arena import Arena
from components.blast.commands import Controls
from components.blast.tables import Tables
from components.blast.things import Body, Bomb, Flame, Gear, Motion, PickUp, Tally
from components.common import Dice
from components.match import Outcome


class Briefing(Struct, frozen=True):
    arena: Arena
    tables: Tables
    teams: tuple[int, ...]  # by seat
    wins: Annotated[int, Meta(ge=1, le=9)]  # rounds that take the match


class Phase(StrEnum):
    COUNTDOWN = "countdown"
    FIGHT = "fight"
    INTERVAL = "interval"


class View(Struct, frozen=True):
    seat: int
    round: int
    to_move: tuple[int, ...]  # every seat, until the match is over
    outcome: Outcome | None
    tick: int  # counted over the whole match
    phase: Phase
    since: int  # when the phase began
    verdict_at: int | None  # set once no more than one side is standing
    winners: tuple[int, ...]  # of the round, during the interval after it
    ground: str  # a letter for each cell, with a ring of `OUTSIDE` round the arena
    bodies: tuple[Body | None, ...]  # by seat; None for a wreck
    gear: tuple[Gear, ...]
    tallies: tuple[Tally, ...]
    bombs: tuple[tuple[Bomb, Motion | None], ...]
    flames: tuple[Flame, ...]
    pickups: tuple[PickUp, ...]


class State(Struct, frozen=True):
    """All that is needed to go on."""

    view: View
    controls: tuple[Controls, ...]
    dice: Dice
    planted: int
