"""What a mod's folder may hold. A file that the game would not read is a mistake, never ignored."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from reprlib import repr as brief
from typing import Annotated, Any

from msgspec import Meta

from components.errors import UserError
from components.language import N_, _, grouped
from resources.languages import language_code
from resources.mods.mistakes import gathering
from resources.typed_files import (
    FORMAT_KEY,
    TITLE_KEY,
    Shapes,
    as_key,
    composed,
    hinted,
    naming,
    one_line,
    printable,
    read_toml,
    typed_keys,
)
lazy from components.images import Cutout
lazy from resources.catalogues import Catalogue

FORMAT, MAX_FILES, MAX_DEPTH, MAX_BYTES = 1, 5000, 4, 200_000
COVER = "mod.toml"
TABLES = "terrain.toml", "weapons.toml", "mechs.toml"
FOLDERS = {  # and the suffixes of their files
    "art": (".png",),
    "mechs": (".mtf", ".toml"),
    "maps": (".toml", ".board"),
    "arenas": (".toml",),
    "scenarios": (".toml",),
    "themes": (),  # a folder for each
    "campaigns": (),
    "locale": (".po",),
}
_NOTES = ("readme", "license", "licence", "credits", "changelog")
_LITTER = ("thumbs.db", "desktop.ini", "__macosx")
_KEYS: Shapes = {
    "format": FORMAT_KEY,
    "title": TITLE_KEY,
    "description": (Annotated[str, Meta(max_length=200)], N_("text in quotes, of at most 200 characters")),
}


@dataclass(eq=False)
class Mod:
    folder: Path
    title: str
    description: str = ""
    tables: dict[str, dict[str, Any]] = field(default_factory=dict)  # as written, by the name of the file
    files: dict[str, dict[str, Path]] = field(default_factory=lambda: {kind: {} for kind in FOLDERS})  # then by key
    art: dict[str, Cutout] = field(default_factory=dict)  # by key
    catalogues: dict[str, Catalogue] = field(default_factory=dict)  # by language
    unit_names: list[str] = field(default_factory=list)  # of the mechs and weapons in its unit files
    warnings: list[str] = field(default_factory=list)  # what an import changed
    stamps: list[tuple[str, int, int, int]] = field(default_factory=list)  # each file's path, size and times


def read_contents(folder: Path) -> Mod:
    mod = Mod(folder, printable(composed(folder.name)))
    try:
        if not folder.is_dir():
            raise UserError(_("a mod must be a folder, so unpack this file or move it into one"))
        paths = list(islice(_walk(folder, folder), MAX_FILES + 1))
        if len(paths) > MAX_FILES:
            raise UserError(_("a mod has at most {most} files").format(most=grouped(MAX_FILES)))
        with gathering() as apart:
            for path in paths:
                if path.parent == folder or path.relative_to(folder).parts[0].strip().lower() in FOLDERS:
                    with apart():  # what is inside an unknown folder is no further mistake
                        _sort(mod, path)
                facts = path.stat()
                mod.stamps.append((str(path), facts.st_size, facts.st_mtime_ns, facts.st_ctime_ns))
    except OSError as error:
        raise UserError(f"{Path(error.filename or folder).name}: {error.strerror}") from error
    if not (any(mod.files.values()) or mod.tables.keys() - {COVER}):
        raise UserError(_("it holds none of {names}").format(names=", ".join((*TABLES, *FOLDERS))))
    with naming(COVER):
        keys = typed_keys(mod.tables.pop(COVER, {}), _KEYS, FORMAT)
        mod.title = printable(one_line(keys.get("title", ""), "title")) or mod.title
        mod.description = printable(one_line(keys.get("description", ""), "description"))
    return mod


@contextmanager
def within(mod: Mod, path: Path) -> Iterator[None]:
    """A reader names the file alone. This gives its place in the mod."""
    with naming(path.relative_to(mod.folder).as_posix()):
        try:
            yield
        except UserError as error:
            raise UserError(str(error).removeprefix(f"{printable(path.name)}: ")) from error


def is_note(path: Path) -> bool:
    return path.name.lower().partition(".")[0] in _NOTES and path.suffix.lower() in ("", ".txt", ".md")


def is_litter(path: Path) -> bool:
    """What editors and file managers leave behind, and notes for people."""
    name = path.name.lower()
    return is_note(path) or name.startswith(".") or name.endswith("~") or name in _LITTER


def _walk(root: Path, folder: Path) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if not is_litter(path):
            with naming(path.relative_to(root).as_posix()):
                if not path.resolve().is_relative_to(root.resolve()):
                    raise UserError(_("this link leads outside the mod's folder"))
                if len(path.relative_to(root).parts) > MAX_DEPTH:
                    raise UserError(_("a mod has at most {most} levels of folders").format(most=MAX_DEPTH))
            yield path
            if path.is_dir():
                yield from _walk(root, path)


def _sort(mod: Mod, path: Path) -> None:
    written = path.relative_to(mod.folder)
    top, *below = (part.strip().lower() for part in written.parts)
    if top not in (known := (COVER, *TABLES, *FOLDERS)):
        message = _("{name} is not one of {names}").format(name=brief(written.parts[0]), names=", ".join(known))
        raise UserError(printable(hinted(message, top, known)))
    with naming(written.as_posix()):
        if top not in FOLDERS:
            _put(mod.tables, top, read_toml(path, MAX_BYTES))
        elif not below or (not FOLDERS[top] and len(below) == 1):
            if not path.is_dir():
                raise UserError(_("expected a folder"))
            if below:
                _put(mod.files[top], as_key(path.name), path)
        elif FOLDERS[top] and not path.is_dir() and not (top == "locale" and path.suffix.lower() in (".mo", ".pot")):
            _put(mod.files[top], _key(top, path), path)


def _key(kind: str, path: Path) -> str:
    if path.suffix.lower() not in FOLDERS[kind]:
        raise UserError(_("expected a name that ends in {suffixes}").format(suffixes=", ".join(FOLDERS[kind])))
    if not (key := language_code(path.stem) if kind == "locale" else as_key(path.stem)):
        raise UserError(_("expected a language's code as the name, as in de.po or pt_BR.po"))
    return key


def _put[T](found: dict[str, T], key: str, value: T) -> None:
    if key in found:
        raise UserError(_("another file here is called {name} too").format(name=brief(key)))
    found[key] = value
