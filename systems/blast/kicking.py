import esper

from components.blast.commands import Controls
from components.blast.game import Game
from components.blast.things import Body, Bomb, Gear, Kick
from systems.blast.rules.walking import past_centre
from systems.blast.things import motion_of
from systems.world import the


class KickingSystem(esper.Processor):
    """A mech that can kick does so by walking into a still bomb. Kicks from two sides cancel out."""

    def process(self) -> None:
        kicks: dict[int, set[int]] = {}
        for _mech, (body, gear, controls) in esper.get_components(Body, Gear, Controls):
            if gear.kick and (heading := controls.heading) is not None and past_centre(body, heading) >= 0:
                kicks.setdefault(body.cell + the(Game).layout.steps[heading], set()).add(heading)
        for entity, bomb in esper.get_component(Bomb) if kicks else ():
            if len(kicks.get(bomb.cell, ())) == 1 and not motion_of(entity):
                esper.add_component(entity, Kick(*kicks[bomb.cell]))
