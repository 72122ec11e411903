import esper

from components.blast.game import Game
from systems.world import the


class ClockSystem(esper.Processor):
    def process(self) -> None:
        game = the(Game)
        game.tick, game.owed, game.view = game.tick + 1, game.owed - 1, None
