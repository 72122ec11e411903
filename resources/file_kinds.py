"""Tells what a file is. Several kinds share a suffix, so its contents decide, even where they have a mistake."""

import re
from enum import Enum
from functools import lru_cache
from os.path import isdir, isfile
from pathlib import Path

from components.errors import UserError
from components.language import N_, _
from resources.typed_files import printable
from resources.xml_files import root_of


class Kind(Enum):
    RECORD = N_("a record")
    GAME = N_("a Gravon game")
    MAP = N_("a Frontline map")
    BOARD = N_("a MegaMek board")
    UNIT = N_("a mech")
    MOD = N_("a mod")
    ARENA = N_("a Blast arena")
    THEME = N_("a Blast theme")


HEAD = 1_000_000  # the bytes that are looked at
THEME_FILE, MOD_FILE = "theme.toml", "mod.toml"

_BY_SUFFIX = {".xml": Kind.GAME, ".toml": Kind.MAP, ".desktop": Kind.ARENA}  # where the contents do not tell
_MEGAMEK = {".board": Kind.BOARD, ".mtf": Kind.UNIT}
_BY_ROOT = {"stratego": Kind.GAME, "arena": Kind.ARENA}
_KEYS = {
    Kind.MAP: {b"title", b"starts", b"relays", b"roads", b"terrain", b"elevation", b"depth", b"legend"},
    Kind.ARENA: {b"name", b"theme", b"grid", b"arena"},  # the last is the heading of Granatier's .desktop
    Kind.UNIT: {b"mech", b"tons", b"walk", b"sinks", b"mounts", b"armour", b"structure", b"sensors", b"rear"},
    Kind.THEME: {b"base", b"tile", b"debris", b"floor", b"wall", b"crate", b"background", b"mech", b"bomb"},
}
_KEY = re.compile(rb"""^(?:\xef\xbb\xbf)?[ \t\["']*([a-z]+)[ \t"']*[=\]]""", re.MULTILINE)
_BOARD = re.compile(rb"^(?:\xef\xbb\xbf)?[ \t]*size[ \t]+\d+[ \t]+\d", re.MULTILINE)
_USES = {
    Kind.RECORD: "cinderhex open {path}",
    Kind.GAME: "cinderhex open {path}",
    Kind.MAP: "cinderhex play frontline --map {path}",
    Kind.BOARD: "cinderhex play frontline --map {path}",
    Kind.UNIT: "cinderhex play frontline --units {path}",
    Kind.MOD: "cinderhex inspect {path}",
    Kind.ARENA: "cinderhex play blast --map {path}",
    Kind.THEME: "cinderhex play blast --rules theme={path}",
}


def kind_of(path: Path) -> Kind:
    """Which reader to try. It is for that reader to say what is wrong with the file."""
    is_theme = path.name.lower() == THEME_FILE or isfile(path / THEME_FILE)  # noqa: PTH113 (pathlib may raise)
    if not is_theme and (path.name.lower() == MOD_FILE or isdir(path)):  # noqa: PTH112
        return Kind.MOD
    by_name = Kind.THEME if is_theme else (_BY_SUFFIX | _MEGAMEK).get(path.suffix.lower(), Kind.RECORD)
    return _evident(path) or by_name


def expect_kind(path: Path, wanted: Kind) -> None:
    """Refuse a file that is plainly something else, and say how to use it."""
    kind = _evident(path)
    if kind and kind is not wanted:
        message = _("{name}: this is {kind}, not {wanted}. Try: {command}")
        command = _USES[kind].format(path=f'"{path}"' if " " in str(path) else path)
        raise UserError(
            printable(message.format(name=path.name, kind=_(kind.value), wanted=_(wanted.value), command=command))
        )


def _evident(path: Path) -> Kind | None:
    try:
        if not path.is_file():
            return None
        with path.open("rb") as file:
            head = file.read(HEAD)
    except OSError:
        return None
    return _shown_by(head, path.suffix.lower())


@lru_cache(maxsize=1)  # opening a file asks a dozen times
def _shown_by(head: bytes, suffix: str) -> Kind | None:
    if head.startswith(b"PK\3\4"):
        return Kind.RECORD if b"header.json" in head else None
    if suffix == ".xml" and (root := root_of(head)):
        return _BY_ROOT.get(root)
    head = head.lower().replace(b"\r", b"\n")
    keys = set(_KEY.findall(head))
    if not keys and (_BOARD.search(head) or suffix in _MEGAMEK):
        return _MEGAMEK.get(suffix, Kind.BOARD)
    first, second = sorted(_KEYS, key=lambda kind: -len(keys & _KEYS[kind]))[:2]
    return first if len(keys & _KEYS[first]) > len(keys & _KEYS[second]) else None
