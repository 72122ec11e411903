"""How a shot is resolved: roll to hit, roll for missiles, roll each location, and apply the damage."""

import esper
from msgspec.structs import replace

from components.common import Dice
from components.frontline.battle import Battle, Fired, Firing, Journal, Side
from components.frontline.commands import KICK
from components.frontline.events import Shot, Wound
from components.frontline.forecast import Aim, Odds
from components.frontline.mech import Body, Destroyed
from components.frontline.tables import Tables, Weapon
from components.frontline.view import Scar
from systems.dice import roll, roll_2d6
from systems.frontline.mechs import card_of, change, hex_of, is_moving, seat_of
from systems.frontline.rules.aiming import aim, is_sheltered, locations, side_struck
from systems.frontline.rules.body import is_destroyed, strike
from systems.frontline.rules.heat import weapon_heat
from systems.frontline.rules.land import is_building, scarred, terrain_at
from systems.world import each, the


class CombatResolutionSystem(esper.Processor):
    """Resolves the attack of each mech that has finished moving."""

    def process(self) -> None:
        for entity, firing in each(Firing):
            if not is_moving(entity):
                esper.remove_component(entity, Firing)
                _resolve(the(Battle), entity, firing)


def _resolve(battle: Battle, attacker: int, firing: Firing) -> None:
    land, target, card, start = battle.land, firing.target, card_of(attacker), hex_of(attacker)
    if isinstance(target, int):
        end, victim = hex_of(target), card_of(target)
        shot = aim(land, card, start, end, None if firing.blind else victim, firing.returning)
        shot = replace(shot, side=side_struck(start, end, victim.facing))
    elif is_building(land, target):
        shot = aim(land, card, start, target, None)
    else:
        return  # it had fallen while out of sight

    shots = tuple(_shoot(land.tables, shot, shot.odds[mount]) for mount in firing.mounts)
    if isinstance(target, int):
        _wound(target, shots)
    elif damage := sum(shot.damage for shot in shots):
        battle.scars[target] = min(battle.scars.get(target, 0) + damage, terrain_at(land, target).strength)
        battle.land = scarred(land, (Scar(*pair) for pair in battle.scars.items()))
    _pay(land.tables, attacker, firing)
    _count(attacker, shots)
    the(Journal).volleys.append(Fired(attacker, target, shots, firing.returning))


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
    striking = tables.rules.missiles[weapon.rack][roll_2d6(the(Dice)) - 2]
    return [weapon.damage * min(weapon.group, left) for left in range(striking, 0, -weapon.group)]


def _wound(target: int, shots: tuple[Shot, ...]) -> None:
    body = esper.component_for_entity(target, Body)
    for shot in shots:
        for wound in shot.wounds:
            body = strike(body, wound.part, wound.damage, wound.rear)
    change(target, body)
    if is_destroyed(body):
        change(target, Destroyed())


def _pay(tables: Tables, attacker: int, firing: Firing) -> None:
    """Firing makes heat and uses ammunition. A mech's own attack also ends its move."""
    card = card_of(attacker)
    heat = replace(card.heat, pending=card.heat.pending + weapon_heat(tables, card, firing.mounts))
    used = set(firing.mounts) - {KICK}
    armament = replace(card.armament, ammo=tuple(max(0, n - (i in used)) for i, n in enumerate(card.armament.ammo)))
    if firing.returning:
        change(attacker, heat, replace(armament, answered=True))
    else:
        change(attacker, heat, replace(armament, fired=True), replace(card.stride, halted=True))


def _count(attacker: int, shots: tuple[Shot, ...]) -> None:
    for _entity, side in esper.get_component(Side):
        if side.seat == seat_of(attacker):
            side.shots += len(shots)
            side.hits += sum(shot.hit for shot in shots)
            side.damage += sum(shot.damage for shot in shots)
