"""Ranks's part in network play."""

from msgspec.structs import replace

from components.match import Update
from components.ranks.commands import Command, Move, Resign
from components.ranks.view import Briefing, View
from game.net.kit import OnlineKit
from game.ranks.record_checks import check_briefing
from game.records.kit import need
from systems.ranks.rules.board import ids_of
from systems.ranks.views import covered

GRACE = 2000  # milliseconds of a turn that the network and the last move's animation may have taken


def briefing_of(setup: Briefing, seats: int) -> Briefing:
    check_briefing(setup, seats)
    need(not setup.imported, "rules")
    return setup


def public(briefing: Briefing, update: Update) -> Update:
    """What both players know. Every event is public."""
    view: View = update.view
    hidden = briefing.fog and not view.outcome
    begun = len({it.seat for it in view.pieces}) > 1  # a game that ends before its first move is in round 0 again
    pieces = tuple(covered(it) if hidden and not it.revealed else it for it in view.pieces) if begun else ()
    known = View(view.seat, view.round, view.to_move, view.outcome, ids_of(pieces), pieces, view.captured, view.recent)
    return Update(update.events, replace(known, quiet=view.quiet, clocks=view.clocks, offer=view.offer))


def timed(briefing: Briefing, view: View, command: Command | None, millis: int) -> Command | None:
    """A player's game reports the time that a move took, and is believed only as far as the server's clock agrees."""
    if not (briefing.clock and view.round and view.seat in view.to_move):
        return command
    if millis - GRACE >= view.clocks[view.seat]:
        return Resign(out_of_time=True)
    if isinstance(command, Move):
        return replace(command, millis=min(max(command.millis, millis - GRACE), millis))
    return command


ONLINE = OnlineKit(Briefing, briefing_of, public, timed, resign=Resign())
