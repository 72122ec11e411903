import esper

from components.blast.arena import WALL
from components.blast.events import WallFell
from components.blast.game import Game
from components.blast.things import Bomb
from systems.blast.rules.collapse import walls_landing
from systems.blast.rules.layout import with_cell
from systems.blast.things import clear, lose_bomb
from systems.world import the


class SuddenDeathSystem(esper.Processor):
    """Drops walls until no more than one side is standing, so that every round ends."""

    def process(self) -> None:
        game = the(Game)
        if game.verdict_at is not None:
            return
        fought = game.tick - game.since
        for cell, _tick in walls_landing(game.layout, game.tables.rounds, fought, fought):
            game.ground = with_cell(game.ground, cell, WALL)
            game.events.append(WallFell(cell))
            clear(game.flames, cell)
            clear(game.pickups, cell)
            for entity, bomb in esper.get_component(Bomb):
                if bomb.cell == cell:
                    lose_bomb(game, entity, bomb)
