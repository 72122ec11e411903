import esper
from msgspec.structs import replace

from components.errors import UserError
from components.frontline.base import Base, Job, Structure
from components.frontline.battle import Battle, Journal
from components.frontline.board import Hex, Land
from components.frontline.events import Delivered
from components.frontline.mech import Place
from systems.frontline.mechs import spawn_mech
from systems.frontline.rules.bases import builders
from systems.frontline.rules.body import new_card
from systems.frontline.rules.deployment import berths
from systems.frontline.sides import base_beginning_turn, side_of
from systems.frontline.structures import spawn_structure, structures
from systems.frontline.views import intel_of
from systems.world import each, the


class ProductionSystem(esper.Processor):
    """As a side's turn begins, each builder does a round of work. A finished job waits until there is room for it."""

    def process(self) -> None:
        for entity, base in base_beginning_turn():
            land = the(Battle).land
            working, queue = builders(land.tables, base, structures().values()), []
            for index, job in enumerate(base.queue):
                worked = replace(job, rounds=max(0, job.rounds - 1)) if index in working else job
                if worked.rounds or index not in working or not _deliver(land, working[index], worked):
                    queue.append(worked)
            esper.add_component(entity, replace(base, queue=tuple(queue)))


def _deliver(land: Land, builder: Structure, job: Job) -> bool:
    taken = {*land.board.relays, *(place.hex for _entity, place in each(Place))}
    taken.update(structure.hex for _entity, structure in each(Structure))
    if job.site:
        place = job.site
        if place in taken:
            return False
        spawn_structure(builder.seat, place, job.kind)
    else:
        try:
            ((place, facing),) = berths(land, builder.seat, 1, taken | _kept_clear(builder.seat), builder.hex)
        except UserError:
            return False
        spawn_mech(builder.seat, place, new_card(land.tables, job.kind, facing))
        side_of(builder.seat).fielded += 1
    the(Journal).delivered.append(Delivered(builder.seat, job.kind, place))
    return True


def _kept_clear(seat: int) -> set[Hex]:
    """A new mech is not put on one of the team's building sites, nor on a mine that the team knows of."""
    teams = the(Battle).briefing.teams
    jobs = (job for _entity, base in each(Base) if teams[base.seat] == teams[seat] for job in base.queue)
    return {*(job.site for job in jobs if job.site), *intel_of(seat).mines}
