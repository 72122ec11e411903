"""Reads Frontline's rule tables."""

import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from components.errors import UserError
from components.frontline.tables import Blueprint, Design, Rules, Tables, Terrain, Weapon, by_part
from components.language import _
from resources.mods import active_mods
from resources.typed_files import hinted
lazy from resources.mods.tables import tables_with

SHIPPED = Path(__file__).parent / "rules" / "frontline"


def load_tables(folder: Path | None = None) -> Tables:
    """Those in a folder, or else the game's own with the mods' rows laid over them."""
    return tables_with(mods) if not folder and (mods := active_mods()) else _tables_in(folder or SHIPPED)


@cache
def _tables_in(folder: Path) -> Tables:
    tables = Tables(
        rules=_convert(_read(folder / "rules.toml"), Rules, "rules.toml"),
        terrain=_rows(folder / "terrain.toml", Terrain),
        weapons=_rows(folder / "weapons.toml", Weapon),
        mechs=_rows(folder / "mechs.toml", Design),
        structures=_rows(folder / "structures.toml", Blueprint),
    )
    check_tables(tables)
    return tables


def check_tables(tables: Tables) -> None:
    """What the rows' own types cannot say."""
    for where, key, known in _references(tables):
        if key not in known:
            choices = ", ".join(map(str, known))
            message = _("{where}: {key!r} is not one of {choices}").format(where=where, key=key, choices=choices)
            raise UserError(hinted(message, key, known) if isinstance(key, str) else message)
    for where, figures in _scales(tables):
        if list(figures) != sorted(figures):
            raise UserError(_("{where}: the figures must be in rising order").format(where=where))
    for key, mech in tables.mechs.items():
        if not all(by_part(mech.structure)):
            raise UserError(_("{where}: every part needs some structure").format(where=f"mechs.toml [{key}]"))
        if key in tables.structures:
            raise UserError(_("{where}: a structure has the same key").format(where=f"mechs.toml [{key}]"))


def _read(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(path.read_text("utf-8-sig"))
    except (OSError, ValueError) as error:
        raise UserError(f"{path.name}: {error}") from error


def _convert[T](data: object, shape: type[T], where: str) -> T:
    try:
        return msgspec.convert(data, shape, str_keys=True)
    except msgspec.ValidationError as error:
        raise UserError(f"{where}: {error}") from error


def _rows[T](path: Path, shape: type[T]) -> dict[str, T]:
    return {key: _convert(row, shape, f"{path.name} [{key}]") for key, row in _read(path).items()}


def _scales(tables: Tables) -> Iterator[tuple[str, tuple[int, ...]]]:
    """Each list of thresholds that the rules search by halves."""
    yield "rules.toml target_moved", tables.rules.aiming.target_moved
    yield "rules.toml slows", tables.rules.heat.slows
    yield "rules.toml spoils_aim", tables.rules.heat.spoils_aim
    for key, weapon in tables.weapons.items():
        yield f"weapons.toml [{key}] ranges", weapon.ranges


def _references(tables: Tables) -> Iterator[tuple[str, object, dict[Any, Any]]]:
    """Each place where one table names a row of another."""
    for design in tables.rules.force:
        yield "rules.toml force", design, tables.mechs
    open_ground = {key: terrain for key, terrain in tables.terrain.items() if not terrain.strength}
    bases = tables.rules.bases
    for design in bases.force:
        yield "rules.toml [bases] force", design, tables.mechs
    for kind in (bases.headquarters, *bases.structures):
        yield "rules.toml [bases]", kind, tables.structures
    for key, blueprint in tables.structures.items():
        for armament in blueprint.weapons:
            yield f"structures.toml [{key}] weapons", armament, tables.weapons
    for key, terrain in tables.terrain.items():
        if terrain.strength:
            yield f"terrain.toml [{key}] leaves", terrain.leaves, open_ground
    for key, weapon in tables.weapons.items():
        if weapon.rack:
            yield f"weapons.toml [{key}] rack", weapon.rack, tables.rules.missiles
    for key, mech in tables.mechs.items():
        for mount in mech.mounts:
            yield f"mechs.toml [{key}] weapon", mount.weapon, tables.weapons
