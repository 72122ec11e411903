"""Putting piece entities on square entities, and taking them off."""

from collections.abc import Iterator

import esper

from components.ranks.game import Cell, Game
from components.ranks.pieces import FREE, HOMES, Rank
from components.ranks.view import Briefing, Piece
from systems.ranks.rules.board import SQUARES, owners_of


def lay_board(briefing: Briefing) -> Game:
    game = Game(briefing, [Cell(square) for square in SQUARES], owners_of(()), [briefing.clock] * len(HOMES))
    for component in (game, *game.cells):
        esper.create_entity(component)
    return game


def spawn_piece(game: Game, piece: Piece) -> int:
    entity = esper.create_entity()
    game.mobile[piece.seat] += piece.rank < Rank.BOMB
    stand(game, entity, piece)
    return entity


def stand(game: Game, entity: int, piece: Piece) -> None:
    esper.add_component(entity, piece)
    game.cells[piece.square].piece, game.owners[piece.square] = entity, piece.seat


def vacate(game: Game, square: int) -> None:
    game.cells[square].piece, game.owners[square] = None, FREE


def piece_on(game: Game, square: int) -> Piece | None:
    entity = game.cells[square].piece
    return None if entity is None else esper.component_for_entity(entity, Piece)


def entity_of(seat: int, handle: int) -> int | None:
    """If that seat has such a piece on the board."""
    pieces = esper.get_component(Piece)
    return next((entity for entity, piece in pieces if (piece.seat, piece.handle) == (seat, handle)), None)


def pieces_of(game: Game, seat: int) -> Iterator[Piece]:
    """From the front backward, since those in front are the likeliest to have a move."""
    for cell in reversed(game.cells) if seat == 0 else game.cells:
        if cell.piece is not None and game.owners[cell.square] == seat:
            yield esper.component_for_entity(cell.piece, Piece)


def to_move(game: Game) -> tuple[int, ...]:
    """Both set up at once."""
    if game.outcome:
        return ()
    if len(game.deployed) == len(HOMES):
        return (game.moves % 2,)
    return tuple(seat for seat in range(len(HOMES)) if seat not in game.deployed)
