"""The modes that can be edited."""

from pathlib import Path
from pkgutil import resolve_name

from msgspec.structs import replace

from components.editor import COMMENTS, Kit, Opened
from components.errors import UserError
from components.language import _
from game.app import screens_of
from game.editor.comments import head_of
from game.modes import MODES, find_mode
from resources.typed_files import printable

SUFFIX = ".toml"  # of our own formats


def kits() -> dict[str, Kit]:
    """Made afresh, since mods may have changed the tables."""
    paths = {name: screens_of(find_mode(name)).editor for name in MODES}
    return {name: resolve_name(path)() for name, path in paths.items() if path}


def kit_for(path: Path) -> Kit | None:
    return next((kit for kit in kits().values() if kit.opens(path)), None)


def read(path: Path) -> tuple[Kit, Opened]:
    if kit := kit_for(path):
        return kit, _with_comments(kit.read(path), path)
    known = path.is_file()
    message = _("{name}: the editor opens maps and arenas only.") if known else _("{name}: there is no such file")
    raise UserError(printable(message.format(name=path.name or path)))


def _with_comments(opened: Opened, path: Path) -> Opened:
    if path.suffix.lower() != SUFFIX:
        return opened
    return opened._replace(draft=replace(opened.draft, details=opened.draft.details | {COMMENTS: head_of(path)}))
