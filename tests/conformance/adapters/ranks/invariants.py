"""What holds after every step."""

import esper

from components.match import REFEREE
from components.ranks.game import Cell, Deployment, Game, March, Parley
from components.ranks.pieces import Rank
from components.ranks.view import Piece
from game.ranks.record_checks import check_state, check_updates
from systems.ranks.rules.board import owners_of
from systems.world import the


def check(match, before):
    truth = match.view(REFEREE)
    check_state(match.briefing, truth)
    with match.world:
        game = the(Game)
        standing = {cell.square: cell.piece for _entity, cell in esper.get_component(Cell) if cell.piece is not None}
        assert standing == {piece.square: entity for entity, piece in esper.get_component(Piece)}
        assert not any(esper.get_component(kind) for kind in (March, Deployment, Parley))
    assert game.owners == owners_of(truth.pieces)
    assert game.mobile == [sum(p.seat == seat and p.rank < Rank.BOMB for p in truth.pieces) for seat in (0, 1)]
    assert all(piece.square == piece.handle and not piece.moved for piece in truth.pieces if piece.rank >= Rank.BOMB)
    for seat, update in match.updates.items():
        check_updates(match.briefing, before.get(seat, update).view, [update] if before else [])
        for seen, piece in zip(update.view.pieces, truth.pieces, strict=True) if truth.round else ():
            known = seat in (piece.seat, REFEREE) or piece.revealed or truth.outcome
            assert seen.rank == (piece.rank if known else Rank.COVERED)
