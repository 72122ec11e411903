"""Frontline's part in network play."""

from msgspec.structs import replace

from components.frontline import events
from components.frontline.battle import Setup
from components.frontline.view import Briefing, View
from components.match import Update
from game.frontline.record_checks import check_briefing
from game.net.kit import OnlineKit
from game.records.kit import need

ANNOUNCED = events.TurnBegan, events.Captured, events.Retreated, events.Ended
LARGEST_FORCE = 12  # mechs


def briefing_of(setup: Setup, seats: int) -> Briefing:
    check_briefing(setup.briefing, seats)
    designs = setup.briefing.tables.mechs.keys()
    need(
        len(setup.forces) == seats and all(0 < len(it) <= LARGEST_FORCE and {*it} <= designs for it in setup.forces),
        "forces",
    )
    return setup.briefing


def public(_briefing: Briefing, update: Update) -> Update:
    """What every side knows: the turn, the relays and the score."""
    view: View = update.view
    known = View(view.seat, view.round, view.to_move, view.outcome, (), tallies=view.tallies, relays=view.relays)
    announced = tuple(event for event in update.events if isinstance(event, ANNOUNCED))
    return Update(announced, replace(known, scores=view.scores, out=view.out))


ONLINE = OnlineKit(Setup, briefing_of, public)
