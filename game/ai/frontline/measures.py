"""What `simulate` needs to know about Frontline in order to measure its bots."""

from collections.abc import Iterable

from components.frontline.commands import Command, Order
from components.frontline.events import Delivered, Event, Sapped
from components.frontline.view import View


def decision_of(view: View, command: Command) -> tuple[int, int] | None:
    """A decision is one mech's whole turn, however many orders it takes. Ending the turn is part of the last one."""
    return (view.round, command.mech) if isinstance(command, Order) else None


def is_shot(command: Command) -> bool:
    """At a unit, and not at a building."""
    return isinstance(command, Order) and command.attack is not None and isinstance(command.attack.target, int)


def built(events: Iterable[Event]) -> list[str]:
    """The kind of each mech and structure that the referee saw delivered, and "mine" for each one laid."""
    made = (event for event in events if isinstance(event, Delivered) or (isinstance(event, Sapped) and event.laid))
    return [event.kind if isinstance(event, Delivered) else "mine" for event in made]
