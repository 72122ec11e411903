"""What the files that people type have in common: a limit of size, keys in either case, and one-line errors."""

import re
import tomllib
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from io import BytesIO, TextIOWrapper
from pathlib import Path
from reprlib import repr as brief
from typing import Annotated, Any
from unicodedata import category, normalize
from unicodedata import name as letter_name
lazy from difflib import get_close_matches

import msgspec
from msgspec import Meta

from components.errors import UserError
from components.language import N_, _, grouped

Shapes = Mapping[str, tuple[Any, str]]  # each key's type, and how to say it (untranslated)

FORMAT_KEY = Annotated[int, Meta(ge=1)], N_("a whole number, as in format = 1")
GRID_KEY = str, N_("rows of text between ''' marks")
TITLE_KEY = Annotated[str, Meta(max_length=60)], N_("text in quotes, of at most 60 characters")
LONGEST_NAME = 255  # of a file
JOINERS = "\u200c\u200d"  # not printable, but Persian and Indic words are spelt with them
NO_BREAK_SPACE = "\u00a0"  # nor is this, which French puts before a colon


def can_print(letter: str) -> bool:
    return letter.isprintable() or letter in JOINERS or letter == NO_BREAK_SPACE


def printable(text: str) -> str:
    return "".join(letter if can_print(letter) else "?" for letter in text)


@contextmanager
def naming(where: object) -> Iterator[None]:
    """Put a file's or a key's name before any mistake found inside."""
    try:
        yield
    except UserError as error:
        raise UserError(printable(f"{where}: {error}")) from error


def unexpected(where: str, expected: str, found: object) -> UserError:
    try:
        shown = brief(found)
    except ValueError:  # Python will not print a number of thousands of digits
        shown = "…"
    return UserError(
        _("{where}: expected {expected}, found {found}").format(where=where, expected=expected, found=shown)
    )


def unknown_key(written: str, known: Collection[str]) -> UserError:
    message = _("the key {key} is not one of {keys}").format(key=brief(written), keys=", ".join(known))
    return UserError(hinted(message, written, known))


def hinted(message: str, written: str, known: Collection[str]) -> str:
    """With the known name that is most like the one written, if any is."""
    for name in get_close_matches(written.strip().lower()[:100], known, 1):
        return _("{mistake} (did you mean {name}?)").format(mistake=message, name=name)
    return message


def read_bytes(path: Path, most: int) -> bytes:
    try:
        if not path.is_file():
            special = path.exists() and not path.is_dir()
            raise UserError(_("this is a device or a pipe, not a file") if special else _("there is no such file"))
        if path.stat().st_size > most:
            raise UserError(_("too large: such a file has at most {most} bytes").format(most=grouped(most)))
        return path.read_bytes()
    except OSError as error:
        raise UserError(error.strerror) from error


def composed(text: str) -> str:
    """With each accent joined to its letter. macOS may keep them apart."""
    return normalize("NFC", text)


def read_text(path: Path, most: int) -> str:
    try:
        return composed(TextIOWrapper(BytesIO(read_bytes(path, most)), "utf-8-sig").read())
    except UnicodeError as error:
        raise UserError(_("expected text saved as UTF-8")) from error


def read_toml(path: Path, most: int) -> dict[str, Any]:
    return parse_toml(read_text(path, most))


def parse_toml(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        message = _("this is not TOML: {error}").format(error=str(error)[:200])
        culprit = error.doc[error.pos : error.pos + 1] if isinstance(error, tomllib.TOMLDecodeError) else ""
        if not culprit.isascii():  # a word processor's space or quote, which looks like a plain one
            message = _("{mistake}, where there is a {letter}").format(
                mistake=message, letter=letter_name(culprit, "?")
            )
        raise UserError(message) from error


def typed_keys(table: Mapping[str, Any], shapes: Shapes, newest: int = 1) -> dict[str, Any]:
    """The values by their keys in lower case, each of the right type. A newer format may have keys we do not know."""
    keys: dict[str, Any] = {}
    for written in sorted(table, key=lambda key: key.strip().lower() != "format"):
        key = written.strip().lower()
        if key not in shapes:
            raise unknown_key(written, shapes)
        if key in keys:
            raise UserError(_("the key {key} is given twice").format(key=brief(key)))
        shape, expected = shapes[key]
        try:
            keys[key] = msgspec.convert(table[written], shape)
        except msgspec.ValidationError as error:
            raise unexpected(key, _(expected), table[written]) from error
        if keys.get("format", newest) > newest:
            message = _("format: this version of the game reads format {known}, and the file needs a newer one")
            raise UserError(message.format(known=newest))
    return keys


def missing(key: str, shapes: Shapes) -> UserError:
    return UserError(_("{key} is missing: expected {expected}").format(key=key, expected=_(shapes[key][1])))


def one_line(text: str, key: str) -> str:
    line = " ".join(text.split())
    if any(category(letter) == "Cc" for letter in line):
        raise unexpected(key, _("text without control characters"), line)
    return line


def file_within(folder: Path, name: str) -> Path:
    """A file that another names. It may have been named on Windows, where case and the kind of slash do not count."""
    outside = UserError(_("{name} is outside the folder").format(name=brief(name)))
    parts = name.strip().replace("\\", "/").split("/")
    if ".." in parts or ":" in name or (len(parts) > 1 and not parts[0]):
        raise outside
    path = folder
    try:
        for part in parts:
            if len(part) > LONGEST_NAME:
                raise ValueError(part)
            exact = (path / part).exists() or not path.is_dir()
            alike = [] if exact else [file for file in path.iterdir() if _alike(file.name, part)]
            path = alike[0] if len(alike) == 1 else path / part
        if not path.resolve().is_relative_to(folder.resolve()):
            raise outside
    except (OSError, ValueError, RuntimeError) as error:  # too long, a NUL in it, or a loop of links
        raise UserError(_("{name} is not the name of a file").format(name=brief(name))) from error
    return path


def _alike(one: str, other: str) -> bool:
    return composed(one).casefold() == composed(other).casefold()


def as_key(name: str) -> str:
    """However a name was typed: `Kiln Pass` and `kiln_pass` are `kiln-pass`."""
    return re.sub(r"[\s_]+", "-", composed(name).strip().lower())
