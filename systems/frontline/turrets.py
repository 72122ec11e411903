import esper
from msgspec.structs import replace

from components.frontline.base import Structure
from components.frontline.battle import Battle, Firing, TurnOver
from components.frontline.board import Hex
from components.frontline.mech import Destroyed
from systems.frontline.rules.aiming import expected_damage, turret_aim
from systems.frontline.rules.hexes import facing_towards
from systems.frontline.sides import seats_fighting, turn_is_ending
from systems.frontline.structures import structures
from systems.frontline.views import intel_of
from systems.world import the


class TurretSystem(esper.Processor):
    """When a side ends its turn, its armed structures fire, one a beat, each at the known enemy it can hurt most."""

    def process(self) -> None:
        battle = the(Battle)
        if not turn_is_ending() or battle.seat not in seats_fighting():
            return
        fired = the(TurnOver).fired
        for entity, structure in structures().items():
            if structure.seat == battle.seat and structure.hex not in fired and (best := _best_shot(battle, structure)):
                place, firing = best
                fired.add(structure.hex)
                esper.add_component(entity, replace(structure, facing=facing_towards(structure.hex, place)))
                esper.add_component(entity, firing)
                return


def _best_shot(battle: Battle, turret: Structure) -> tuple[Hex, Firing] | None:
    land, teams, best, most = battle.land, battle.briefing.teams, None, 0.0
    for entity, track in intel_of(turret.seat).tracks.items():
        unit = track.told
        if unit and teams[unit.seat] != teams[turret.seat] and not esper.has_component(entity, Destroyed):
            shot = turret_aim(land, turret.kind, turret.hex, unit.hex, unit.card)
            mounts = tuple(odds.mount for odds in shot.odds if odds.ways)
            damage = sum(expected_damage(land.tables, shot, mount) for mount in mounts)
            if damage > most:
                best, most = (unit.hex, Firing(entity, mounts, blind=unit.card is None)), damage
    return best
