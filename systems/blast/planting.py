from collections import Counter

import esper

from components.blast.events import Planted
from components.blast.game import Game
from components.blast.things import Body, Bomb, Gear, Planting
from components.common import Owner
from systems.blast.things import bomb_cells
from systems.world import the


class PlantingSystem(esper.Processor):
    """Two mechs that plant on one cell in the same tick get in each other's way, and neither does."""

    def process(self) -> None:
        if not (planters := esper.get_components(Body, Gear, Owner, Planting)):
            return
        game, taken = the(Game), bomb_cells()
        out = Counter(bomb.seat for _entity, bomb in esper.get_component(Bomb))
        able = [
            (body.cell, owner.seat, gear.range)
            for _mech, (body, gear, owner, _planting) in planters
            if out[owner.seat] < gear.bombs and body.cell not in taken
        ]
        rivals = Counter(cell for cell, _seat, _range in able)
        for cell, seat, reach in sorted(able):
            if rivals[cell] == 1:
                game.planted += 1
                esper.create_entity(Bomb(game.planted, seat, cell, reach, game.tick + game.tables.bombs.fuse))
                game.events.append(Planted(cell, seat))
        for mech, _components in planters:
            esper.remove_component(mech, Planting)
