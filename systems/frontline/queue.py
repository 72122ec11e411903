import esper

from components.frontline.base import Base
from components.frontline.battle import Battle, Paperwork
from systems.frontline.rules.bases import requisitioned
from systems.world import the


class QueueSystem(esper.Processor):
    """Adds, cancels and reorders a side's jobs."""

    def process(self) -> None:
        for entity, (base, paperwork) in esper.get_components(Base, Paperwork):
            esper.add_component(entity, requisitioned(the(Battle).land.tables, base, paperwork.command))
            esper.remove_component(entity, Paperwork)
