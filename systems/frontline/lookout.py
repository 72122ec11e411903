"""A team's eyes: where they are, and how far each reaches."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import NamedTuple

import esper

from components.common import Owner
from components.frontline.base import Relay
from components.frontline.battle import Battle
from components.frontline.board import Hex, Land
from components.frontline.mech import Chassis, Destroyed, Place
from components.match import REFEREE
from systems.frontline.rules.hexes import distance
from systems.frontline.rules.sight import in_sight, sight_range, structure_sight
from systems.frontline.structures import structures


class Eye(NamedTuple):
    hex: Hex
    sensors: int
    sight: int


class Lookout:
    """What a team can see just now. It gathers the eyes once, so it is good only until something moves."""

    def __init__(self, battle: Battle, team: int) -> None:
        self.land = battle.land
        self.seats = {seat for seat, other in enumerate(battle.briefing.teams) if other == team}
        self.sees_all = team == REFEREE or not battle.briefing.fog or battle.outcome is not None

    @cached_property
    def _mechs(self) -> list[tuple[Hex, str]]:
        return [
            (place.hex, chassis.design)
            for entity, (place, owner, chassis) in esper.get_components(Place, Owner, Chassis)
            if owner.seat in self.seats and not esper.has_component(entity, Destroyed)
        ]

    @cached_property
    def _eyes(self) -> list[Eye]:
        tables = self.land.tables
        eyes = [
            Eye(place, tables.mechs[key].sensors, sight_range(tables, tables.mechs[key])) for place, key in self._mechs
        ]
        for structure in structures().values():
            if structure.seat in self.seats:
                blueprint = tables.structures[structure.kind]
                eyes.append(Eye(structure.hex, blueprint.sensors, structure_sight(tables, blueprint)))
        for _entity, relay in esper.get_component(Relay):
            if relay.seat in self.seats:
                eyes.append(Eye(relay.hex, tables.rules.bases.relay_sensors, 0))
        return eyes

    def detect(self, place: Hex) -> tuple[bool, bool]:
        """Whether a mech there would be noticed, and whether it would be identified."""
        detected, close = False, self.land.tables.rules.identify_range
        for origin, sensors, sight in self._eyes:
            hexes = distance(origin, place)
            detected = detected or hexes <= sensors
            if hexes <= sight and (hexes <= close or not detected) and in_sight(self.land, origin, sight, place):
                if hexes <= close:
                    return True, True
                detected = True
        return detected, False

    def sees(self, place: Hex, test: Callable[[Land, Hex, int, Hex], bool] = in_sight) -> bool:
        return self.sees_all or any(test(self.land, eye.hex, eye.sight, place) for eye in self._eyes)

    def swept(self, places: Iterable[Hex]) -> set[Hex]:
        """Those of the places where a sapper would find a mine."""
        if self.sees_all:
            return set(places)
        sappers = [(origin, finds) for origin, key in self._mechs if (finds := self.land.tables.mechs[key].finds)]
        return {place for place in places for origin, finds in sappers if distance(origin, place) <= finds}
