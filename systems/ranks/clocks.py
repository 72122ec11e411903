import esper

from components.language import N_
from components.match import Outcome
from components.ranks.game import Game, March
from components.ranks.view import Piece
from systems.ranks.victory import end
from systems.world import the

OUT_OF_TIME = N_("The loser ran out of time.")


class ClockSystem(esper.Processor):
    """Takes a move's time off its side's clock. A move that comes too late is not made, even onto the Flag."""

    def process(self) -> None:
        for entity, (march, piece) in esper.get_components(March, Piece):
            game = the(Game)
            if march.millis < game.clocks[piece.seat]:
                game.clocks[piece.seat] -= march.millis
            elif game.briefing.clock:
                esper.remove_component(entity, March)
                lose_on_time(game, piece.seat)


def lose_on_time(game: Game, seat: int) -> None:
    game.clocks[seat] = 0
    end(game, Outcome((1 - seat,), OUT_OF_TIME))
