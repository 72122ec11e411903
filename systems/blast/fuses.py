import esper
from msgspec.structs import replace

from components.blast.game import Game
from components.blast.things import Bomb
from systems.world import the


class FuseSystem(esper.Processor):
    """A flame cuts a bomb's fuse short, but not to nothing, so that a chain ripples."""

    def process(self) -> None:
        game = the(Game)
        soon = game.tick + game.tables.bombs.chain
        for entity, bomb in esper.get_component(Bomb):
            if bomb.cell in game.flames and bomb.due > soon:
                esper.add_component(entity, replace(bomb, due=soon))
