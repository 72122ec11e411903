"""Unit files: one mech each, in the game's own format or MegaMek's."""

import re
import tomllib
from itertools import count
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace
lazy import tomli_w

from components.errors import UserError
from components.frontline.tables import Design, Tables, UnitFile, Weapon
from components.language import N_, _
from resources.frontline import SHIPPED, check_tables, load_tables
from resources.rows import folded, row_key, to_row
from resources.typed_files import FORMAT_KEY, missing, naming, read_bytes, read_toml, typed_keys, unexpected
lazy from resources.megamek.mtf import parse_mtf

MAX_BYTES = 1_000_000
LONGEST_NAME, LONGEST_ROLE, MOST_WEAPONS = 60, 200, 32
_KEYS = {
    "format": FORMAT_KEY,
    "mech": (dict, N_("a table headed [mech]")),
    "weapons": (dict, N_("tables with headings such as [weapons.laser]")),
}


def read_unit(path: Path, tables: Tables) -> tuple[UnitFile, tuple[str, ...]]:
    """The mech with every weapon that it carries, and whatever an import changed."""
    with naming(path.name):
        if path.suffix.lower() == ".toml":
            return _unit(read_toml(path, MAX_BYTES), tables), ()
        return parse_mtf(
            read_bytes(path, MAX_BYTES).decode("utf-8-sig", "replace")
        )  # real files have stray bytes in lore


def parse_unit(text: str, tables: Tables) -> UnitFile:
    try:
        return _unit(tomllib.loads(text), tables)
    except (ValueError, RecursionError) as error:
        raise UserError(_("this is not TOML: {error}").format(error=str(error)[:200])) from error


def unit_text(unit: UnitFile) -> str:
    weapons = {key: _written(weapon) for key, weapon in unit.weapons.items()}
    return tomli_w.dumps({"format": 1, "mech": _written(unit.mech), **({"weapons": weapons} if weapons else {})})


def with_unit(tables: Tables, unit: UnitFile) -> tuple[Tables, str]:
    """The tables with one more mech, and its key. No row that they have is changed."""
    weapons, mechs = dict(tables.weapons), dict(tables.mechs)
    keys = {key: _filed(weapons, key, weapon, ()) for key, weapon in unit.weapons.items()}
    design = replace(
        unit.mech,
        mounts=tuple(replace(mount, weapon=keys.get(mount.weapon, mount.weapon)) for mount in unit.mech.mounts),
        ammo={keys.get(key, key): volleys for key, volleys in unit.mech.ammo.items()},
    )
    key = _filed(mechs, re.sub(r"\W+", "_", design.name.lower()).strip("_") or "mech", design, (*tables.structures,))
    return replace(tables, weapons=weapons, mechs=mechs), key


def _filed[T](rows: dict[str, T], wanted: str, row: T, taken: tuple[str, ...]) -> str:
    """Put a row under the key wanted or, if another has that, under a numbered one."""
    keys = (f"{wanted}_{number}" if number > 1 else wanted for number in count(1))
    return next(key for key in keys if key not in taken and rows.setdefault(key, row) == row)


def _unit(table: dict[str, Any], tables: Tables) -> UnitFile:
    keys, weapons = typed_keys(table, _KEYS), {}
    if "mech" not in keys:
        raise missing("mech", _KEYS)
    if len(keys.get("weapons", ())) > MOST_WEAPONS:
        raise UserError(_("a unit has at most {most} kinds of weapon").format(most=MOST_WEAPONS))
    for key, row in folded(keys.get("weapons", {})).items():
        _check_text("weapons", key, LONGEST_NAME)
        with naming(f"[weapons.{key}]"):
            weapons[key] = to_row(row, Weapon)
            _check_text("name", weapons[key].name, LONGEST_NAME)
    with naming("[mech]"):
        design = to_row(keys["mech"], Design)
        mounts = tuple(replace(mount, weapon=row_key(mount.weapon)) for mount in design.mounts)
        design = replace(design, model=row_key(design.model), mounts=mounts, ammo=folded(design.ammo))
        _check_design(design, tables)
    known = tables.weapons | weapons
    try:
        check_tables(replace(tables, weapons=known, mechs=tables.mechs | {"[mech]": design}))
    except UserError as error:  # it names the tables' own files
        raise UserError(re.sub(r"^\w+\.toml ", "", str(error)).replace("[[mech]]", "[mech]")) from error
    return UnitFile(design, {mount.weapon: known[mount.weapon] for mount in mounts})


def _check_design(design: Design, tables: Tables) -> None:
    _check_text("name", design.name, LONGEST_NAME)
    _check_text("role", design.role, LONGEST_ROLE)
    models = dict.fromkeys(mech.model for each in (load_tables(SHIPPED), tables) for mech in each.mechs.values())
    if design.model not in models:
        raise unexpected("model", _("one of {choices}").format(choices=", ".join(models)), design.model)
    if spare := design.ammo.keys() - {mount.weapon for mount in design.mounts}:
        raise unexpected("ammo", _("a weapon that the mech carries"), min(spare))


def _check_text(key: str, text: str, most: int) -> None:
    if not (text.strip() and len(text) <= most and text.isprintable()):
        raise unexpected(key, _("one line of 1 to {most} characters").format(most=most), text)


def _written(value: object) -> Any:
    """As plain tables and lists, without the keys that may be left out."""
    if isinstance(value, tuple):
        return [*map(_written, value)]
    if not isinstance(value, msgspec.Struct):
        return value
    given = ((field, getattr(value, field.name)) for field in msgspec.structs.fields(value))
    return {field.name: _written(each) for field, each in given if each not in (field.default, {})}
