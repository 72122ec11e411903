"""What a mode provides so that its matches can be recorded."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pkgutil import resolve_name
from typing import Any

from components.images import Bitmap
from components.match import Update
from game.match import Rules
from game.modes import Mode

LONGEST_TEXT = 1000  # letters


def _nothing(*_given: object) -> None:
    return None


@dataclass(frozen=True)
class RecordKit:
    """The mode's types, and its checks of what types cannot say. A check raises `ValueError` with the cause."""

    briefing: Any
    state: Any  # what `Rules.snapshot` returns
    view: Any  # a struct
    event: Any
    command: Any
    resume: Callable[[Any, Any], Rules]  # from the briefing and the state
    check_briefing: Callable[[Any, int], None] = _nothing  # and the number of seats
    check_state: Callable[[Any, Any], None] = _nothing  # from the briefing and the state
    check_updates: Callable[[Any, Any, Sequence[Update]], None] = _nothing  # the briefing, a view, and what follows it
    # From the briefing, a view and a size. With no view, it shows what everyone knows.
    thumbnail: Callable[[Any, Any | None, tuple[int, int]], Bitmap | None] = _nothing
    subject: Callable[[Any], str] = lambda _briefing: ""  # the match's own title, if it has one; untranslated
    added_by_import: tuple[type, ...] = ()  # the kinds of command that no player gives


def need(fact: object, what: str) -> None:
    if not fact:
        raise ValueError(f"impossible {what}")


def is_plain_text(text: str) -> bool:
    return len(text) <= LONGEST_TEXT and text.isprintable()


def kit_of(mode: Mode) -> RecordKit:
    kit: RecordKit = resolve_name(mode.records)
    return kit
