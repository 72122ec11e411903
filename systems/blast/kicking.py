import esper

from components.blast.commands import Controls
from components.blast.game import Game
from components.blast.things import Body, Bomb, Gear, Kick
from systems.blast.rules.walking import past_centre
from systems.blast.things import motions
from systems.world import the


class KickingSystem(esper.Processor):
    """A mech that can kick does so by walking into a still bomb. Kicks from two sides cancel out."""

    def process(self) -> None:
        steps, bombs = the(Game).layout.steps, {bomb.cell: entity for entity, bomb in esper.get_component(Bomb)}
        kicks: dict[int, set[int]] = {}
        for _mech, (body, gear, controls) in esper.get_components(Body, Gear, Controls):
            if gear.kick and (heading := controls.heading) is not None:
                ahead = body.cell + steps[heading]
                if ahead in bombs and past_centre(body, heading) >= 0:
                    kicks.setdefault(bombs[ahead], set()).add(heading)
        for bomb, headings in kicks.items():
            if len(headings) == 1 and bomb not in motions():
                esper.add_component(bomb, Kick(*headings))
