import esper
from msgspec.structs import replace

from components.frontline.base import Base, Relay
from components.frontline.battle import Battle
from systems.frontline.rules.bases import income
from systems.frontline.sides import turn_has_begun
from systems.frontline.structures import structures
from systems.world import each, the


class IncomeSystem(esper.Processor):
    """Pays a side for its headquarters and relays as its turn begins."""

    def process(self) -> None:
        if not turn_has_begun():
            return
        battle = the(Battle)
        for entity, base in each(Base):
            if base.seat == battle.seat:
                relays = (relay for _entity, relay in each(Relay))
                paid = income(battle.land.tables, base.seat, structures().values(), relays)
                esper.add_component(entity, replace(base, credits=base.credits + paid))
