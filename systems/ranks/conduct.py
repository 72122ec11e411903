import esper

from components.ranks.game import Game, March
from components.ranks.view import Piece
from systems.ranks.rules.conduct import noted
from systems.world import the


class ConductSystem(esper.Processor):
    """Notes what a move shows of the side's covered pieces, before it is made."""

    def process(self) -> None:
        for _entity, (march, mover) in esper.get_components(March, Piece):
            game, pieces = the(Game), (piece for _entity, piece in esper.get_component(Piece))
            game.conduct |= noted(game.conduct, pieces, mover.square, march.target)
