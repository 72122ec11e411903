"""Finds the text that players read in a data file, as the game will ask for its translation."""

import re
from collections.abc import Iterator

TEXT_KEYS = (
    "name",
    "role",
    "title",
    "description",
    "briefing",
    "text",
    "failure",
    "message",
    "debriefing",
    "ending",
    "spares",
)


def texts_in(value: object, key: str = "") -> Iterator[str]:
    """Each paragraph under a text key, at any depth of a TOML table."""
    match value:
        case dict():
            for inner, item in value.items():
                yield from texts_in(item, inner.strip().lower())
        case list():
            for item in value:
                yield from texts_in(item, key)
        case str() if key in TEXT_KEYS:
            yield from filter(None, (" ".join(paragraph.split()) for paragraph in re.split(r"\n\s*\n", value)))
