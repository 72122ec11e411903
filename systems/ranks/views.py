"""The one exit for state: a seat's view."""

from operator import attrgetter

import esper

from components.match import REFEREE
from components.ranks.commands import Guess
from components.ranks.game import Game
from components.ranks.pieces import HOMES, Rank
from components.ranks.view import Piece, View
from systems.ranks.pieces import to_move
from systems.ranks.rules.board import ids_of


def view_of(game: Game, seat: int) -> View:
    """The other side's pieces are not there until both have set up, and are covered until revealed or the end."""
    begun = len(game.deployed) == len(HOMES)
    pieces = sorted((piece for _entity, piece in esper.get_component(Piece)), key=attrgetter("handle"))
    if not (begun or seat == REFEREE):
        pieces = [piece for piece in pieces if piece.seat == seat]
    elif game.briefing.fog and seat != REFEREE and not game.outcome:
        pieces = [piece if piece.seat == seat or piece.revealed else covered(piece) for piece in pieces]
    pinned = (guess for _entity, (guess, piece) in esper.get_components(Guess, Piece) if piece.seat != seat)
    return View(
        seat=seat,
        round=(game.moves + (not game.outcome) + 1) // 2 if begun else 0,
        to_move=to_move(game),
        outcome=game.outcome,
        squares=ids_of(pieces),
        pieces=tuple(pieces),
        captured=game.captured,
        recent=game.recent,
        quiet=game.quiet,
        clocks=(game.clocks[0], game.clocks[1]),
        offer=game.offer,
        guesses=tuple(sorted((guess.handle, Rank(guess.rank)) for guess in pinned)),
        sketches=tuple(sorted(pair for pair in game.sketches.items() if seat in (pair[0], REFEREE))),
        conduct=tuple(game.conduct.values()),
    )


def covered(piece: Piece) -> Piece:
    return Piece(piece.handle, piece.seat, piece.square, Rank.COVERED, piece.moved)
