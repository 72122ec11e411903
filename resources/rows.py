"""From a TOML table that someone typed to a struct, with errors that name the key and what was expected."""

import re
from collections.abc import Collection
from contextlib import suppress
from reprlib import repr as brief
from typing import Any

import msgspec
from msgspec import Struct
lazy from msgspec import inspect as types

from components.errors import UserError
from components.language import _
from resources.typed_files import naming, unexpected, unknown_key


def row_key(name: str) -> str:
    """However it was typed: `Light Woods` and `light-woods` are `light_woods`."""
    return re.sub(r"[\s-]+", "_", name.strip().lower())


def folded(table: object, known: Collection[str] | None = None) -> dict[str, Any]:
    """By `row_key`. If the keys are `known`, any other is a mistake."""
    if not isinstance(table, dict):
        raise UserError(_("expected a table of keys, found {found}").format(found=type(table).__name__))
    keys: dict[str, Any] = {}
    for written, value in table.items():
        if (key := row_key(written)) in keys:
            raise UserError(_("the key {key} is given twice").format(key=brief(key)))
        if known is not None and key not in known:
            raise unknown_key(written, known)
        keys[key] = value
    return keys


def to_row[T: Struct](table: object, shape: type[T], base: T | None = None) -> T:
    """Keys that the table leaves out, at any depth, are those of `base`."""
    fields = {field.name: field for field in msgspec.structs.fields(shape)}
    given, values = folded(table, fields), msgspec.structs.asdict(base) if base else {}
    for key, field in fields.items():
        if key in given:
            values[key] = _value(key, given[key], field.type, values.get(key))
        elif field.required and key not in values:
            expected = _described(types.type_info(field.type))
            raise UserError(_("{key} is missing: expected {expected}").format(key=key, expected=expected))
    return shape(**values)


def _value(key: str, value: object, annotation: Any, base: Any) -> Any:
    if isinstance(value, str):
        value = value.replace("\N{NO-BREAK SPACE}", " ")
    if not isinstance(base, Struct):
        with suppress(msgspec.ValidationError):
            return msgspec.convert(value, annotation)
    kind = types.type_info(annotation)
    match kind, value:
        case types.StructType(cls=shape), dict():
            with naming(key):
                return to_row(value, shape, base)
        case types.VarTupleType(item_type=types.StructType(cls=shape)), list(items):
            value = [_value(f"{key} {number}", item, shape, None) for number, item in enumerate(items, 1)]
        case types.LiteralType(), str(word):
            value = row_key(word)
    try:
        return msgspec.convert(value, annotation)
    except msgspec.ValidationError as error:
        raise unexpected(key, _described(kind), value) from error


def _described(kind: types.Type) -> str:
    match kind:
        case types.BoolType():
            return _("true or false")
        case types.IntType(ge=int(least), le=int(most)):
            return _("a whole number from {least} to {most}").format(least=least, most=most)
        case types.IntType():
            return _("a whole number")
        case types.FloatType(ge=least, le=most):
            return _("a number from {least} to {most}").format(least=least, most=most)
        case types.StrType(pattern=str(pattern)) if pattern.startswith("^#"):
            return _('a colour such as "#8FA666"')
        case types.StrType(max_length=int(most)):
            return _("text in quotes, of at most {most} characters").format(most=most)
        case types.LiteralType(values=values):
            return _("one of {choices}").format(choices=", ".join(map(str, values)))
        case types.StructType(fields=fields):
            return _("a table with the keys {keys}").format(keys=", ".join(field.name for field in fields))
        case types.TupleType(item_types=items):
            return _("a list of {count}, each {item}").format(count=len(items), item=_described(items[0]))
        case types.VarTupleType(item_type=item, max_length=int(most)):
            return _("a list of at most {count}, each {item}").format(count=most, item=_described(item))
        case types.VarTupleType(item_type=item, min_length=int(least)):
            return _("a list of at least {count}, each {item}").format(count=least, item=_described(item))
        case types.VarTupleType(item_type=item):
            return _("a list, each {item}").format(item=_described(item))
        case types.DictType(value_type=item):
            return _("a table, each value {item}").format(item=_described(item))
        case types.UnionType(types=(first, *others)):
            return _("{one}, or {other}").format(one=_described(first), other="; ".join(map(_described, others)))
    return _("text in quotes")
