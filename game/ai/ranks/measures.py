"""What `simulate` needs to know about Ranks in order to measure its bots."""

from collections.abc import Iterable

from components.ranks.commands import Command
from components.ranks.events import Event
from components.ranks.view import View


def decision_of(view: View, command: Command) -> tuple[int]:
    """A decision is the set-up or one move."""
    return (view.round,)


def is_shot(command: Command) -> bool:
    """Ranks has no shooting."""
    return False


def built(events: Iterable[Event]) -> list[str]:
    """Nothing is built in Ranks."""
    return []
