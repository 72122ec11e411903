"""The player's mods. With none installed, this module is all that is imported, and one folder all that is read."""

from contextlib import suppress
from pathlib import Path

from resources.settings import home
lazy from resources.mods import loading
lazy from resources.mods.contents import Mod

on_trial: list[Mod] = []  # while one is checked: those before it, and itself


def mods_folder() -> Path:
    return (home() / "mods").absolute()


def has_mods() -> bool:
    with suppress(OSError):
        return any(mods_folder().iterdir())
    return False


def active_mods() -> tuple[Mod, ...]:
    """Those that are sound and turned on, in the order in which they apply."""
    if on_trial:
        return tuple(on_trial)
    return loading.active(mods_folder()) if has_mods() else ()


def mod_files(kind: str) -> dict[str, Path]:
    """What is in the mods' folders of that name, by key. Of two with one key, the later mod's is given."""
    return {key: path for mod in active_mods() for key, path in mod.files[kind].items()}


def mod_faults() -> list[str]:
    """A sentence for each mod that is left out."""
    return [entry.notice for entry in loading.entries(mods_folder()) if entry.faults] if has_mods() else []
