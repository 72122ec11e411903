import esper

from components.ranks.commands import Guess
from components.ranks.pieces import Rank
from components.ranks.view import Piece


class GuessSystem(esper.Processor):
    """A guess is pinned on the piece's entity, and so falls with it. This unpins one that is withdrawn or answered."""

    def process(self) -> None:
        for entity, (guess, piece) in esper.get_components(Guess, Piece):
            if guess.rank == Rank.COVERED or piece.revealed:
                esper.remove_component(entity, Guess)
