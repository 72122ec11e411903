"""Finds a mod's translations of strings that nothing says.

They are reported and the mod stays in use, since a later release may reword any string.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from difflib import get_close_matches
from functools import cache
from pathlib import Path

from babel.messages.pofile import read_po

from components.errors import UserError
from components.language import CONTEXT, _, ngettext
from resources.catalogues import Key, key_of
from resources.languages import TEMPLATE
from resources.mods.contents import Mod
from resources.typed_files import printable, read_toml
from resources.wording import texts_in

MOST_TOLD, MOST_LETTERS = 5, 120
MAX_BYTES = 4_000_000  # of a map, the largest of these files


def unused_strings(mod: Mod, others: Sequence[Mod]) -> list[str]:
    """A mod may translate the game's text, its own, or another mod's."""
    if not mod.catalogues:
        return []
    known = {*_of_the_game(), *(text for each in {mod, *others} for text in _texts_of(each))}
    unused = [
        (mod.files["locale"][code], key)
        for code, catalogue in mod.catalogues.items()
        for key in catalogue.sources()
        if key not in known
    ]
    choices = sorted(map(_shown, known))
    told = [f"{path.relative_to(mod.folder).as_posix()}: {_told(key, choices)}" for path, key in unused[:MOST_TOLD]]
    if rest := len(unused) - len(told):
        more = ngettext("{count} more translation is never used", "{count} more translations are never used", rest)
        told.append(more.format(count=rest))
    return [*map(printable, told)]


@cache
def _of_the_game() -> list[Key]:
    with TEMPLATE.open("rb") as file:
        return [key_of(message) for message in read_po(file) if message.id]


def _texts_of(mod: Mod) -> Iterator[str]:
    yield from (mod.title, mod.description, *mod.unit_names)
    for name, *_facts in mod.stamps:
        yield (path := Path(name)).stem  # the title of what states none
        if path.suffix.lower() == ".toml":
            with suppress(UserError):  # it has changed since the mod was loaded
                yield from texts_in(read_toml(path, MAX_BYTES))


def _shown(key: Key) -> str:
    context, _mark, text = (key if isinstance(key, str) else '" / "'.join(key)).rpartition(CONTEXT)
    text = text if len(text) <= MOST_LETTERS else f"{text[:MOST_LETTERS]}…"
    return f'"{text}"'.replace("\n", r"\n") + (f' (msgctxt "{context[:MOST_LETTERS]}")' if context else "")


def _told(key: Key, choices: list[str]) -> str:
    mistake = _("nothing says {text}, so its translation is never used").format(text=_shown(key))
    for name in get_close_matches(_shown(key), choices, 1, cutoff=0.7):
        return _("{mistake} (did you mean {name}?)").format(mistake=mistake, name=name)
    return mistake
