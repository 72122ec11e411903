"""Puts a scenario's units on the field, at the start or when a trigger calls for them."""

from collections.abc import Sequence
from contextlib import suppress

import esper

from components.errors import UserError
from components.frontline.base import Mine, Structure
from components.frontline.battle import Battle
from components.frontline.board import Hex
from components.frontline.mech import Place
from components.frontline.mission import Role, Script
from components.frontline.scenario import COMPASS, MINE, MOST_ON_FIELD, Placement
from systems.frontline.mechs import spawn_mech, standing
from systems.frontline.rules.body import new_card
from systems.frontline.rules.deployment import berths
from systems.frontline.rules.hexes import distance, facing_towards, within
from systems.frontline.sides import side_of
from systems.frontline.structures import spawn_structure, structures
from systems.world import each, the


def field_units(units: Sequence[Placement]) -> None:
    """A mech whose hex is taken stands near it. A unit with no room, or past its side's limit, does not come."""
    tables = the(Battle).land.tables
    for unit in sorted(units, key=lambda unit: unit.hex is None):
        if side_of(unit.seat).out:
            continue
        if unit.kind in tables.mechs:
            _field_mech(unit)
        elif unit.hex and unit.kind == MINE:
            if all(mine.hex != unit.hex for _entity, mine in each(Mine)):
                esper.create_entity(Mine(unit.seat, unit.hex))
        else:
            _field_structure(unit)


def _field_structure(unit: Placement) -> None:
    count = sum(other.seat == unit.seat for other in structures().values())
    if unit.hex and unit.hex not in _taken() and count < MOST_ON_FIELD:
        facing = COMPASS.index(unit.facing or "se")
        esper.add_component(spawn_structure(unit.seat, unit.hex, unit.kind, facing), Role(unit.tag))


def _taken() -> set[Hex]:
    things: list[tuple[int, Place | Structure]] = [*each(Place), *each(Structure)]
    return {*the(Battle).land.board.relays, *(thing.hex for _entity, thing in things)}


def _field_mech(unit: Placement) -> None:
    land, taken = the(Battle).land, _taken()
    place = unit.hex if unit.hex and unit.hex not in taken else _room_for(unit, taken)
    if place and len(standing(unit.seat)) < MOST_ON_FIELD:
        facing = COMPASS.index(unit.facing) if unit.facing else _facing_the_enemy(unit.seat, place)
        mech = spawn_mech(unit.seat, place, new_card(land.tables, unit.kind, facing))
        post = unit.goal or (place if unit.stance == "guard" else None)
        esper.add_component(mech, Role(unit.tag, unit.stance, post, _slot_of(unit)))
        side_of(unit.seat).fielded += 1


def _slot_of(unit: Placement) -> int:
    """By identity, since two slots may be alike in every key."""
    slots = (other for other in the(Script).scenario.units if other.slot)
    return next((number for number, other in enumerate(slots, 1) if other is unit), 0)


def _facing_the_enemy(seat: int, place: Hex) -> int:
    briefing = the(Battle).briefing
    sides = zip(briefing.board.starts, briefing.teams, strict=False)
    hostile = (start for start, team in sides if team != briefing.teams[seat] and start != place)
    nearest = min(hostile, key=lambda start: distance(place, start), default=None)
    return facing_towards(place, nearest) if nearest else 0


def _room_for(unit: Placement, taken: set[Hex]) -> Hex | None:
    """Not on a mine, and if it can be, not touching another unit."""
    mines = {mine.hex for _entity, mine in each(Mine)}
    for shunned in ({near for place in taken for near in within(place, 1)}, taken):
        with suppress(UserError):
            return berths(the(Battle).land, unit.seat, 1, shunned | mines, unit.hex)[0][0]
    return None
