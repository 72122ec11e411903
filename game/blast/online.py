"""Blast's part in network play."""

from msgspec.structs import replace

from components.blast.commands import Controls
from components.blast.view import Briefing
from components.match import Update
from game.blast.record_checks import check_briefing
from game.blast.setup import theme_name
from game.net.kit import OnlineKit


def briefing_of(setup: Briefing, seats: int) -> Briefing:
    check_briefing(setup, seats)
    return setup


def public(_briefing: Briefing, update: Update) -> Update:
    """No view has a secret."""
    return update


def shared(setup: Briefing) -> Briefing:
    """A theme does not travel. A guest who has none of that name sees a shipped one."""
    return replace(setup, arena=replace(setup.arena, theme=theme_name(setup.arena.theme)))


ONLINE = OnlineKit(Briefing, briefing_of, public, let_go=Controls(), shared=shared)
