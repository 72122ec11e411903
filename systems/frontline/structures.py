"""Finding and making the entities of a base."""

import esper

from components.frontline.base import Structure
from components.frontline.battle import Battle
from components.frontline.board import Hex
from components.frontline.mech import Destroyed
from systems.world import the


def spawn_structure(seat: int, place: Hex, kind: str, facing: int = 2) -> int:
    return esper.create_entity(Structure(seat, place, kind, the(Battle).land.tables.structures[kind].points, facing))


def structures() -> dict[int, Structure]:
    """Those still standing, by entity, in order of place."""
    found = sorted(esper.get_component(Structure), key=lambda pair: pair[1].hex)
    return {entity: structure for entity, structure in found if not esper.has_component(entity, Destroyed)}


def structure_at(place: Hex) -> tuple[int, Structure] | None:
    """One that was destroyed in this beat is still found."""
    return next((pair for pair in esper.get_component(Structure) if pair[1].hex == place), None)
