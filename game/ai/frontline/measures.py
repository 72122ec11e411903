"""What `simulate` needs to know about Frontline in order to measure its bots."""

from components.frontline.commands import Command, Order
from components.frontline.view import View


def decision_of(view: View, command: Command) -> tuple[int, int] | None:
    """A decision is one mech's whole turn, however many orders it takes. Ending the turn is part of the last one."""
    return (view.round, command.mech) if isinstance(command, Order) else None


def is_shot(command: Command) -> bool:
    """At a unit, and not at a building."""
    return isinstance(command, Order) and command.attack is not None and isinstance(command.attack.target, int)


def ran_out(view: View) -> bool:
    """Whether a finished battle was stopped by the round limit, with a side that did not win still standing."""
    winners = view.outcome.winners if view.outcome else ()
    return any(tally.surviving for seat, tally in enumerate(view.tallies) if seat not in winners)
