import esper

from components.blast.events import Collected
from components.blast.game import Game
from components.blast.things import Body, Gear, PickUp
from components.common import Owner
from systems.blast.rules.gear import improved
from systems.blast.things import clear
from systems.world import the


class PickUpSystem(esper.Processor):
    """Two mechs that reach a pick-up in the same tick both get it."""

    def process(self) -> None:
        game = the(Game)
        finders = [(mech, body.cell) for mech, body in esper.get_component(Body) if body.cell in game.pickups]
        for mech, cell in sorted(finders):
            kind = esper.component_for_entity(game.pickups[cell], PickUp).kind
            esper.add_component(mech, improved(esper.component_for_entity(mech, Gear), kind, game.tables.mechs))
            game.events.append(Collected(cell, esper.component_for_entity(mech, Owner).seat, kind))
        for _mech, cell in finders:
            clear(game.pickups, cell)
