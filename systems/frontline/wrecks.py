import esper

from components.frontline.base import Structure
from components.frontline.battle import Battle
from components.frontline.mech import Chassis, Destroyed
from components.frontline.view import Wreck
from systems.frontline.mechs import hex_of, seat_of
from systems.world import each, the


class WreckSystem(esper.Processor):
    """Replaces each destroyed mech or structure with a wreck, which hinders nobody."""

    def process(self) -> None:
        for entity, _destroyed in each(Destroyed):
            the(Battle).wrecks.append(wreck_of(entity))
            esper.delete_entity(entity, immediate=True)


def wreck_of(entity: int) -> Wreck:
    if structure := esper.try_component(entity, Structure):
        return Wreck(structure.seat, structure.hex, structure.kind)
    return Wreck(seat_of(entity), hex_of(entity), esper.component_for_entity(entity, Chassis).design)
