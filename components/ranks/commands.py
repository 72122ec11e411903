"""What a seat may ask for."""

from msgspec import Struct

from components.ranks.pieces import Rank


class Deploy(Struct, frozen=True, tag=True):
    """A set-up as its owner sees it, whichever seat that is: 40 ranks, left to right, from the back row forward."""

    ranks: tuple[Rank, ...]


class Sketch(Struct, frozen=True, tag=True):
    """A set-up that is still being made, so that a save keeps it."""

    ranks: tuple[Rank, ...]


class Move(Struct, frozen=True, tag=True):
    origin: int
    target: int
    millis: int = 0  # spent on it, where there is a clock


class Guess(Struct, frozen=True, tag=True):
    """Pins a note on an enemy piece, at any time and for this seat alone. Covered takes it off."""

    handle: int
    rank: Rank


class OfferDraw(Struct, frozen=True, tag=True):
    """It stands until the other side has moved. If the other side's offer stands, this accepts it."""


class Resign(Struct, frozen=True, tag=True):
    out_of_time: bool = False


class Verdict(Struct, frozen=True, tag=True):
    """How an imported game ended, where the board does not say. No other game takes it."""

    winner: int | None
    reason: str  # untranslated


Command = Deploy | Sketch | Move | Guess | OfferDraw | Resign | Verdict
