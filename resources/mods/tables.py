"""Lays a mod's terrain, weapons and mechs over Frontline's tables."""

import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from msgspec.structs import replace

from components.errors import UserError
from components.frontline.tables import Design, Row, Tables, Terrain, Weapon
from components.language import _
from resources.frontline import SHIPPED, check_tables, load_tables
from resources.mods import active_mods
from resources.mods.contents import Mod, within
from resources.mods.looks import Looks
from resources.mods.mistakes import gathering
from resources.rows import folded, row_key, to_row
from resources.typed_files import hinted, naming, unexpected, unknown_key
lazy from resources.megamek.board import read_board
lazy from resources.units import read_unit, with_unit

MOST_ROWS = 200  # in one table, the game's own included; a server allows a few more, for mechs that players bring
LONGEST_KEY = 40
LONGEST = {"name": 60, "role": 200}
LIKE = "like"

_after: WeakKeyDictionary[Mod, Tables] = WeakKeyDictionary()


def tables_with(mods: Sequence[Mod]) -> Tables:
    return next((_after[mod] for mod in reversed(mods) if mod in _after), None) or load_tables(SHIPPED)


def apply_mod(mod: Mod) -> None:
    """Called once, while it is the last of the active mods."""
    tables = tables_with(active_mods())
    looks = Looks(mod, load_tables(SHIPPED), tables)

    def terrain(row: Terrain, old: Terrain | None) -> Terrain:
        if old and (old.wet, old.wades, not old.strength) != (row.wet, row.wades, not row.strength):
            raise UserError(_("maps rely on whether this terrain is wet, waded or a building: add a new one instead"))
        return looks.terrain(replace(row, leaves=row_key(row.leaves)))

    def mech(row: Design, _old: Design | None) -> Design:
        mounts = tuple(replace(mount, weapon=row_key(mount.weapon)) for mount in row.mounts)
        return looks.mech(replace(row, mounts=mounts, ammo=folded(row.ammo)))

    with gathering() as apart:
        with apart():
            rows = _merged(mod, "terrain.toml", tables.terrain, Terrain, terrain, {"ground": [""]})
            tables = replace(tables, terrain=rows)
        with apart():
            tables = replace(tables, weapons=_merged(mod, "weapons.toml", tables.weapons, Weapon, lambda it, _: it, {}))
        for key, path in mod.files["mechs"].items():
            with apart(), within(mod, path):
                tables = _with_unit_file(mod, tables, re.sub(r"\W+", "_", key)[:LONGEST_KEY], path)
        with apart():
            tables = replace(tables, mechs=_merged(mod, "mechs.toml", tables.mechs, Design, mech, {"model": ""}))
    looks.check_all_used()
    check_tables(tables)
    _check_counts(tables)
    _after[mod] = tables


def _with_unit_file(mod: Mod, tables: Tables, key: str, path: Path) -> Tables:
    """The mech is filed under its file's name, so that it can replace another, and `mechs.toml` can change it."""
    unit, warnings = read_unit(path, replace(tables, mechs=load_tables(SHIPPED).mechs))
    mod.warnings += (f"{path.name}: {warning}" for warning in warnings)
    grown, filed = with_unit(tables, unit)
    mech = grown.mechs[filed]
    mod.unit_names += mech.name, mech.role, *(grown.weapons[mount.weapon].name for mount in mech.mounts)
    _check_counts(tables := replace(grown, mechs=tables.mechs | {key: mech}))
    return tables


def _check_counts(tables: Tables) -> None:
    for name in ("terrain", "weapons", "mechs"):
        if len(getattr(tables, name)) > MOST_ROWS:
            message = _("{table}: the game and its mods have at most {most} rows here in all")
            raise UserError(message.format(table=f"{name}.toml", most=MOST_ROWS))


def check_board(path: Path) -> None:
    read_board(path, load_tables())


def _merged[T: Row](
    mod: Mod,
    file: str,
    rows: Mapping[str, T],
    shape: type[T],
    finish: Callable[[T, T | None], T],
    unless_given: dict[str, Any],
) -> dict[str, T]:
    merged, failed = dict(rows), set[str]()
    with naming(file):
        written = folded(mod.tables.get(file, {}))
    with gathering() as apart:
        for key, table in written.items():
            failed.add(key)
            with apart(), naming(f"{file} [{key[:LONGEST_KEY]}]"):
                if not (len(key) <= LONGEST_KEY and key.replace("_", "").isalnum()):
                    # Translators: a table's [heading] in a TOML file.
                    raise unexpected(_("heading"), _("a name of at most 40 letters, digits and _"), key)
                given, old = folded(table, (LIKE, *shape.__struct_fields__)), merged.get(key)
                if row_key(str(given.get(LIKE))) in failed - {key}:
                    continue  # the mistake is in the row that it copies
                base = _named(given.pop(LIKE), merged) if LIKE in given else old
                try:
                    row = to_row(given if base else unless_given | given, shape, base)
                except UserError as error:  # the heading may be a slip for that of a row to change
                    raise UserError(str(error) if base or "name" in given else hinted(str(error), key, rows)) from error
                _check_words(row)
                merged[key] = finish(row, old)
                failed.remove(key)
    return merged


def _named[T](name: object, rows: Mapping[str, T]) -> T:
    with naming(LIKE):
        if not isinstance(name, str) or row_key(name) not in rows:
            raise unknown_key(name if isinstance(name, str) else "", rows)
    return rows[row_key(name)]


def _check_words(row: Row) -> None:
    for key in ("name", "role", "leaves"):
        text, most = getattr(row, key, ""), LONGEST.get(key, LONGEST_KEY)
        if len(text) > most or not text.isprintable() or (key == "name" and not text.strip()):
            raise unexpected(key, _("one line of text, of 1 to {most} characters").format(most=most), text)
