"""Frontline's part in network play."""

from msgspec.structs import replace

from components.frontline import events
from components.frontline.base import Structure
from components.frontline.battle import Setup
from components.frontline.commands import Resign
from components.frontline.view import Briefing, View
from components.match import Update
from game.frontline.setup_checks import check_setup
from game.net.kit import OnlineKit
from systems.frontline.goals import from_outside
from systems.frontline.rules.missions import has_base

ANNOUNCED = events.TurnBegan, events.Captured, events.Retreated, events.Ended
IN_PLAIN_VIEW = (
    *(events.Sighted, events.Lost, events.Volley, events.Wrecked),
    *(events.Scarred, events.Surveyed, events.Razed, events.Blast),
)


def briefing_of(setup: Setup, seats: int) -> Briefing:
    check_setup(setup, seats)
    return setup.briefing


def public(briefing: Briefing, update: Update) -> Update:
    """What every side knows: the turn, relays, score and open objectives, and the field while it has no fog."""
    view: View = update.view
    told = ANNOUNCED if briefing.fog else ANNOUNCED + IN_PLAIN_VIEW
    heard = tuple(event for event in update.events if isinstance(event, told))
    known = View(view.seat, view.round, view.to_move, view.outcome, (), tallies=view.tallies)
    goals = tuple(from_outside(goal) for goal in view.goals if not goal.objective.secret)
    known = replace(known, relays=view.relays, scores=view.scores, out=view.out, goals=goals)
    if briefing.fog and not view.outcome:
        return Update(heard, replace(known, structures=_headquarters(briefing, view)))
    known = replace(known, units=view.units, wrecks=view.wrecks, scars=view.scars)
    unveiled = tuple(map(events.Sighted, view.units)) if briefing.fog else ()
    return Update(unveiled + heard, replace(known, structures=view.structures, mines=view.mines))


def _headquarters(briefing: Briefing, view: View) -> tuple[Structure, ...]:
    """As they stood at the start, since the harm done to one is a secret."""
    kind = briefing.tables.rules.bases.headquarters
    seats = (seat for seat in range(len(briefing.teams)) if has_base(briefing, seat) and seat not in view.out)
    points = briefing.tables.structures[kind].points
    return tuple(Structure(seat, briefing.board.starts[seat], kind, points) for seat in seats)


ONLINE = OnlineKit(Setup, briefing_of, public, resign=Resign(), is_out=lambda view: view.seat in view.out)
