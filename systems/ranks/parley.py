import esper

from components.language import N_
from components.match import Outcome
from components.ranks.commands import Resign, Verdict
from components.ranks.events import Offered
from components.ranks.game import Game, Parley
from systems.ranks.clocks import lose_on_time
from systems.ranks.victory import end
from systems.world import the

RESIGNED = N_("The loser resigned.")
DRAW_AGREED = N_("Both sides agreed to a draw.")


class ParleySystem(esper.Processor):
    """Resigning, offering and accepting a draw, and the verdict of an imported game."""

    def process(self) -> None:
        for entity, parley in esper.get_component(Parley):
            game, seat = the(Game), parley.seat
            esper.delete_entity(entity, immediate=True)
            match parley.command:
                case Resign(out_of_time=True):
                    lose_on_time(game, seat)
                case Resign():
                    end(game, Outcome((1 - seat,), RESIGNED))
                case Verdict(winner, reason):
                    end(game, Outcome(() if winner is None else (winner,), reason))
                case _ if game.offer == 1 - seat:
                    end(game, Outcome((), DRAW_AGREED))
                case _:
                    game.offer = seat
                    game.events.append(Offered(seat))
