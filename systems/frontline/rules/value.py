"""What a mech is worth, worked out from its figures."""

from math import isqrt

from msgspec.structs import replace

from components.frontline.tables import Design, Tables
from components.frontline.view import Card
from systems.frontline.rules.aiming import mean_damage
from systems.frontline.rules.body import new_body, points_left

POINT_BLANK = 14  # what a weapon's damage counts for before its three ranges are added
UNARMED = 20  # firepower that any hull is worth
SCALE = 34  # brings a line mech to about 600 credits


def design_value(tables: Tables, design: Design) -> int:
    """The geometric mean of toughness and sustained firepower, scaled by speed and sensors, to the nearest 10."""
    if design.value:
        return design.value
    weapons = [tables.weapons[mount.weapon] for mount in design.mounts]
    firepower = sum(
        round(mean_damage(tables, weapon) * (sum(weapon.ranges) + POINT_BLANK - weapon.minimum)) for weapon in weapons
    )
    firepower += design.mines * tables.rules.mine_damage[0]
    heat = sum(weapon.heat for weapon in weapons)
    sustained = firepower * min(heat + 1, design.sinks + 3) // (heat + 1)
    mobility = 16 + 8 * design.walk + 4 * design.jump + 2 * design.sensors
    return round(isqrt(points_left(new_body(design)) * (sustained + UNARMED)) * mobility // SCALE, -1)


def priced(tables: Tables) -> Tables:
    """With each value written in, so that a saved match keeps its prices when the formula changes."""
    return replace(
        tables, mechs={key: replace(design, value=design_value(tables, design)) for key, design in tables.mechs.items()}
    )


def surviving_value(tables: Tables, card: Card) -> int:
    design = tables.mechs[card.design]
    return design_value(tables, design) * points_left(card.body) // points_left(new_body(design))
