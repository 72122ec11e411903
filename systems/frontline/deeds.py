"""How far a side has come with a deed. Objectives and triggers ask alike."""

from collections.abc import Iterable, Iterator
from functools import cached_property

import esper

from components.common import Facing, Owner
from components.frontline.base import Relay
from components.frontline.battle import Battle
from components.frontline.mech import Chassis, Destroyed, Heat, Place
from components.frontline.mission import Member, Role, Script
from components.frontline.scenario import COMPASS, Condition, Deed, Objective
from systems.frontline.lookout import Lookout
from systems.frontline.mechs import hex_of, seat_of
from systems.frontline.rules.hexes import distance
from systems.frontline.rules.missions import concerns, reserves
from systems.frontline.sides import side_of
from systems.frontline.structures import structures
from systems.frontline.wrecks import wreck_of
from systems.world import each, the


def role_of(unit: int) -> Role:
    return esper.try_component(unit, Role) or Role()


def member_of(unit: int) -> Member:
    return Member(seat_of(unit), wreck_of(unit).design, role_of(unit).tag)


class Census:
    """Who is on the field just now. It looks once, so it is good only until something changes."""

    def __init__(self, script: Script) -> None:
        self._script, self._battle = script, the(Battle)

    @cached_property
    def _members(self) -> dict[int, Member]:
        mechs = (mech for mech, _parts in esper.get_components(Place, Owner, Chassis))
        standing = (mech for mech in mechs if not esper.has_component(mech, Destroyed))
        return {unit: member_of(unit) for unit in (*standing, *structures())}

    def units(self, condition: Condition, hostile: bool = False) -> list[int]:
        briefing = self._battle.briefing
        return [unit for unit, member in self._members.items() if concerns(briefing, condition, member, hostile)]

    def left(self, condition: Condition, hostile: bool = False) -> int:
        """On the field, or yet to come."""
        return len(self.units(condition, hostile)) + self._count(condition, reserves(self._script), hostile)

    def lost(self, condition: Condition, hostile: bool = False) -> int:
        return self._count(condition, self._script.fallen, hostile)

    def holds(self, objective: Objective) -> bool:
        """One of the side's mechs is in the area, and none of the enemy's."""
        intruders = self.units(Objective(task="hold", text="", side=objective.side), hostile=True)
        return any(_inside(objective, self.units(objective))) and not any(_inside(objective, intruders))

    def progress(self, deed: Deed, condition: Condition) -> tuple[int, int]:
        """How much is done, and how much it takes."""
        if deed == "destroy" and not condition.count:
            lost = self.lost(condition, hostile=True)
            return lost, max(1, lost + self.left(condition, hostile=True))
        everything = len(self._battle.briefing.board.relays) if deed == "relays" else 1
        return self._done(deed, condition), condition.count or everything

    def _done(self, deed: Deed, condition: Condition) -> int:
        teams = self._battle.briefing.teams
        seats = [seat for seat, team in enumerate(teams) if team == teams[condition.seat]]
        match deed:
            case "destroy":
                return self.lost(condition, hostile=True)
            case "reach":
                return sum(_inside(condition, self.units(condition)))
            case "relays":
                return sum(relay.seat in seats for _entity, relay in each(Relay))
            case "spot" | "identify":
                lookout = Lookout(self._battle, teams[condition.seat])
                return sum(_is_found(lookout, unit, deed == "identify") for unit in self.units(condition, hostile=True))
            case "fire":
                return sum(side_of(seat).shots for seat in seats)
            case "hit":
                return sum(side_of(seat).hits for seat in seats)
            case "heat":
                heats = filter(None, (esper.try_component(unit, Heat) for unit in self.units(condition)))
                return max((heat.level for heat in heats), default=0)
            case "build":
                return sum(made.seat in seats and condition.kind in ("", made.kind) for made in self._script.built)

    def _count(self, condition: Condition, members: Iterable[Member], hostile: bool) -> int:
        return sum(concerns(self._battle.briefing, condition, member, hostile) for member in members)


def _inside(condition: Condition, units: list[int]) -> Iterator[bool]:
    assert condition.hex
    wanted = condition.facing and Facing(COMPASS.index(condition.facing))
    for unit in units:
        faces = not wanted or esper.try_component(unit, Facing) == wanted
        yield faces and distance(hex_of(unit), condition.hex) <= condition.radius


def _is_found(lookout: Lookout, unit: int, identified: bool) -> bool:
    if lookout.sees_all or not esper.has_component(unit, Chassis):
        return lookout.sees(hex_of(unit))
    return lookout.detect(hex_of(unit))[identified]
