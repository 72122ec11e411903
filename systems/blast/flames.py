import esper

from components.blast.arena import CRATE, FLOOR
from components.blast.game import Game
from components.blast.things import Flame, PickUp
from systems.blast.rules.layout import with_cell
from systems.blast.things import clear, place
from systems.dice import roll
from systems.world import the


class FlameSystem(esper.Processor):
    """Puts flames out. A crate stands until its flame goes, so a whole chain breaks only the first in each line."""

    def process(self) -> None:
        game = the(Game)
        for cell in sorted([flame.cell for _entity, flame in esper.get_component(Flame) if flame.until <= game.tick]):
            clear(game.flames, cell)
            if game.ground[cell] == CRATE:
                game.ground = with_cell(game.ground, cell, FLOOR)
                _uncover(game, cell)


def _uncover(game: Game, cell: int) -> None:
    """What a crate holds is rolled only now, so there is no secret to keep."""
    rolled = roll(game.dice, 100)
    for kind, percent in game.tables.crates.holds.items():
        if 0 <= rolled < percent:
            place(game, PickUp(cell, kind))
        rolled -= percent
