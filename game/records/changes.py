"""A view mostly repeats the one before, so a record keeps only the fields and the list items that differ."""

from functools import cache
from typing import Any, get_args

from msgspec import Raw
from msgspec.msgpack import decode, encode
from msgspec.structs import fields, replace

from components.match import Update
from game.records.format import Change, Step


@cache
def _fields(kind: Any) -> dict[str, tuple[Any, bool]]:
    """Each field's type, and whether it is a list."""
    return {field.name: (field.type, get_args(field.type)[1:] == (...,)) for field in fields(kind)}


def changes_between(old: Any, new: Any) -> dict[str, Change]:
    changes = {}
    for name, (_kind, is_list) in _fields(new.__class__).items():
        before, after = getattr(old, name), getattr(new, name)
        if before != after and is_list:
            places = tuple(place for place, item in enumerate(after) if place >= len(before) or item != before[place])
            changes[name] = Change(Raw(encode([after[place] for place in places])), len(after), places)
        elif before != after:
            changes[name] = Change(Raw(encode(after)))
    return changes


def step_between(view: Any, update: Update) -> Raw | None:
    """A packed `Step`, or None if the update brings nothing new."""
    changes = changes_between(view, update.view)
    return Raw(encode(Step(Raw(encode(update.events)), changes))) if changes or update.events else None


def changed(view: Any, changes: dict[str, Change]) -> Any:
    """Raises `ValueError` if the changes do not fit the view."""
    known, values = _fields(view.__class__), {}
    for name, change in changes.items():
        if name not in known:
            raise ValueError(f"a view has no field {name!r}")
        kind, is_list = known[name]
        values[name] = decode(change.value, type=kind)
        if is_list:
            items = dict(enumerate(getattr(view, name)[: change.length]))
            items.update(zip(change.places, values[name], strict=True))
            if len(items) != change.length or max(items, default=-1) >= change.length:
                raise ValueError(f"the list {name!r} has a gap")
            values[name] = tuple(items[place] for place in range(change.length))
    return replace(view, **values)
