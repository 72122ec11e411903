import esper
from msgspec.structs import replace

from components.blast.arena import PITS, WALL
from components.blast.events import Cause, ShieldBroke
from components.blast.game import Game
from components.blast.things import Body, Flame, Gear
from components.common import Owner
from systems.blast.things import wreck
from systems.world import the


class HarmSystem(esper.Processor):
    """A mech's fate is that of its nearest cell. A shield stops one flame, and nothing else."""

    def process(self) -> None:
        game = the(Game)
        at_risk = [
            (mech, body.cell)
            for mech, body in esper.get_component(Body)
            if body.cell in game.flames or game.ground[body.cell] in PITS + WALL
        ]
        for mech, cell in sorted(at_risk):
            gear = esper.component_for_entity(mech, Gear)
            if game.ground[cell] in PITS + WALL:
                wreck(game, mech, Cause.WALL if game.ground[cell] == WALL else Cause.HOLE)
            elif game.tick < gear.safe_until:
                continue
            elif gear.shield:
                safe_until = game.tick + game.tables.mechs.shield_grace
                esper.add_component(mech, replace(gear, shield=False, safe_until=safe_until))
                game.events.append(ShieldBroke(cell, esper.component_for_entity(mech, Owner).seat))
            else:
                wreck(game, mech, Cause.FLAME, esper.component_for_entity(game.flames[cell], Flame).seats)
