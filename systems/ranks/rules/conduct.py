"""What a covered piece gives away by how it behaves. Anyone who watches the board could note it."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from components.ranks.pieces import Rank
from components.ranks.view import Conduct, Piece
from systems.ranks.rules.board import NEIGHBOURS


def noted(conduct: Mapping[int, Conduct], pieces: Iterable[Piece], origin: int, target: int) -> dict[int, Conduct]:
    """By handle, the notes that a move changes, before it is made. A turn that is spent on a fight shows nothing."""
    board = {piece.square: piece for piece in pieces}
    changed: dict[int, Conduct] = {}
    if target in board:
        return {}
    mover = board[origin]
    enemies = {square: piece for square, piece in board.items() if piece.seat != mover.seat}
    known = {square: piece.rank for square, piece in enemies.items() if piece.revealed and piece.rank < Rank.BOMB}

    def note(piece: Piece) -> Conduct:
        return changed.get(piece.handle) or conduct.get(piece.handle) or Conduct(piece.handle)

    for square, rank in sorted(known.items()):
        for piece in (board.get(each) for each in NEIGHBOURS[square] if each not in enemies):
            if piece and not piece.revealed:
                changed[piece.handle] = replace(note(piece), spared=max(rank, note(piece).spared or Rank.MARSHAL))
    for enemy in (enemies[each] for each in NEIGHBOURS[target] if each in enemies and not mover.revealed):
        if not enemy.revealed:
            changed[mover.handle] = replace(note(mover), bold=True)
        elif enemy.square in known and ((chased := note(mover).chased) is None or enemy.rank < chased):
            changed[mover.handle] = replace(note(mover), chased=enemy.rank)
    return changed
