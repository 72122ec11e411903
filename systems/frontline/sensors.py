"""Which mechs each team has contact with."""

import esper

from components.common import Owner
from components.frontline.battle import Battle, Fired, Intel, Journal, Track
from components.frontline.mech import Chassis, Exposed, Place
from systems.frontline.lookout import Lookout
from systems.frontline.mechs import is_moving, team_of
from systems.frontline.structures import structure_at
from systems.world import the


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
            _sweep(Lookout(battle, intel.team), intel)


def victim_of(volley: Fired) -> int | None:
    """The mech or structure that was shot at; None for a building."""
    if isinstance(volley.target, int):
        return volley.target
    found = structure_at(volley.target)
    return found[0] if found else None


def _sweep(lookout: Lookout, intel: Intel) -> None:
    found = []
    for entity, held in intel.tracks.items():
        held.lost = not esper.has_component(entity, Place)
    for entity, (place, owner) in esper.get_components(Place, Owner):
        own, track = owner.seat in lookout.seats, intel.tracks.get(entity)
        if own or lookout.sees_all or _is_exposed(entity, intel.team):
            detected = identified = True
        else:
            detected, identified = lookout.detect(place.hex)
        if not (identified or (track and track.identified)) and is_moving(entity):
            continue  # a contact is placed only where it stops: its steps would tell a walk from a jump
        if track:
            track.lost, track.identified = not detected, track.identified or identified
        elif detected:
            # A team's own mechs are numbered in the order fielded. For others that order is a secret; place is not.
            found.append((not own, (entity,) if own else place.hex, entity, identified))
    for *_order, entity, identified in sorted(found):
        intel.handles_issued += 1
        intel.tracks[entity] = Track(intel.handles_issued, identified)


def _is_exposed(mech: int, team: int) -> bool:
    exposed = esper.try_component(mech, Exposed)
    return exposed is not None and team in exposed.teams
