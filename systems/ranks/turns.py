import esper

from components.ranks.game import Game, March
from components.ranks.view import Piece
from systems.ranks.rules.repetition import played, remembered
from systems.world import the


class TurnSystem(esper.Processor):
    """Counts a move before it is made: for whose turn it is, the repetition rules and an offer of a draw."""

    def process(self) -> None:
        for _entity, (march, piece) in esper.get_components(March, Piece):
            game = the(Game)
            move = played(game.owners, piece.square, march.target)
            game.moves, game.recent = game.moves + 1, remembered(game.recent, move, game.briefing.chase)
            game.quiet = 0 if move.fight else game.quiet + 1
            if game.offer != piece.seat:
                game.offer = None
