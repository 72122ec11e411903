"""What makes heat, what sheds it, and what it does."""

from bisect import bisect_right
from collections.abc import Iterable

from components.frontline.board import Hex, Land
from components.frontline.commands import KICK
from components.frontline.mech import Gait, Stride
from components.frontline.tables import Tables
from components.frontline.view import Card
from systems.frontline.rules.land import depth_at


def movement_heat(tables: Tables, stride: Stride) -> int:
    heat = tables.rules.heat.gait[stride.gait]
    return max(heat, stride.hexes) if stride.gait is Gait.JUMP else heat


def weapon_heat(tables: Tables, card: Card, mounts: Iterable[int]) -> int:
    fitted = tables.mechs[card.design].mounts
    return sum(tables.weapons[fitted[mount].weapon].heat for mount in mounts if mount != KICK)


def cooling(land: Land, card: Card, place: Hex) -> int:
    water = land.tables.rules.heat.water
    return land.tables.mechs[card.design].sinks + water[min(depth_at(land, place), len(water) - 1)]


def settled_heat(land: Land, card: Card, place: Hex, mounts: Iterable[int] = ()) -> int:
    """The heat that a mech will have when its turn ends, if it also fires these weapons."""
    made = card.heat.pending + movement_heat(land.tables, card.stride) + weapon_heat(land.tables, card, mounts)
    return max(0, card.heat.level + made - cooling(land, card, place))


def slowing(tables: Tables, heat: int) -> int:
    return bisect_right(tables.rules.heat.slows, heat)


def aim_penalty(tables: Tables, heat: int) -> int:
    return bisect_right(tables.rules.heat.spoils_aim, heat)


def roll_to_keep_running(tables: Tables, heat: int) -> int:
    """On two dice; 0 when there is no risk."""
    return max((needed for threshold, needed in tables.rules.heat.shutdown if heat >= threshold), default=0)
