"""What `inspect` says of a mod."""

import os
from pathlib import Path
from typing import Any

from resources.mods import active_mods, mods_folder
from resources.mods.contents import COVER, TABLES, Mod
from resources.mods.loading import checked, order_of
from resources.mods.unused import unused_strings
from resources.rows import row_key


def folder_of(path: Path) -> Path:
    """A mod may be named by its `mod.toml`."""
    return Path(os.path.abspath(path.parent if path.name.lower() == COVER and path.is_file() else path))  # noqa: PTH100


def mod_facts(path: Path) -> dict[str, Any]:
    """One in the mods folder is checked on top of those before it. Any other is checked alone."""
    folder = folder_of(path)
    installed = active_mods() if folder.parent == mods_folder() else ()
    mod = checked(folder, [other for other in installed if order_of(other.folder) < order_of(folder)], afresh=True)
    warnings = [*mod.warnings, *unused_strings(mod, installed)]
    return {"kind": "mod", "title": mod.title, **_holdings(mod), "warnings": warnings}


def _holdings(mod: Mod) -> dict[str, list[str]]:
    """The keys of all that it adds or changes, by kind."""
    found = {file.removesuffix(".toml"): [*map(row_key, mod.tables.get(file, ()))] for file in TABLES}
    for kind, files in mod.files.items():
        found[kind] = [*found.get(kind, ()), *files]
    del found["art"]
    return found
