"""Loads the mods in order. Each is read whole, on top of those before it, and left out whole if any of it is wrong."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import filterfalse
from pathlib import Path
from pkgutil import resolve_name
lazy from multiprocessing import parent_process

from msgspec import Struct

from components.errors import UserError
from components.language import _
from resources.mods import on_trial
from resources.mods.contents import Mod, is_litter, read_contents, within
from resources.mods.mistakes import Mistakes, each_of, gathering
from resources.mods.receipts import has_receipt, keep_receipt
from resources.settings import settings_or_defaults
from resources.typed_files import composed, printable
lazy from resources.catalogues import read_catalogue
lazy from resources.mods.art import read_art

MAX_MODS = 100
# Named, not imported: they ask for the mods themselves, and no mode may import another through this module.
TABLES = "resources.mods.tables:apply_mod"
READERS = {
    ("maps", ".toml"): "resources.frontline_maps:read_map",
    ("maps", ".board"): "resources.mods.tables:check_board",
    ("arenas", ".toml"): "resources.blast_arenas:read_arena",
    ("scenarios", ".toml"): "resources.frontline_maps:read_map_file",
    ("campaigns", ""): "resources.campaign_files:check_campaign",
    ("themes", ""): "resources.themes:read_theme_folder",
}


class Entry(Struct, frozen=True):
    """Something in the mods folder. It is in use, left out for a fault, or else turned off."""

    name: str
    mod: Mod | None = None
    faults: tuple[str, ...] = ()

    @property
    def notice(self) -> str:
        return self.telling(str(Mistakes(self.faults)))

    def telling(self, fault: str) -> str:
        return printable(_("The mod {name} is left out: {fault}").format(name=self.name, fault=fault))


_loaded: dict[Path, list[Entry]] = {}


def entries(folder: Path) -> list[Entry]:
    """Read once, and then again only after `forget`."""
    if folder not in _loaded:
        _loaded[folder] = _load(folder)
        for entry in _loaded[folder]:
            for fault in () if parent_process() else entry.faults:
                print(f"cinderhex: {entry.telling(fault)}", file=sys.stderr)
    return _loaded[folder]


def active(folder: Path) -> tuple[Mod, ...]:
    return tuple(entry.mod for entry in entries(folder) if entry.mod)


def forget() -> None:
    _loaded.clear()


def order_of(folder: Path) -> tuple[str, str]:
    """Mods apply in the order of their folders' names."""
    return folder.name.casefold(), folder.name


def _load(folder: Path) -> list[Entry]:
    found: list[Entry] = []
    off = settings_or_defaults().mods_off
    for path in sorted(filterfalse(is_litter, folder.glob("*")), key=order_of):
        name, before = printable(composed(path.name)), [entry.mod for entry in found if entry.mod]
        try:
            if name not in off and len(before) >= MAX_MODS:
                raise UserError(_("at most {most} mods can be on").format(most=MAX_MODS))
            found.append(Entry(name, None if name in off else checked(path, before)))
        except UserError as error:
            found.append(Entry(name, faults=tuple(map(printable, each_of(error)))))
        except Exception as error:  # a reader's own fault, which must not keep the game from starting either
            fault = _("the game failed to read it ({cause})").format(cause=repr(error)[:200])
            found.append(Entry(name, faults=(fault,)))
    return found


def checked(folder: Path, before: Sequence[Mod], afresh: bool = False) -> Mod:
    """Raises `UserError`. It reads the folder, the tables and then the maps, and stops after a stage with mistakes."""
    mod = read_contents(folder)
    if mod.files["art"]:
        mod.art = read_art(mod, before)
    with trial(mods := (*before, mod)):
        with gathering() as apart:
            for code, path in mod.files["locale"].items():
                with apart(), within(mod, path):
                    mod.catalogues[code] = read_catalogue(path)
            if mod.tables or mod.art or mod.files["mechs"]:
                with apart():
                    resolve_name(TABLES)(mod)
        if afresh or not has_receipt(mods):
            _read_the_rest(mod)
            if not afresh:
                keep_receipt(mods)
    return mod


def _read_the_rest(mod: Mod) -> None:
    """Only to find mistakes. These files are read again when they are used."""
    with gathering() as apart:
        for (kind, suffix), reader in READERS.items():
            for path in mod.files[kind].values():
                if path.name.lower().endswith(suffix):
                    with apart(), within(mod, path):
                        resolve_name(reader)(path)


@contextmanager
def trial(mods: Sequence[Mod]) -> Iterator[None]:
    """Within it, these are the active mods."""
    on_trial[:] = mods
    try:
        yield
    finally:
        on_trial.clear()
