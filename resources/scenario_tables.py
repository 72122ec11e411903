"""Reads the tables that make a map file a scenario. The structs say which keys there are."""

from collections.abc import Mapping
from functools import cache
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.inspect import BoolType, IntType, LiteralType, StrType, TupleType, Type, UnionType, type_info
from msgspec.structs import fields, replace

from components.frontline.scenario import (
    MOST_OBJECTIVES,
    MOST_TRIGGERS,
    MOST_UNITS,
    Objective,
    Party,
    Placement,
    Scenario,
    Trigger,
)
from components.language import N_, _
from resources.typed_files import Shapes, missing, naming, one_line, printable, typed_keys

LISTS: dict[str, type[Struct]] = {"sides": Party, "units": Placement, "objectives": Objective, "triggers": Trigger}
PROSE = ("briefing", "text", "failure", "message")  # kept as typed, where any other text is a name


def _tables(most: int) -> Any:
    return Annotated[list[dict[str, Any]], Meta(max_length=most)]


SCENARIO_KEYS: Shapes = {
    "scenario": (dict[str, Any], N_("a [scenario] table")),
    "sides": (_tables(4), N_("2 to 4 [[sides]] tables")),
    "units": (_tables(MOST_UNITS), N_("at most 400 [[units]] tables")),
    "objectives": (_tables(MOST_OBJECTIVES), N_("at most 24 [[objectives]] tables")),
    "triggers": (_tables(MOST_TRIGGERS), N_("at most 100 [[triggers]] tables")),
}


def read_scenario(keys: Mapping[str, Any]) -> Scenario | None:
    """From a map file's keys, if any is a scenario's."""
    if not keys.keys() & SCENARIO_KEYS.keys():
        return None
    lists = {
        key: tuple(_entry(kind, table, place_of(key, index)) for index, table in enumerate(keys.get(key, ())))
        for key, kind in LISTS.items()
    }
    return replace(_entry(Scenario, keys.get("scenario", {}), "[scenario]"), **lists)


def place_of(key: str, index: int) -> str:
    return _("[[{key}]] number {number}").format(key=key, number=index + 1)


def _entry[T: Struct](kind: type[T], table: dict[str, Any], where: str) -> T:
    shapes = _shapes(kind)
    with naming(where):
        keys = typed_keys({key: _tidy(key.strip().lower(), value) for key, value in table.items()}, shapes)
        for field in fields(kind):
            if field.required and field.name not in keys:
                raise missing(field.name, shapes)
        return kind(**keys)


def _tidy(key: str, value: object) -> object:
    """A name reads the same however it is typed. Prose keeps its paragraphs, but not its line ends."""
    match value:
        case str() if key == "briefing":
            return paragraphs(value, key)
        case str() if key in PROSE:
            return printable(one_line(value, key))
        case str() if key == "only":
            return _tidy(key, [value])
        case str():
            return as_name(printable(one_line(value, key)))
        case list():
            return [as_name(item) if isinstance(item, str) else item for item in value]
    return value


def paragraphs(text: str, key: str) -> str:
    lines = "\n".join(line.strip() for line in text.splitlines())
    return "\n\n".join(filter(None, (printable(one_line(paragraph, key)) for paragraph in lines.split("\n\n"))))


def as_name(text: str) -> str:
    return "_".join(text.lower().replace("-", " ").split())


def _shapes(kind: type[Struct]) -> Shapes:
    return {name: (shape, _in_words(info)) for name, shape, info in _fields(kind)}


@cache
def _fields(kind: type[Struct]) -> list[tuple[str, Any, Type]]:
    return [(field.name, field.type, type_info(field.type)) for field in fields(kind) if field.name not in LISTS]


def _in_words(info: Type) -> str:
    match info:
        case UnionType(types=(first, *_none)):
            return _in_words(first)
        case BoolType():
            return _("true or false")
        case IntType(ge=least, le=most):
            return _("a whole number from {least} to {most}").format(least=least, most=most)
        case StrType(max_length=most):
            return _("text in quotes, of at most {most} characters").format(most=most)
        case LiteralType(values=words):
            return _("one of {choices}").format(choices=", ".join(filter(None, map(str, words))))
        case TupleType():
            return _("[column, row]")
    return _('a list of difficulties, such as ["easy", "normal"]')
