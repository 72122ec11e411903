"""The rules world between two commands, as plain data, and back."""

from dataclasses import replace

import esper
from msgspec import Struct
from msgspec.structs import astuple, fields

from components.common import Dice, Facing, Owner
from components.frontline.base import Base, Mine, Relay, Structure
from components.frontline.battle import Battle, Intel, Journal, Side
from components.frontline.board import Hex
from components.frontline.mech import Armament, Body, Chassis, Exposed, Heat, Place, Stride
from components.frontline.mission import Role, Script
from components.frontline.view import Briefing, Scar, Wreck
from components.match import Outcome
from systems.frontline.rules.land import scarred, survey
from systems.world import each, the


class Entity(Struct, frozen=True, omit_defaults=True):
    """Each component that outlasts a command. Work in hand, such as a `Route`, never does."""

    side: Side | None = None
    base: Base | None = None
    relay: Relay | None = None
    structure: Structure | None = None
    mine: Mine | None = None
    owner: Owner | None = None
    place: Place | None = None
    facing: Facing | None = None
    chassis: Chassis | None = None
    body: Body | None = None
    heat: Heat | None = None
    stride: Stride | None = None
    armament: Armament | None = None
    exposed: Exposed | None = None
    intel: Intel | None = None
    role: Role | None = None
    script: Script | None = None


class Snapshot(Struct, frozen=True):
    """It shares its components with the world, so it is to be encoded before the next command."""

    round: int
    seat: int
    closed: bool
    outcome: Outcome | None
    scars: dict[Hex, int]
    wrecks: list[Wreck]
    dice: Dice
    entities: tuple[Entity, ...]  # oldest first; an `Intel`'s tracks go by places in this list
    forces: tuple[tuple[str, ...], ...] = ()  # the earliest records have none


_KEPT = {field.type.__args__[0]: field.name for field in fields(Entity)}


def take_snapshot() -> Snapshot:
    found: dict[int, dict[str, object]] = {}
    for kind, name in _KEPT.items():
        for entity, component in esper.get_component(kind):
            found.setdefault(entity, {})[name] = component
    places = {entity: place for place, entity in enumerate(sorted(found))}
    for entity, intel in each(Intel):
        found[entity]["intel"] = _renumbered(intel, places)
    battle = the(Battle)
    entities = tuple(Entity(**found[entity]) for entity in places)  # type: ignore[arg-type]
    turn = battle.round, battle.seat, battle.closed, battle.outcome
    return Snapshot(*turn, battle.scars, battle.wrecks, the(Dice), entities, battle.forces)


def restore(briefing: Briefing, state: Snapshot) -> None:
    """Fill a new world. Its entities have other numbers, but in the same order, which is all that the rules use."""
    land = scarred(survey(briefing.board, briefing.tables), (Scar(*scar) for scar in state.scars.items()))
    turn = state.round, state.seat, state.closed, state.outcome
    battle = Battle(briefing, land, *turn, state.scars, state.wrecks, state.forces)
    esper.create_entity(battle, Journal(), state.dice)
    made = [esper.create_entity(*(part for part in astuple(entity) if part is not None)) for entity in state.entities]
    for entity, intel in each(Intel):
        esper.add_component(entity, _renumbered(intel, dict(enumerate(made))))


def _renumbered(intel: Intel, numbers: dict[int, int]) -> Intel:
    return replace(intel, tracks={numbers[entity]: track for entity, track in intel.tracks.items()})
