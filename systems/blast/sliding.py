from collections import Counter

import esper
from msgspec.structs import replace

from components.blast.arena import ARROWS, PITS
from components.blast.game import Game
from components.blast.things import Bomb, Sliding
from systems.blast.rules.bombs import next_slide
from systems.blast.things import lose_bomb, taken_cells
from systems.world import the


class SlidingSystem(esper.Processor):
    """Moves the bombs that were kicked or lie on arrows. Two that make for the same cell both stop."""

    def process(self) -> None:
        game, ready = the(Game), []
        for entity, bomb in esper.get_component(Bomb):
            sliding = esper.try_component(entity, Sliding)
            if sliding.arrives <= game.tick if sliding else game.ground[bomb.cell] in ARROWS:
                ready.append((bomb.cell, entity, bomb, sliding))
        if not ready:
            return
        taken, moves = taken_cells(), []
        for cell, entity, bomb, sliding in sorted(ready):
            if sliding:
                esper.remove_component(entity, Sliding)
            heading = next_slide(game.layout, game.ground, cell, sliding.heading if sliding else None, taken)
            if game.ground[cell] in PITS:
                lose_bomb(game, entity, bomb)
            elif heading is not None:
                moves.append((entity, replace(bomb, cell=cell + game.layout.steps[heading]), heading))
        rivals = Counter(bomb.cell for _entity, bomb, _heading in moves)
        for entity, bomb, heading in moves:
            if rivals[bomb.cell] == 1:
                esper.add_component(entity, bomb)
                esper.add_component(entity, Sliding(heading, game.tick + game.tables.bombs.slide))
