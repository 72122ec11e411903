import esper
from msgspec.structs import replace

from components.ranks.events import Moved
from components.ranks.game import Game, March
from components.ranks.view import Piece
from systems.ranks.pieces import stand, vacate
from systems.ranks.rules.board import NEIGHBOURS
from systems.world import the


class MovementSystem(esper.Processor):
    """Carries out a march onto an empty square. A long one gives a scout away."""

    def process(self) -> None:
        for entity, (march, piece) in esper.get_components(March, Piece):
            game = the(Game)
            if game.cells[march.target].piece is None:
                esper.remove_component(entity, March)
                ran = march.target not in NEIGHBOURS[piece.square]
                vacate(game, piece.square)
                stand(game, entity, replace(piece, square=march.target, moved=True, revealed=piece.revealed or ran))
                game.events.append(Moved(piece.seat, piece.square, march.target))
