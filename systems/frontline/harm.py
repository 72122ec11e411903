"""Applying damage, whether from a shot or from a mine."""

from collections.abc import Iterable

import esper
from msgspec.structs import replace

from components.frontline.battle import Battle
from components.frontline.board import Hex
from components.frontline.events import Wound
from components.frontline.mech import Body, Destroyed
from components.frontline.view import Scar
from systems.frontline.mechs import change
from systems.frontline.rules.body import is_destroyed, strike
from systems.frontline.rules.land import is_building, scarred, terrain_at
from systems.frontline.structures import structure_at
from systems.world import the


def wound(mech: int, wounds: Iterable[Wound]) -> None:
    body = esper.component_for_entity(mech, Body)
    for each in wounds:
        body = strike(body, each.part, each.damage, each.rear)
    change(mech, body)
    if is_destroyed(body):
        change(mech, Destroyed())


def batter(place: Hex, damage: int) -> None:
    """Damage the structure or the building on a hex, if there is one."""
    battle = the(Battle)
    if found := structure_at(place):
        entity, structure = found
        esper.add_component(entity, replace(structure, points=max(0, structure.points - damage)))
        if damage >= structure.points:
            esper.add_component(entity, Destroyed())
    elif damage and is_building(battle.land, place):
        battle.scars[place] = min(battle.scars.get(place, 0) + damage, terrain_at(battle.land, place).strength)
        battle.land = scarred(battle.land, (Scar(*pair) for pair in battle.scars.items()))
