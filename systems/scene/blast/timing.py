"""What the round's clock reads."""

from math import ceil

from components.blast.tables import TICK_RATE, Rounds
from components.blast.view import Phase, View

ALARM = 3 * TICK_RATE  # ticks before the first wall lands


def count_shown(table: Rounds, view: View) -> int:
    """3, 2 or 1 in the countdown, and otherwise 0."""
    return 3 - 3 * (view.tick - view.since) // table.countdown if view.phase is Phase.COUNTDOWN else 0


def ticks_left(table: Rounds, view: View) -> int:
    """Until the first wall lands."""
    return table.sudden_death - (view.tick - view.since if view.phase is Phase.FIGHT else 0)


def seconds_left(table: Rounds, view: View) -> int:
    return max(0, ceil(ticks_left(table, view) / TICK_RATE))


def in_sudden_death(table: Rounds, view: View) -> bool:
    return view.phase is Phase.FIGHT and ticks_left(table, view) <= ALARM
