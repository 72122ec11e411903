import esper
from msgspec.structs import replace

from components.frontline.base import Relay
from components.frontline.battle import Battle
from systems.frontline.rules.bases import income
from systems.frontline.sides import base_beginning_turn
from systems.frontline.structures import structures
from systems.world import each, the


class IncomeSystem(esper.Processor):
    """Pays a side for its headquarters and relays as its turn begins."""

    def process(self) -> None:
        for entity, base in base_beginning_turn():
            relays = (relay for _entity, relay in each(Relay))
            paid = income(the(Battle).land.tables, base.seat, structures().values(), relays)
            esper.add_component(entity, replace(base, credits=base.credits + paid))
