"""What a Frontline team may know, worked out without asking the sensor system."""

from typing import NamedTuple

import esper

from components.frontline.base import Relay, Structure
from components.frontline.battle import Battle
from components.frontline.mech import Exposed, Place
from systems.frontline.mechs import card_of, hex_of, team_of
from systems.frontline.rules.hexes import distance
from systems.frontline.rules.sight import in_sight, sight_range, structure_sight
from systems.world import each, the

UNSEEN, COVERED, IDENTIFIED = range(3)


class Eye(NamedTuple):
    hex: tuple
    sensors: int
    sight: int
    finds: int = 0


def eyes_of(team):
    tables, teams, eyes = the(Battle).land.tables, the(Battle).briefing.teams, []
    for mech, place in each(Place):
        if team_of(mech) == team:
            design = tables.mechs[card_of(mech).design]
            eyes.append(Eye(place.hex, design.sensors, sight_range(tables, design), design.finds))
    for _entity, structure in each(Structure):
        if teams[structure.seat] == team:
            blueprint = tables.structures[structure.kind]
            eyes.append(Eye(structure.hex, blueprint.sensors, structure_sight(tables, blueprint)))
    held = (relay for _entity, relay in each(Relay) if relay.seat is not None and teams[relay.seat] == team)
    return eyes + [Eye(relay.hex, tables.rules.bases.relay_sensors, 0) for relay in held]


def is_seen(eyes, place):
    land = the(Battle).land
    return any(in_sight(land, eye.hex, eye.sight, place) for eye in eyes)


def is_swept(eyes, place):
    return any(eye.finds and distance(eye.hex, place) <= eye.finds for eye in eyes)


def is_dark(eyes, place):
    return not (any(distance(eye.hex, place) <= eye.sensors for eye in eyes) or is_seen(eyes, place))


def showing(eyes, team, mech):
    """What a mech is to a team that remembers nothing."""
    exposed, land, place = esper.try_component(mech, Exposed), the(Battle).land, hex_of(mech)
    if team_of(mech) == team or (exposed and team in exposed.teams):
        return IDENTIFIED
    if any(in_sight(land, eye.hex, min(eye.sight, land.tables.rules.identify_range), place) for eye in eyes):
        return IDENTIFIED
    return UNSEEN if is_dark(eyes, place) else COVERED
