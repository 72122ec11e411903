"""Reads Frontline's rule tables."""

import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from components.errors import UserError
from components.frontline.tables import Design, Rules, Tables, Terrain, Weapon
from components.language import _

SHIPPED = Path(__file__).parent / "rules" / "frontline"
T = TypeVar("T")


@cache
def load_tables(folder: Path = SHIPPED) -> Tables:
    tables = Tables(
        rules=_convert(_read(folder / "rules.toml"), Rules, "rules.toml"),
        terrain=_rows(folder / "terrain.toml", Terrain),
        weapons=_rows(folder / "weapons.toml", Weapon),
        mechs=_rows(folder / "mechs.toml", Design),
    )
    for where, key, known in _references(tables):
        if key not in known:
            choices = ", ".join(map(str, known))
            raise UserError(_("{where}: {key!r} is not one of {choices}").format(where=where, key=key, choices=choices))
    return tables


def _read(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(path.read_text("utf-8-sig"))
    except (OSError, ValueError) as error:
        raise UserError(f"{path.name}: {error}") from error


def _convert(data: object, shape: type[T], where: str) -> T:
    try:
        return msgspec.convert(data, shape, str_keys=True)
    except msgspec.ValidationError as error:
        raise UserError(f"{where}: {error}") from error


def _rows(path: Path, shape: type[T]) -> dict[str, T]:
    return {key: _convert(row, shape, f"{path.name} [{key}]") for key, row in _read(path).items()}


def _references(tables: Tables) -> Iterator[tuple[str, object, dict[Any, Any]]]:
    """Each place where one table names a row of another."""
    for design in tables.rules.force:
        yield "rules.toml force", design, tables.mechs
    for key, terrain in tables.terrain.items():
        if terrain.strength:
            yield f"terrain.toml [{key}] leaves", terrain.leaves, tables.terrain
    for key, weapon in tables.weapons.items():
        if weapon.rack:
            yield f"weapons.toml [{key}] rack", weapon.rack, tables.rules.missiles
    for key, mech in tables.mechs.items():
        for mount in mech.mounts:
            yield f"mechs.toml [{key}] weapon", mount.weapon, tables.weapons
