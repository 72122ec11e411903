import esper

from components.blast.arena import CRATE
from components.blast.events import CrateBroke, Exploded
from components.blast.game import Game
from components.blast.things import Bomb, Flame
from systems.blast.rules.bombs import blast
from systems.blast.things import clear, place
from systems.world import the


class ExplosionSystem(esper.Processor):
    """A bomb whose fuse has run out becomes a cross of flames, which burns any pick-up."""

    def process(self) -> None:
        game = the(Game)
        due = [(bomb.cell, entity, bomb) for entity, bomb in esper.get_component(Bomb) if bomb.due <= game.tick]
        for origin, entity, bomb in sorted(due):
            esper.delete_entity(entity, immediate=True)
            game.events.append(Exploded(origin))
            for cell, arms in blast(game.layout, game.ground, origin, bomb.range).items():
                seats = 1 << bomb.seat
                if cell in game.flames:
                    burning = esper.component_for_entity(game.flames[cell], Flame)
                    arms, seats = arms | burning.arms, seats | burning.seats
                elif game.ground[cell] == CRATE:
                    game.events.append(CrateBroke(cell))
                place(game, Flame(cell, game.tick + game.tables.bombs.flame, arms, seats))
                clear(game.pickups, cell)
