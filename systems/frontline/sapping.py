import esper
from msgspec.structs import replace

from components.frontline.base import Mine
from components.frontline.battle import Journal, Sapping
from components.frontline.mech import Armament, Place
from systems.frontline.mechs import change, halt, is_moving, seat_of
from systems.frontline.structures import structure_at
from systems.world import each, the


class SappingSystem(esper.Processor):
    """Lays or clears a mine for each sapper that has finished moving. That takes the place of its attack."""

    def process(self) -> None:
        for sapper, work in each(Sapping):
            if is_moving(sapper):
                continue
            halt(sapper)
            mine = next((entity for entity, mine in each(Mine) if mine.hex == work.hex), None)
            occupied = any(place.hex == work.hex for _entity, place in each(Place))
            built_on = work.lays and structure_at(work.hex)  # a mine can still be dug out from under a structure
            if occupied or built_on or work.lays != (mine is None):  # the hex was not as the side had thought
                the(Journal).blocked.append(sapper)
                continue
            if mine is None:
                esper.create_entity(Mine(seat_of(sapper), work.hex))
            else:
                esper.delete_entity(mine, immediate=True)
            armament = esper.component_for_entity(sapper, Armament)
            change(sapper, replace(armament, fired=True, mines=armament.mines - work.lays))
            the(Journal).sapped.append((sapper, work.hex, work.lays))
