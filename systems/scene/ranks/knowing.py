"""Questions that several systems ask of the seat's knowledge."""

from components.language import _
from components.ranks.pieces import Rank
from components.ranks.scene import Knowledge
from components.ranks.view import Piece, View
from components.settings import Settings
from systems.ranks.rules.board import owners_of
from systems.ranks.rules.moving import legal_moves
from systems.world import the


def has_turn(known: Knowledge) -> bool:
    return known.playing and known.view.seat in known.view.to_move and not known.awaited


def is_setting_up(known: Knowledge) -> bool:
    return known.playing and not known.view.round and known.view.seat in known.view.to_move


def may_move(known: Knowledge) -> bool:
    return has_turn(known) and known.view.round > 0


def piece_at(view: View, square: int | None) -> Piece | None:
    return next((piece for piece in view.pieces if piece.square == square), None)


def squares_open_to(known: Knowledge, piece: Piece) -> list[int]:
    """Only ever for the mover's pieces, and only for those whose rank the seat knows."""
    view = known.view
    if view.to_move != (piece.seat,) or not view.round or piece.rank is Rank.COVERED or known.awaited:
        return []
    return [target for _origin, target in legal_moves(known.briefing, owners_of(view.pieces), view.recent, [piece])]


def face_of(known: Knowledge, piece: Piece) -> Rank:
    """With the marks turned off, remembering an enemy's rank is left to the player."""
    view = known.view
    forgets = known.playing and known.briefing.fog and not (the(Settings).ranks_marks or view.outcome)
    return Rank.COVERED if forgets and piece.seat != view.seat else piece.rank


def numeral(rank: Rank) -> str:
    if rank < Rank.SPY:
        return str(rank + 1 if the(Settings).marshal_is_one else 10 - rank)
    return {Rank.SPY: _("S"), Rank.BOMB: _("B"), Rank.FLAG: _("F")}.get(rank, "")
