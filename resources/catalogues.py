"""Reads a gettext `.po` file, and refuses any translation that could not safely stand in for its source."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from gettext import c2py
from hashlib import blake2b
from pathlib import Path
from reprlib import repr as brief
from string import Formatter

import msgspec
from msgspec import Struct
lazy from babel.messages.catalog import Message
lazy from babel.messages.pofile import PoFileError, read_po

from components.errors import UserError
from components.language import CONTEXT, _
from resources.settings import home, write_whole
from resources.typed_files import JOINERS, naming, read_bytes, read_text, unexpected

MAX_BYTES, MAX_LETTERS, MAX_FORMS = 2_000_000, 2000, 6
CHECKS = b"2"  # raise it with any new check, so that kept catalogues are read again

_LINE = re.compile(r'(msgctxt|msgid_plural|msgid|msgstr(?:\[\d\])?|)\s*("(?:[^"\\]|\\.)*+")', re.IGNORECASE)
_FORMS = re.compile(r"nplurals\s*=\s*([^;\s\\]*)", re.IGNORECASE)
_PERCENTS = re.compile(r"%\(\w+\)\w|%%|%[sr]?")  # argparse fills these in
_UNSEEN = re.compile(f"[\n\u00a0\u202f{JOINERS}]")  # not printable, but allowed
_NOT_IN_THE_TYPEFACE = str.maketrans("\u202f\u2011", "\u00a0-")  # the narrow no-break space and the no-break hyphen

type Key = str | tuple[str, str]  # a string after any context, or a singular and a plural


class Catalogue(Struct, frozen=True):
    rule: str  # for plurals, in gettext's notation
    texts: dict[str, str]
    plurals: list[tuple[str, str, tuple[str, ...]]]  # the singular, the plural, and their translations

    def sources(self) -> list[Key]:
        return [*self.texts, *((one, many) for one, many, _forms in self.plurals)]


def read_catalogue(path: Path) -> Catalogue:
    """Parsing is too slow for every launch, so the result is kept, under a hash of the text."""
    with naming(path.name):
        text = read_text(path, MAX_BYTES)
        kept = home() / "cache" / f"{blake2b(text.encode(), digest_size=16, salt=CHECKS).hexdigest()}.catalogue"
        with suppress(UserError, msgspec.MsgspecError, UnicodeError):
            return msgspec.msgpack.decode(read_bytes(kept, 2 * MAX_BYTES), type=Catalogue)
        catalogue = parse_catalogue(text)
    with suppress(UserError):
        write_whole(kept, msgspec.msgpack.encode(catalogue))
    return catalogue


def parse_catalogue(text: str) -> Catalogue:
    lines = list(_lines(text))
    for count in _FORMS.findall("".join(line.partition('"')[2][:-1] for line in lines)):
        if count not in map(str, range(1, MAX_FORMS + 1)):
            raise unexpected("nplurals", _("a whole number from 1 to {most}").format(most=MAX_FORMS), count)
    try:
        parsed = read_po(lines, abort_invalid=True)
    except PoFileError as error:
        with naming(_line(error.lineno + 1)):
            raise UserError(_("expected a msgid and its msgstr, or one msgstr for each plural form")) from error
    except (ValueError, LookupError, AttributeError) as error:
        raise UserError(_("this is not a gettext catalogue: {error}").format(error=str(error)[:160])) from error
    catalogue = Catalogue(parsed.plural_expr, {}, [])
    _check_rule(parsed.plural_expr, parsed.num_plurals)
    for message in parsed:
        if message.id and not message.fuzzy:
            with naming(_line(message.lineno or 0)):
                _add(catalogue, message)
    return catalogue


def _line(number: int) -> str:
    return _("line {number}").format(number=number)


def _lines(text: str) -> Iterator[str]:
    """Babel cuts the ends off a string that lacks its quotes, and says nothing."""
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if not line or line.startswith("#"):
            yield "#, fuzzy" if line.startswith("#,") and "fuzzy" in line else ""
        elif match := _LINE.fullmatch(line):
            yield f"{match[1].lower()} {match[2]}".strip()
        else:
            raise unexpected(_line(number), _("msgid, msgid_plural or msgstr, and text in quotes"), line)


def _check_rule(rule: str, forms: int) -> None:
    with suppress(ValueError, ArithmeticError, SyntaxError):
        if set(map(c2py(rule), range(1200))) <= set(range(forms)):
            return
    raise unexpected("Plural-Forms", _("a rule that gives 0 to {last} for every n").format(last=forms - 1), rule)


def key_of(message: Message) -> Key:
    """What the game looks it up by."""
    context = f"{message.context}{CONTEXT}" if message.context else ""
    return context + message.id if isinstance(message.id, str) else (context + message.id[0], message.id[1])


def forms_of(message: Message) -> tuple[str, ...]:
    return (message.string,) if isinstance(message.string, str) else tuple(message.string or ("",))


def check_message(message: Message) -> None:
    """Raises `UserError` unless every form of the translation can be filled in as its source is."""
    for form in forms_of(message):
        if isinstance(message.id, str):
            _check(form, message.id, message.id)
        else:
            _check(form, message.id[0], message.id[1], counted=True)


def _add(catalogue: Catalogue, message: Message) -> None:
    """What is left empty stays in English."""
    if any(forms := tuple(form.translate(_NOT_IN_THE_TYPEFACE) for form in forms_of(message))):
        check_message(message)
        if isinstance(key := key_of(message), str):
            catalogue.texts[key] = forms[0]
        else:
            catalogue.plurals.append((*key, forms))


def _check(translation: str, singular: str, plural: str, counted: bool = False) -> None:
    if not (0 < len(translation) <= MAX_LETTERS and _UNSEEN.sub("", translation).isprintable()):
        raise unexpected("msgstr", _("1 to {most} printable characters").format(most=MAX_LETTERS), translation)
    one, many, given = _fields(singular), _fields(plural), _fields(translation)
    if one is None or many is None:  # the source is shown as it is, and never filled in
        return
    needed = Counter({field: 1 for field in one & many if not (counted and field.startswith("{count"))})
    if given is None or not needed <= given <= one | many:
        fields = " ".join(one | many)
        expected = _("the fields {fields}").format(fields=fields) if fields else _("no fields, braces or percent signs")
        raise unexpected(brief(singular), expected, translation)


def _fields(text: str) -> Counter[str] | None:
    """Each field as written, with its format. Named ones may be repeated, and count once."""
    try:
        parts = [part[1:] for part in Formatter().parse(text) if part[1] is not None]
    except ValueError:
        return None
    fields = [f"{{{name}{f'!{way}' if way else ''}{f':{form}' if form else ''}}}" for name, form, way in parts]
    named = {field for field in fields if field[1].isalpha()}
    return Counter([*sorted(named), *(field for field in fields if field not in named), *_PERCENTS.findall(text)])
