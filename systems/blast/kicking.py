import esper

from components.blast.commands import Controls
from components.blast.events import Kicked
from components.blast.game import Game
from components.blast.things import Body, Bomb, Gear, Sliding
from systems.blast.rules.bombs import next_slide
from systems.blast.rules.walking import past_centre
from systems.blast.things import motion_of, taken_cells
from systems.world import each, the


class KickingSystem(esper.Processor):
    """A mech that can kick sets off a still bomb by walking into it. Kicks from two sides cancel out."""

    def process(self) -> None:
        game = the(Game)
        kicks: dict[int, set[int]] = {}
        for _mech, (body, gear, controls) in esper.get_components(Body, Gear, Controls):
            if gear.kick and (heading := controls.heading) is not None and past_centre(body, heading) >= 0:
                kicks.setdefault(body.cell + game.layout.steps[heading], set()).add(heading)
        for entity, bomb in each(Bomb) if kicks else ():
            if len(kicks.get(bomb.cell, ())) == 1 and not motion_of(entity):
                (heading,) = kicks[bomb.cell]
                if next_slide(game.layout, game.ground, bomb.cell, heading, taken_cells()) is not None:
                    esper.add_component(entity, Sliding(heading, game.tick))
                    game.events.append(Kicked(bomb.cell))
