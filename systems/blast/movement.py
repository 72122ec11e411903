import esper

from components.blast.commands import Controls
from components.blast.game import Game
from components.blast.things import Body, Gear
from systems.blast.rules.walking import walk
from systems.blast.things import bomb_cells
from systems.world import the


class MovementSystem(esper.Processor):
    """Mechs pass through one another, so the order in which they move decides nothing."""

    def process(self) -> None:
        game, bombs = the(Game), bomb_cells()
        for _mech, (body, gear, controls) in esper.get_components(Body, Gear, Controls):
            walk(body, controls, gear.speed, game.layout, game.ground, bombs, game.tables.mechs)
