"""Components of Blast's scene."""

from dataclasses import dataclass, field

from msgspec import Struct

from components.blast.commands import Controls
from components.blast.events import Cause
from components.blast.game import Layout
from components.blast.things import Body, Bomb
from components.blast.view import Briefing, View
from components.images import Point
from components.themes import Theme


class Loss(Struct, frozen=True):
    """Where and how a mech met its end."""

    cell: int
    at: Point
    cause: Cause
    tick: int


class Foreseen(Struct, frozen=True):
    """The player's own mech, ahead of a server's word."""

    seat: int
    body: Body
    at: Point  # in steps
    walking: bool


@dataclass(slots=True)
class Stage:
    """All that the scene knows of the match."""

    briefing: Briefing
    layout: Layout
    theme: Theme
    view: View
    before: View  # the view of the step before
    now: float = 0  # the tick on screen, which lies between those two
    losses: dict[int, Loss] = field(default_factory=dict)  # the latest of each seat
    foreseen: Foreseen | None = None
    early_bombs: tuple[Bomb, ...] = ()  # the player's own, which `view` does not have yet


@dataclass(slots=True)
class Pilot:
    """A person at this screen."""

    seat: int
    headings: dict[str, int] = field(default_factory=dict)  # by key
    triggers: frozenset[str] = frozenset()  # the keys that plant
    held: list[str] = field(default_factory=list)  # keys with a heading, newest last
    sent: Controls | None = None


class Piece(Struct, frozen=True):
    """Marks the scene's entity for a mech, bomb, flame, pick-up or tile."""

    cell: int
