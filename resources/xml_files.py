"""Reads other programs' XML. Entities can be declared only in a DTD, so refusing that refuses both."""

from codecs import BOM_UTF8
from collections.abc import Callable
from contextlib import suppress
from xml.parsers import expat

from components.errors import UserError
from components.language import _

Attributes = dict[str, str]

_CUT = (expat.errors.XML_ERROR_NO_ELEMENTS, expat.errors.XML_ERROR_UNCLOSED_TOKEN, expat.errors.XML_ERROR_PARTIAL_CHAR)


def parse_xml(
    contents: bytes,
    start: Callable[[str, Attributes], object],
    end: Callable[[str], object] = str,
    text: Callable[[str], object] = str,
    doctype: Callable[[str], object] = str,
) -> None:
    """Tells of each element as it starts and ends, with names in lower case, and of the text between."""

    def started(name: str, attributes: Attributes) -> None:
        start(name.lower(), {key.lower(): value.strip() for key, value in attributes.items()})

    def declared(name: str, system: str | None, _public: str | None, inline: bool) -> None:
        doctype(name.lower())
        if system is not None or inline:
            raise UserError(_("such a file has no DTD or entities, and this one declares some"))

    if not (contents := contents.removeprefix(BOM_UTF8).lstrip()):
        raise UserError(_("the file is empty"))
    parser = expat.ParserCreate()
    parser.StartElementHandler, parser.EndElementHandler = started, lambda name: end(name.lower())
    parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = text, declared
    try:
        parser.Parse(contents, True)
    except (expat.ExpatError, LookupError, ValueError) as error:  # the last two are for an encoding that expat lacks
        if expat.ErrorString(parser.ErrorCode) in _CUT:
            raise UserError(_("the file is cut short")) from error
        raise UserError(_("the file is not valid XML ({cause})").format(cause=str(error)[:160])) from error


def root_of(contents: bytes) -> str:
    """The name of the outermost element, even if the rest is broken. Empty if there is none."""
    names: list[str] = []

    def found(name: str, *_attributes: Attributes) -> None:
        names.append(name)
        raise StopIteration

    with suppress(StopIteration, UserError):
        parse_xml(contents, found, doctype=found)
    return "".join(names)
