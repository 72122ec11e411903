"""All that a seat may know. A field that is not listed here cannot leave the rules world."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from components.match import Outcome
from components.ranks.pieces import Rank

Square = Annotated[int, Meta(ge=0, lt=100)]
Seat = Annotated[int, Meta(ge=0, le=1)]
Count = Annotated[int, Meta(ge=0, le=10**9)]


class Briefing(Struct, frozen=True):
    """The rules in use. It is also the whole set-up of a match."""

    army: Literal["classic", "barrage", "duel"] = "classic"
    two_square: Annotated[int, Meta(ge=0, le=5)] = 3  # moves in a row across one border; 0 for no limit
    chase: bool = True
    quiet_limit: Count = 0  # moves with no fight after which it is a draw; 0 for no limit
    clock: Count = 0  # milliseconds for each side; 0 for no clock
    fog: bool = True
    imported: bool = False


class Piece(Struct, frozen=True):
    handle: Square  # the square that it started on, which says nothing of its rank
    seat: Seat
    square: Square
    rank: Rank  # or Covered
    moved: bool = False
    revealed: bool = False  # by a fight, or by a scout's run


class Played(Struct, frozen=True):
    """A move, with what the repetition rules need to know of it."""

    origin: Square
    target: Square
    threat: bool = False  # it ended beside an enemy piece
    fight: bool = False


class Conduct(Struct, frozen=True):
    """How a piece has behaved while it was covered."""

    handle: Square
    chased: Rank | None = None  # the strongest revealed enemy that it has stepped up to
    spared: Rank | None = None  # the weakest that it has stood beside and let be
    bold: bool = False  # it has stepped up to a covered enemy


class View(Struct, frozen=True):
    seat: int
    round: Count  # 0 during set-up, and then a move by each side
    to_move: tuple[Seat, ...]
    outcome: Outcome | None
    squares: tuple[Rank, ...]  # one id for each square
    pieces: tuple[Piece, ...]  # by handle
    captured: tuple[Piece, ...] = ()  # in the order lost, each on the square where it fell
    recent: tuple[Played, ...] = ()  # the latest moves, as far back as the repetition rules look
    quiet: Count = 0  # moves since the last fight
    clocks: tuple[Count, Count] = (0, 0)  # milliseconds left when the turn began
    offer: Seat | None = None  # who has offered a draw
    guesses: tuple[tuple[Square, Rank], ...] = ()  # this seat's own, by handle
    sketches: tuple[tuple[Seat, tuple[Rank, ...]], ...] = ()  # this seat's own, until it has set up
    conduct: tuple[Conduct, ...] = ()  # in the order first noted
