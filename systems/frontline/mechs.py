"""Making mech entities, and reading them in the form that the pure rules take."""

import esper
from msgspec.structs import replace

from components.common import Facing, Owner
from components.frontline.base import Structure
from components.frontline.battle import Battle, Firing, Journal, Leap, Route, Sapping
from components.frontline.board import Hex
from components.frontline.forecast import Pose
from components.frontline.mech import Armament, Body, Chassis, Destroyed, Heat, Place, Stride
from components.frontline.view import Card
from systems.world import each, the


def spawn_mech(seat: int, place: Hex, card: Card) -> int:
    parts = Facing(card.facing), Chassis(card.design), card.body, card.heat, card.stride, card.armament
    entity = esper.create_entity(Owner(seat), Place(place), *parts)
    change(entity)
    return entity


def change(entity: int, *components: object) -> None:
    """Replace some of a mech's components, and note it for those who can see."""
    for component in components:
        esper.add_component(entity, component)
    the(Journal).changed.add(entity)


def card_of(entity: int) -> Card:
    get = esper.component_for_entity
    parts = get(entity, Body), get(entity, Heat), get(entity, Stride), get(entity, Armament)
    return Card(get(entity, Chassis).design, get(entity, Facing).direction, *parts)


def hex_of(entity: int) -> Hex:
    """Of a mech or a structure, as are `seat_of` and `team_of`."""
    return (esper.try_component(entity, Place) or esper.component_for_entity(entity, Structure)).hex


def pose_of(entity: int) -> Pose:
    get = esper.component_for_entity
    return Pose(hex_of(entity), get(entity, Facing).direction, get(entity, Stride))


def take_pose(entity: int, pose: Pose) -> None:
    change(entity, Place(pose.hex), Facing(pose.facing), pose.stride)


def halt(entity: int) -> None:
    """End a mech's move where it is, and cancel whatever it was to do at the end."""
    change(entity, replace(esper.component_for_entity(entity, Stride), halted=True))
    for intent in (Route, Firing, Sapping):
        esper.try_remove_component(entity, intent)


def is_moving(entity: int) -> bool:
    return esper.has_component(entity, Route) or esper.has_component(entity, Leap)


def seat_of(entity: int) -> int:
    return (esper.try_component(entity, Owner) or esper.component_for_entity(entity, Structure)).seat


def team_of(entity: int) -> int:
    return the(Battle).briefing.teams[seat_of(entity)]


def standing(seat: int) -> list[int]:
    """A seat's mechs that have not been destroyed."""
    return [
        entity for entity, owner in each(Owner) if owner.seat == seat and not esper.has_component(entity, Destroyed)
    ]
