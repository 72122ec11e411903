"""How a shot is resolved: roll to hit, roll for missiles, roll each location, and apply the damage."""

import esper
from msgspec.structs import replace

from components.common import Dice
from components.frontline.base import Structure
from components.frontline.battle import Battle, Fired, Firing, Journal
from components.frontline.board import Land
from components.frontline.events import Shot, Wound
from components.frontline.forecast import Aim, Odds
from components.frontline.tables import Tables, Weapon
from systems.dice import roll, roll_2d6
from systems.frontline.harm import batter, wound
from systems.frontline.mechs import card_of, change, hex_of, is_moving, seat_of
from systems.frontline.rules.aiming import aim, is_sheltered, locations, side_struck, turret_aim
from systems.frontline.rules.ammo import ammo_after
from systems.frontline.rules.heat import weapon_heat
from systems.frontline.rules.land import is_building
from systems.frontline.sides import side_of
from systems.frontline.structures import structure_at
from systems.world import each, the


class CombatResolutionSystem(esper.Processor):
    """Resolves the attack of each structure, and of each mech that has finished moving."""

    def process(self) -> None:
        for entity, firing in each(Firing):
            if not is_moving(entity):
                esper.remove_component(entity, Firing)
                _resolve(the(Battle).land, entity, firing)


def _resolve(land: Land, attacker: int, firing: Firing) -> None:
    target, turret = firing.target, esper.try_component(attacker, Structure)
    if not (isinstance(target, int) or is_building(land, target) or structure_at(target)):
        return  # it had fallen while out of sight
    shot = _aim(land, attacker, turret, firing)
    shots = tuple(_shoot(land.tables, shot, shot.odds[mount]) for mount in firing.mounts)
    if isinstance(target, int):
        wound(target, (each for shot in shots for each in shot.wounds))
    else:
        batter(target, sum(shot.damage for shot in shots))
    if turret is None:
        fired = [each.mount for each in shots if each.hit or not shot.odds[each.mount].weapon.homing]
        _pay(land.tables, attacker, fired, firing.returning)
    side = side_of(seat_of(attacker))
    side.shots += len(shots)
    side.hits += sum(shot.hit for shot in shots)
    side.damage += sum(shot.damage for shot in shots)
    the(Journal).volleys.append(Fired(attacker, target, shots, firing.returning))


def _aim(land: Land, attacker: int, turret: Structure | None, firing: Firing) -> Aim:
    """A contact is aimed at blind, but struck where it truly faces."""
    target, start = firing.target, hex_of(attacker)
    if not isinstance(target, int):
        return aim(land, card_of(attacker), start, target, None, firing.returning, structure=True)
    end, victim = hex_of(target), card_of(target)
    known = None if firing.blind else victim
    if turret:
        shot = turret_aim(land, turret.kind, start, end, known)
    else:
        shot = aim(land, card_of(attacker), start, end, known, firing.returning)
    return replace(shot, side=side_struck(start, end, victim.facing))


def _shoot(tables: Tables, shot: Aim, odds: Odds) -> Shot:
    dice = the(Dice)
    if roll_2d6(dice) < odds.needed:
        return Shot(odds.mount, hit=False)
    groups = _groups(tables, odds.weapon)
    if not shot.side:  # a building has no locations
        return Shot(odds.mount, True, sum(groups))
    parts = locations(tables, shot.side, odds.mount)
    rolled = [Wound(parts[roll(dice, 36)], damage, shot.side == "rear") for damage in groups]
    wounds = tuple(wound for wound in rolled if not is_sheltered(shot.sightline, odds.mount, wound.part))
    return Shot(odds.mount, True, sum(wound.damage for wound in wounds), wounds)


def _groups(tables: Tables, weapon: Weapon) -> list[int]:
    """The damage of one hit, in the lots that each roll a location."""
    if not weapon.rack:
        return [weapon.damage]
    striking = weapon.rack if weapon.homing else tables.rules.missiles[weapon.rack][roll_2d6(the(Dice)) - 2]
    return [weapon.damage * min(weapon.group, left) for left in range(striking, 0, -weapon.group)]


def _pay(tables: Tables, attacker: int, fired: list[int], returning: bool) -> None:
    """Firing makes heat and uses ammunition. A mech's own attack also ends its move."""
    card = card_of(attacker)
    heat = replace(card.heat, pending=card.heat.pending + weapon_heat(tables, card, fired))
    armament = replace(card.armament, ammo=ammo_after(tables.mechs[card.design], card.armament.ammo, fired))
    if returning:
        change(attacker, heat, replace(armament, answered=True))
    else:
        change(attacker, heat, replace(armament, fired=True), replace(card.stride, halted=True))
