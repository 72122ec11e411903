"""What each team can see."""

from typing import NamedTuple

import esper

from components.common import Owner
from components.frontline.base import Relay
from components.frontline.battle import Battle, Fired, Intel, Journal, Track
from components.frontline.board import Hex, Land
from components.frontline.mech import Chassis, Destroyed, Exposed, Place
from components.match import REFEREE
from systems.frontline.mechs import is_moving, team_of
from systems.frontline.rules.hexes import distance
from systems.frontline.rules.sight import in_sight, sight_range, structure_sight
from systems.frontline.structures import structure_at, structures
from systems.world import the


class Watcher(NamedTuple):
    hex: Hex
    sensors: int
    sight: int
    finds: int = 0  # mines


class SensorSystem(esper.Processor):
    """Keeps each team's tracks: unseen, covered or identified. A unit that is found again gets a new handle."""

    def process(self) -> None:
        battle = the(Battle)
        for volley in the(Journal).volleys:
            victim = victim_of(volley)
            if victim is not None and esper.has_component(volley.attacker, Chassis):
                before = esper.try_component(volley.attacker, Exposed) or Exposed(frozenset())
                esper.add_component(volley.attacker, Exposed(before.teams | {team_of(victim)}))
        for _entity, intel in esper.get_component(Intel):
            _sweep(battle, intel)


def victim_of(volley: Fired) -> int | None:
    """The mech or structure that was shot at; None for a building."""
    if isinstance(volley.target, int):
        return volley.target
    found = structure_at(volley.target)
    return found[0] if found else None


def _sweep(battle: Battle, intel: Intel) -> None:
    eyes, found = watchers(battle, intel.team), []
    for entity, held in intel.tracks.items():
        held.lost = not esper.has_component(entity, Place)
    for entity, (place, owner) in esper.get_components(Place, Owner):
        exposed, track = esper.try_component(entity, Exposed), intel.tracks.get(entity)
        own = battle.briefing.teams[owner.seat] == intel.team
        if own or sees_all(battle, intel) or (exposed and intel.team in exposed.teams):
            detected = identified = True
        else:
            detected, identified = _detect(battle.land, eyes, place.hex)
        if is_moving(entity) and not (identified or (track and track.identified)):
            continue  # a contact is placed only where it stops: its steps would tell a walk from a jump
        if track:
            track.lost, track.identified = not detected, track.identified or identified
        elif detected:
            # A team's own mechs are numbered in the order fielded. For others that order is a secret; place is not.
            found.append((not own, (entity,) if own else place.hex, entity, identified))
    for *_order, entity, identified in sorted(found):
        intel.handles_issued += 1
        intel.tracks[entity] = Track(intel.handles_issued, identified)


def _detect(land: Land, eyes: list[Watcher], place: Hex) -> tuple[bool, bool]:
    detected, close = False, land.tables.rules.identify_range
    for eye in eyes:
        hexes = distance(eye.hex, place)
        if hexes <= min(close, eye.sight) and in_sight(land, eye.hex, close, place):
            return True, True
        detected = detected or hexes <= eye.sensors or in_sight(land, eye.hex, eye.sight, place)
    return detected, False


def sees_all(battle: Battle, intel: Intel) -> bool:
    return intel.team == REFEREE or not battle.briefing.fog or battle.outcome is not None


def watchers(battle: Battle, team: int) -> list[Watcher]:
    tables, eyes = battle.land.tables, []
    for entity, (place, owner, chassis) in esper.get_components(Place, Owner, Chassis):
        if battle.briefing.teams[owner.seat] == team and not esper.has_component(entity, Destroyed):
            design = tables.mechs[chassis.design]
            eyes.append(Watcher(place.hex, design.sensors, sight_range(tables, design), design.finds))
    for structure in structures().values():
        if battle.briefing.teams[structure.seat] == team:
            blueprint = tables.structures[structure.kind]
            eyes.append(Watcher(structure.hex, blueprint.sensors, structure_sight(tables, blueprint)))
    for _entity, relay in esper.get_component(Relay):
        if relay.seat is not None and battle.briefing.teams[relay.seat] == team:
            eyes.append(Watcher(relay.hex, tables.rules.bases.relay_sensors, 0))
    return eyes
