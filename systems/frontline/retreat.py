import esper

from components.frontline.base import Base, Mine, Relay, Structure
from components.frontline.battle import Battle, Journal, Side
from components.frontline.events import Captured, Retreated
from components.frontline.mech import Destroyed, Place
from systems.frontline.mechs import halt, standing
from systems.frontline.sides import seats_fighting
from systems.world import each, the


class RetreatSystem(esper.Processor):
    """Takes a beaten side off the field when the match goes on without it."""

    def process(self) -> None:
        fighting = seats_fighting()
        for entity, side in each(Side):
            if not (side.out or side.seat in fighting or the(Battle).outcome):
                side.out = True
                esper.try_remove_component(entity, Base)
                the(Journal).public.append(Retreated(side.seat))
                _clear_away(side.seat)


def _clear_away(seat: int) -> None:
    for mech in standing(seat):
        halt(mech)
        esper.remove_component(mech, Place)
    for entity, structure in each(Structure):
        if structure.seat == seat:
            esper.add_component(entity, Destroyed())
    for entity, mine in each(Mine):
        if mine.seat == seat:
            esper.delete_entity(entity, immediate=True)
    for entity, relay in each(Relay):
        if relay.seat == seat:
            esper.add_component(entity, Relay(relay.hex))
            the(Journal).public.append(Captured(Relay(relay.hex)))
