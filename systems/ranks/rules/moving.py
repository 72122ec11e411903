"""Where a piece may go. It depends on no rank but the mover's own."""

from collections.abc import Iterable, Iterator, Sequence

from components.language import N_
from components.ranks.pieces import FREE, LAKE, SIDE, Rank
from components.ranks.view import Briefing, Piece, Played
from systems.ranks.rules.board import RAYS, SQUARES
from systems.ranks.rules.repetition import played, why_repeated

NOT_YOURS = N_("There is no piece of yours on that square.")


def targets(owners: Sequence[int], rank: int, origin: int) -> Iterator[int]:
    """Before the repetition rules."""
    if rank < Rank.BOMB:
        seat, runs = owners[origin], rank == Rank.SCOUT
        for ray in RAYS[origin]:
            for square in ray:
                if owners[square] != seat:
                    yield square
                if owners[square] != FREE or not runs:
                    break


def why_not_move(
    briefing: Briefing, owners: Sequence[int], recent: tuple[Played, ...], rank: int, origin: int, target: int
) -> str:
    """The rule that forbids a move of the piece on `origin`; empty if it is legal."""
    if target in targets(owners, rank, origin):
        return why_repeated(briefing, recent, played(owners, origin, target))
    if rank >= Rank.BOMB:
        return N_("Bombs and the Flag never move.")
    if target not in SQUARES or owners[target] == LAKE:
        return N_("Nothing may enter a lake or leave the board.")
    rows, columns = abs(target // SIDE - origin // SIDE), abs(target % SIDE - origin % SIDE)
    if bool(rows) == bool(columns):
        return N_("A piece moves along a row or a column.")
    if rows + columns > 1 and rank != Rank.SCOUT:
        return N_("Only a Scout moves more than one square.")
    if owners[target] == owners[origin]:
        return N_("One of your own pieces is on that square.")
    return N_("A Scout cannot pass over a piece or a lake.")


def legal_moves(
    briefing: Briefing, owners: Sequence[int], recent: tuple[Played, ...], pieces: Iterable[Piece]
) -> Iterator[tuple[int, int]]:
    """Each origin and target, for these pieces of the side to move."""
    for piece in pieces:
        for target in targets(owners, piece.rank, piece.square):
            if not why_repeated(briefing, recent, played(owners, piece.square, target)):
                yield piece.square, target
