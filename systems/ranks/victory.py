import esper

from components.language import N_
from components.match import Outcome
from components.ranks.events import Ended
from components.ranks.game import Game
from components.ranks.pieces import HOMES, Rank
from systems.ranks.pieces import pieces_of
from systems.ranks.rules.moving import legal_moves
from systems.world import the

NO_MOVE = N_("The loser has no legal move.")
NEITHER_MOVES = N_("Neither side has a piece that can move.")


class VictorySystem(esper.Processor):
    """A side loses with its flag, at once with its last mobile piece, and when its turn comes if it cannot move."""

    def process(self) -> None:
        game = the(Game)
        if not game.outcome and len(game.deployed) == len(HOMES) and (outcome := _outcome(game)):
            end(game, outcome)


def _outcome(game: Game) -> Outcome | None:
    mover = game.moves % 2
    if game.captured and game.captured[-1].rank is Rank.FLAG:
        return Outcome((1 - game.captured[-1].seat,), N_("The Flag was taken."))
    if not any(game.mobile):
        return Outcome((), NEITHER_MOVES)
    if not all(game.mobile):
        return Outcome((0 if game.mobile[0] else 1,), N_("The loser has no piece that can move."))
    if not any(legal_moves(game.briefing, game.owners, game.recent, pieces_of(game, mover))):
        return Outcome((1 - mover,), NO_MOVE)
    if 0 < game.briefing.quiet_limit <= game.quiet:
        return Outcome((), N_("Too many moves passed with no fight."), ran_out=True)
    return None


def end(game: Game, outcome: Outcome) -> None:
    game.outcome = outcome
    game.events.append(Ended(outcome))
