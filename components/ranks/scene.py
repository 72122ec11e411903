"""Components of Ranks' scene world. All but `Beliefs` are made from one seat's views and events."""

from collections.abc import Callable
from dataclasses import dataclass

from msgspec import Struct

from components.link import Backlog
from components.ranks.commands import Deploy, Move, Resign
from components.ranks.pieces import Rank
from components.ranks.view import Briefing, Piece, View

type Chances = tuple[float, ...]  # of each rank, from Marshal to Flag


@dataclass(slots=True)
class Knowledge:
    """The latest view. Moves are judged on this, even while the screen is still showing how it came about."""

    briefing: Briefing
    view: View
    playing: bool  # this seat gives orders, and is not just watching
    awaited: Deploy | Move | Resign | None = None  # what it has ended its turn with, while a server has yet to answer


@dataclass(slots=True)
class Playback(Backlog):
    shown: View  # the last view that the screen has caught up with
    fighting: tuple[int, ...] = ()  # squares whose pieces a fight's animation stands in for
    story: Callable[[], str] = str  # the latest fight or offer, in words
    ahead: Move | None = None  # the player's own, begun on screen before the server's answer


@dataclass(slots=True)
class Token:
    """A piece as the screen has it now."""

    piece: Piece


@dataclass(slots=True)
class Tile:
    """A square, or a patch of the landscape, by its column and row on the screen."""

    column: int
    row: int


class Cursor(Struct, frozen=True):
    square: int | None = None


class Hand(Struct, frozen=True):
    """What the player has picked up: a piece on the board or, during set-up, a rank from the tray."""

    square: int | None = None
    rank: Rank | None = None
    dragging: bool = False  # the button that picked it up is still down


class Hint(Struct, frozen=True):
    position: View | None = None  # what one was asked for
    move: Move | None = None  # once the bot has answered


class Beliefs(Struct, frozen=True):
    """What a bot makes of the pieces that are covered to it. It comes from that bot's view, and so is a secret."""

    chances: dict[int, Chances]  # by handle


class Draft(Struct, frozen=True):
    """The set-up being made, in the order of `Deploy`."""

    ranks: tuple[Rank, ...]
    before: Draft | None = None  # what undo goes back to


@dataclass(slots=True)
class Stopwatch:
    turn: tuple[int, tuple[int, ...]] | None = None  # the round, and who is to move
    seconds: float = 0  # spent on it
