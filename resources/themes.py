"""From the name of a theme to the theme, and the list of themes to choose from."""

from contextlib import suppress
from os.path import isdir, isfile
from pathlib import Path
from typing import Any

from components.errors import UserError
from components.language import N_, _, capitalised
from components.themes import Strip, Theme
from resources.file_kinds import THEME_FILE, Kind, expect_kind
from resources.mods import mod_files
from resources.settings import home
from resources.theme_roles import DEBRIS, ROLES, TILE, baked_name
from resources.typed_files import as_key, file_within, printable
lazy from resources.theme_files import read_theme

_TITLES = {"foundry": N_("Foundry"), "glacier": N_("Glacier"), "meadow": N_("Meadow")}


def theme_names() -> list[str]:
    """The shipped ones, then the player's, which are not read until they are loaded, and the mods'."""
    folders = _players_themes() | mod_files("themes")
    return [*DEBRIS, *(folder.name for key, folder in folders.items() if key not in DEBRIS)]


def theme_title(name: str) -> str:
    return _(_TITLES[name]) if name in _TITLES else capitalised(_(name))


def load_theme(name: str) -> Theme:
    """The theme with that name, or in that folder. Every mistake in it is found here, and none while it is drawn."""
    if folder := mod_files("themes").get(key := as_key(name)):
        return read_theme_folder(folder)
    if key in DEBRIS:
        return Theme(key, TILE, DEBRIS[key], {role: Strip((baked_name(key, role),)) for role in ROLES})
    if folder := _players_themes().get(key):
        return read_theme_folder(folder)
    path = Path(name).absolute()
    if name.strip() and isdir(path):  # noqa: PTH112 (pathlib raises on an overlong name)
        return read_theme(file_within(path, THEME_FILE), str(path))
    if isfile(path):  # noqa: PTH113
        expect_kind(path, Kind.THEME)
        return read_theme(path, str(path))
    message = _("There is no theme {name!r}. Give one of {choices}, or a folder that holds a theme.toml.")
    raise UserError(printable(message.format(name=name.strip()[:200], choices=", ".join(theme_names()))))


def read_theme_folder(folder: Path) -> Theme:
    return read_theme(file_within(folder, THEME_FILE), folder.name)


def theme_facts(path: Path) -> dict[str, Any]:
    """What `inspect` says of a theme's file or folder."""
    theme = load_theme(str(path.absolute()))
    folder = path.absolute() if path.is_dir() else path.absolute().parent
    return {"kind": "theme", "name": printable(folder.name), "tile": theme.tile}


def _players_themes() -> dict[str, Path]:
    """By key. A shipped theme keeps its name."""
    themes: dict[str, Path] = {}
    with suppress(OSError):
        for folder in sorted((home() / "themes").iterdir()):
            with suppress(OSError, UserError):
                if as_key(folder.name) not in DEBRIS and file_within(folder, THEME_FILE).is_file():
                    themes.setdefault(as_key(folder.name), folder)
    return themes
