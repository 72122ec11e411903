"""What the commands and match set-up do with a unit file."""

from pathlib import Path
from typing import Any

from components.frontline.tables import UnitFile
from components.match import Recruit
from resources.frontline import load_tables
from resources.units import read_unit, unit_text, with_unit
from systems.frontline.rules.body import new_body
from systems.frontline.rules.value import design_value


def recruit(path: Path, seat: int | None = None) -> tuple[Recruit, tuple[str, ...]]:
    """The unit for a match's options, and whatever its import changed."""
    unit, warnings = _read(path)
    return Recruit(unit.mech.name, unit_text(unit), seat), warnings


def converted_unit(path: Path) -> tuple[bytes, tuple[str, ...]]:
    unit, warnings = _read(path)
    return unit_text(unit).encode(), warnings


def unit_facts(path: Path) -> dict[str, Any]:
    unit, warnings = _read(path)
    (tables, key), design, body = with_unit(load_tables(), unit), unit.mech, new_body(unit.mech)
    carried = [unit.weapons[mount.weapon] for mount in design.mounts]
    return {
        "kind": "unit",
        "name": design.name,
        "model": design.model,
        "tons": design.tons,
        "walk": design.walk,
        "jump": design.jump,
        "armour": sum(body.armour) + sum(body.rear),
        "structure": sum(body.structure),
        "heat_sinks": design.sinks,
        "weapons": [weapon.name for weapon in carried if weapon.effect != "kick"],
        "rear_facing": [unit.weapons[mount.weapon].name for mount in design.mounts if mount.rear],
        "melee": [weapon.name for weapon in carried if weapon.effect == "kick"],
        "ammo": _volleys(unit),
        "value": design_value(tables, tables.mechs[key]),
        "warnings": warnings,
    }


def _volleys(unit: UnitFile) -> dict[str, int]:
    """By the weapon's name."""
    volleys: dict[str, int] = {}
    for key, weapon in unit.weapons.items():
        if weapon.ammo:
            carried = weapon.ammo * sum(mount.weapon == key for mount in unit.mech.mounts)
            volleys[weapon.name] = volleys.get(weapon.name, 0) + unit.mech.ammo.get(key, carried)
    return volleys


def _read(path: Path) -> tuple[UnitFile, tuple[str, ...]]:
    return read_unit(path, load_tables())
