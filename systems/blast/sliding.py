from collections import Counter

import esper
from msgspec.structs import replace

from components.blast.arena import ARROWS, PITS
from components.blast.events import Kicked
from components.blast.game import Game
from components.blast.things import Bomb, Kick, Sliding
from systems.blast.rules.bombs import next_slide
from systems.blast.things import lose_bomb, taken_cells
from systems.world import the


class SlidingSystem(esper.Processor):
    """Moves the bombs that were kicked or lie on arrows. Two that make for the same cell both stop."""

    def process(self) -> None:
        game = the(Game)
        ready: list[tuple[int, int, Bomb, Sliding | Kick | None]] = []
        slides, kicks = dict(esper.get_component(Sliding)), dict(esper.get_component(Kick))
        for entity, bomb in esper.get_component(Bomb):
            if entity in slides:
                if slides[entity].arrives <= game.tick:
                    ready.append((bomb.cell, entity, bomb, slides[entity]))
            elif entity in kicks or game.ground[bomb.cell] in ARROWS:
                ready.append((bomb.cell, entity, bomb, kicks.get(entity)))
        if not ready:
            return
        taken, moves = taken_cells(), []
        for cell, entity, bomb, push in sorted(ready):
            if push:
                esper.remove_component(entity, type(push))
            heading = next_slide(game.layout, game.ground, cell, push.heading if push else None, taken)
            if game.ground[cell] in PITS:
                lose_bomb(game, entity, bomb)
            elif heading is not None:
                moves.append((cell + game.layout.steps[heading], heading, entity, bomb, push))
        rivals = Counter(ahead for ahead, *_move in moves)
        for ahead, heading, entity, bomb, push in moves:
            if rivals[ahead] == 1:
                esper.add_component(entity, replace(bomb, cell=ahead))
                esper.add_component(entity, Sliding(heading, game.tick + game.tables.bombs.slide))
                if isinstance(push, Kick):
                    game.events.append(Kicked(bomb.cell))
