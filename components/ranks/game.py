"""The rules world's components."""

from dataclasses import dataclass, field

from components.match import Outcome
from components.ranks.commands import Deploy, OfferDraw, Resign, Sketch, Verdict
from components.ranks.events import Event
from components.ranks.pieces import Rank
from components.ranks.view import Briefing, Conduct, Piece, Played


@dataclass(slots=True)
class Cell:
    """One square of the board."""

    square: int
    piece: int | None = None  # the entity that stands on it


@dataclass(slots=True)
class Game:
    """The one entity that holds what is true of the whole game. A piece's entity holds its true `Piece`."""

    briefing: Briefing
    cells: list[Cell]  # the square entities' components, by square
    owners: list[int]  # by square, in the form that the pure rules take
    clocks: list[int]
    mobile: list[int] = field(default_factory=lambda: [0, 0])  # each seat's pieces that can move
    deployed: set[int] = field(default_factory=set)
    sketches: dict[int, tuple[Rank, ...]] = field(default_factory=dict)  # by seat
    moves: int = 0
    quiet: int = 0
    recent: tuple[Played, ...] = ()
    captured: tuple[Piece, ...] = ()
    conduct: dict[int, Conduct] = field(default_factory=dict)  # by handle
    offer: int | None = None
    outcome: Outcome | None = None
    events: list[Event] = field(default_factory=list)  # not yet collected


@dataclass(slots=True)
class March:
    """Where a piece has been told to go."""

    target: int
    millis: int = 0


@dataclass(slots=True)
class Deployment:
    seat: int
    command: Deploy | Sketch


@dataclass(slots=True)
class Parley:
    """A word that may end the game."""

    seat: int
    command: OfferDraw | Resign | Verdict
