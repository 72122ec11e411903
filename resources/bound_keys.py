"""The `[keys]` table of the settings, however it was typed."""

from collections.abc import Iterable
from reprlib import repr as brief

from components.errors import UserError
from components.keys import RESERVED, Scheme, as_bound, as_typed
from components.language import _
from components.settings import Keys
from resources.rows import folded
from resources.typed_files import naming


def read_keys(table: object, schemes: Iterable[Scheme] | None) -> Keys:
    known = None if schemes is None else {scheme.name: scheme.controls for scheme in schemes}
    keys: Keys = {}
    for scheme, controls in folded(table, known).items():
        with naming(scheme):
            for control, written in folded(controls, known[scheme] if known else None).items():
                with naming(control):
                    names = map(_key, written if isinstance(written, list) else [written])
                    keys.setdefault(scheme, {})[control] = tuple(dict.fromkeys(names))
    return keys


def _key(written: object) -> str:
    key = as_bound(as_typed(str(written))) if isinstance(written, str | int) else ""
    if not key:
        raise UserError(_('{name} is not a key, such as "F", "SPACE" or "PAD_A"').format(name=brief(written)))
    if key in RESERVED:
        raise UserError(_("{name} cannot be rebound").format(name=brief(written)))
    return key
