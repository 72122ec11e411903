"""What a mech is worth, worked out from its figures."""

from math import isqrt

from msgspec.structs import replace

from components.frontline.tables import Design, Tables, Weapon
from components.frontline.view import Card
from systems.frontline.rules.aiming import at_range, mean_damage
from systems.frontline.rules.ammo import full_ammo, sharing
from systems.frontline.rules.body import new_body, points_left

POINT_BLANK = 14  # what a weapon's damage counts for before its three ranges are added
UNARMED = 20  # firepower that any hull is worth
PER_AIM = 0.15  # of a weapon's worth, for each point that it adds to the roll needed
FIGHT = 6  # volleys; a weapon with fewer is worth less
REARWARD = 0.25  # of the worth of a weapon that faces forward
MASSING = 0.6  # fitted to the results of bots' battles between unlike forces
GIANT, PREMIUM = 220_000, 0.15  # might just beyond the game's own mechs, and the power of any more; fitted too
SCALE = 34  # brings a line mech to about 600 credits
CHEAPEST, DEAREST = 10, 10**7  # the second is the most that a record holds


def design_value(tables: Tables, design: Design) -> int:
    """The geometric mean of toughness and sustained firepower, scaled by speed and sensors, to the nearest 10.

    A giant costs more than that, since it keeps all its guns while a group of equal might loses them one by one.
    """
    if design.value:
        return design.value
    mobility = 16 + 8 * design.walk + 4 * design.jump + 2 * design.sensors
    might = _might(tables, design)
    value = int(isqrt(might) * mobility // SCALE * max(1, might / GIANT) ** PREMIUM)
    return min(max(round(value, -1), CHEAPEST), DEAREST)


def strength(tables: Tables, design: Design) -> int:
    """What it counts for in a battle, where speed takes no relays and weight tells for more than its price."""
    return int(_might(tables, design) ** MASSING)


def _might(tables: Tables, design: Design) -> int:
    """Toughness times sustained firepower."""
    uses = [(tables.weapons[mount.weapon], _use(tables, design, index)) for index, mount in enumerate(design.mounts)]
    firepower = sum(round(use * _firepower(tables, weapon)) for weapon, use in uses)
    firepower += design.mines * tables.rules.mine_damage[0]
    heat = round(sum(use * weapon.heat for weapon, use in uses))
    sustained = firepower * min(heat + 1, design.sinks + 3) // (heat + 1)
    return points_left(new_body(design)) * (sustained + UNARMED)


def _firepower(tables: Tables, weapon: Weapon) -> float:
    damage = sum(mean_damage(tables, at_range(weapon, hexes)) for hexes in weapon.ranges) / len(weapon.ranges)
    return damage * max(0, sum(weapon.ranges) + POINT_BLANK - weapon.minimum) * (1 - PER_AIM * weapon.aim)


def _use(tables: Tables, design: Design, index: int) -> float:
    """The share of a fight for which a mount counts."""
    volleys = full_ammo(tables, design)[index] / len(sharing(design, index))
    supplied = min(1, volleys / FIGHT) if tables.weapons[design.mounts[index].weapon].ammo else 1
    return supplied * (REARWARD if design.mounts[index].rear else 1)


def priced(tables: Tables) -> Tables:
    """With each value written in, so that a saved match keeps its prices when the formula changes."""
    return replace(
        tables, mechs={key: replace(design, value=design_value(tables, design)) for key, design in tables.mechs.items()}
    )


def surviving_value(tables: Tables, card: Card) -> int:
    design = tables.mechs[card.design]
    return design_value(tables, design) * points_left(card.body) // points_left(new_body(design))
