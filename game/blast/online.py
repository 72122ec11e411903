"""Blast's part in network play."""

from components.blast.commands import Controls
from components.blast.view import Briefing
from components.match import Update
from game.blast.record_checks import check_briefing
from game.net.kit import OnlineKit


def briefing_of(setup: Briefing, seats: int) -> Briefing:
    check_briefing(setup, seats)
    return setup


def public(_briefing: Briefing, update: Update) -> Update:
    """No view has a secret."""
    return update


ONLINE = OnlineKit(Briefing, briefing_of, public, let_go=Controls())
