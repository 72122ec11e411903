"""What `simulate` needs to know about Blast in order to measure its bots."""

from collections.abc import Iterable

from components.blast.commands import Command, Controls
from components.blast.events import Collected, Event
from components.blast.view import Phase, View


def decision_of(view: View, command: Command) -> tuple[int] | None:
    """Only a standing mech in a fight has anything to decide."""
    return (view.tick,) if view.phase is Phase.FIGHT and view.bodies[view.seat] else None


def is_shot(command: Command) -> bool:
    return isinstance(command, Controls) and command.plant


def built(events: Iterable[Event]) -> list[str]:
    """The pick-ups that were collected."""
    return [event.kind.value for event in events if isinstance(event, Collected)]
