"""All that a seat cannot know: covered ranks, the order of the entities, the enemy's guesses and its early set-up."""

import esper
from msgspec.structs import replace

from components.ranks.commands import Guess
from components.ranks.game import Game
from components.ranks.pieces import HOMES, Rank
from components.ranks.view import Piece
from systems.ranks.pieces import spawn_piece, vacate
from systems.ranks.rules.board import owners_of
from systems.ranks.rules.moving import legal_moves
from systems.world import each, the


def reshuffle(seat, random):
    game, known, hidden = the(Game), [], []
    guesses = {guess.handle: guess for _entity, guess in each(Guess)}
    esper.create_entity()  # so that the ids to come differ even on an empty board
    for entity, piece in each(Piece):
        (known if piece.seat == seat or piece.revealed else hidden).append(piece)
        vacate(game, piece.square)
        esper.delete_entity(entity, immediate=True)
    if len(game.deployed) < len(HOMES):
        squares = random.sample(HOMES[1 - seat], len(hidden))
        hidden = [replace(piece, handle=square, square=square) for piece, square in zip(hidden, squares, strict=True)]
    pieces = known + _dealt(hidden, random)
    while not _goes_on(game, pieces):
        pieces = known + _dealt(hidden, random)
    game.mobile = [0, 0]
    for piece in random.sample(pieces, len(pieces)):
        entity = spawn_piece(game, piece)
        if piece.seat == seat and len(game.deployed) == len(HOMES):
            esper.add_component(entity, Guess(piece.handle, Rank(random.randrange(Rank.EMPTY))))
        elif piece.handle in guesses:
            esper.add_component(entity, guesses[piece.handle])


def _dealt(hidden, random):
    """A piece that has moved is known to be neither a bomb nor the flag."""
    fixed = [piece.rank for piece in hidden if piece.rank >= Rank.BOMB]
    mobile = [piece.rank for piece in hidden if piece.rank < Rank.BOMB]
    order = sorted(random.sample(hidden, len(hidden)), key=lambda piece: piece.moved)
    ranks = fixed + random.sample(mobile, len(mobile))
    unmoved = sum(not piece.moved for piece in hidden)
    ranks[:unmoved] = random.sample(ranks[:unmoved], unmoved)
    return [replace(piece, rank=rank) for piece, rank in zip(order, ranks, strict=True)]


def _goes_on(game, pieces):
    """Everyone knows that the side to move has a move."""
    movers = [piece for piece in pieces if piece.seat == game.moves % 2]
    return len(game.deployed) < len(HOMES) or any(legal_moves(game.briefing, owners_of(pieces), game.recent, movers))
