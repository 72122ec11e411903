"""From the name of an arena to the arena, and the list of arenas to choose from."""

import re
from contextlib import suppress
from os.path import isfile
from pathlib import Path
from typing import Any

from components.blast.arena import Arena
from components.errors import UserError
from components.language import N_, _
from components.match import Options
from resources.blast_arenas import ArenaFile, arena_text, check_size, read_arena, shipped_arenas
from resources.file_kinds import Kind, expect_kind
from resources.granatier import COVER, GRID, read_granatier
from resources.mods import mod_files
from resources.settings import home
from resources.themes import theme_names
from resources.typed_files import as_key, naming
from systems.blast.generator import SMALLEST_GENERATED, generate

GENERATED = {"quick": (N_("Quick"), 15, 11), "small": (N_("Small"), 11, 9), "large": (N_("Large"), 17, 13)}
SUFFIXES = (".toml", COVER, GRID)  # of files with one name, the first is meant


def find_arena(name: str, seed: int) -> Arena:
    """The arena with that key, size or path."""
    key = as_key(name)
    if size := _size(key):
        with naming("--map"):
            check_size(*size, SMALLEST_GENERATED)
        return generate(*size, seed)
    return _named(name).arena


def is_generated(name: str) -> bool:
    return _size(as_key(name)) is not None


def arena_notes(options: Options) -> tuple[str, ...]:
    """What was approximated in the chosen arena."""
    return () if is_generated(options.map) else _named(options.map).warnings


def _named(name: str) -> ArenaFile:
    return read_any_arena(_designed().get(as_key(name)) or _players_arenas().get(as_key(name)) or _file(name))


def _designed() -> dict[str, Path]:
    """A mod's arena replaces the game's own of that name."""
    return shipped_arenas() | mod_files("arenas")


def arena_choices() -> list[tuple[str, str]]:
    """Each key for `find_arena`, with its untranslated title: generated, shipped, then the player's sound ones."""
    choices = [(key, title) for key, (title, *_size) in GENERATED.items()]
    choices += ((key, read_any_arena(path).arena.name) for key, path in _designed().items())
    own: dict[Arena, str] = {}  # Granatier's two files are one arena
    for key, path in _players_arenas().items():
        with suppress(UserError):
            own.setdefault(read_any_arena(path).arena, key)
    return choices + sorted(((key, arena.name) for arena, key in own.items()), key=lambda choice: choice[1].lower())


def read_any_arena(path: Path) -> ArenaFile:
    """In our format or Granatier's."""
    expect_kind(path, Kind.ARENA)
    return read_granatier(path) if path.suffix.lower() in (COVER, GRID) else read_arena(path)


def arena_facts(path: Path) -> dict[str, Any]:
    """What `inspect` says of an arena."""
    file = read_any_arena(path)
    arena, warnings = file.arena, list(file.warnings)
    if as_key(arena.theme) not in map(as_key, theme_names()):
        warnings.append(_("the theme {name!r} is not installed").format(name=arena.theme))
    facts = {"kind": "arena", "name": arena.name, "theme": arena.theme, "columns": arena.columns, "rows": arena.rows}
    return facts | {"spawns": len(arena.spawns), "warnings": warnings}


def converted_arena(path: Path) -> tuple[bytes, tuple[str, ...]]:
    """The contents of a file in our format, and the warnings."""
    file = read_any_arena(path)
    return arena_text(file.arena, file.notes).encode(), file.warnings


def _size(key: str) -> tuple[int, int] | None:
    if match := re.fullmatch(r"(\d{1,9})-?[x×]-?(\d{1,9})", key):
        return int(match[1]), int(match[2])
    return GENERATED[key][1:] if key in GENERATED else None


def _players_arenas() -> dict[str, Path]:
    """By the file's name without its suffix, or by its whole path where that name means something else."""
    arenas, shipped = dict[str, Path](), _designed()
    with suppress(OSError):
        paths = [path for path in (home() / "arenas").absolute().iterdir() if path.suffix.lower() in SUFFIXES]
        for path in sorted(paths, key=lambda path: (SUFFIXES.index(path.suffix.lower()), path)):
            key = as_key(path.stem)
            taken = key in arenas or key in shipped or _size(key) or "." in key
            arenas[str(path) if taken else key] = path
    return arenas


def _file(name: str) -> Path:
    """A word with no folder or suffix is a misspelt name, unless a file is called that."""
    path = Path(name)
    if not (path.suffix or len(path.parts) > 1 or isfile(path)):  # noqa: PTH113 (pathlib raises on an overlong name)
        message = _("There is no arena {name!r}. Give one of {choices}, a size such as 15x11, or an arena file.")
        raise UserError(message.format(name=name.strip()[:60], choices=", ".join([*GENERATED, *_designed()])))
    return path
