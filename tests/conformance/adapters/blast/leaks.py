"""Faults planted in the real systems, to show that the secrecy tests can fail."""

from copy import copy

from msgspec.structs import replace

from components.blast.arena import CRATE
from components.blast.commands import Controls
from components.blast.game import Game
from components.blast.things import HEADINGS, Kind, PickUp
from game.ai.blast.bot import Bot
from systems.blast import ruleset
from systems.blast.ruleset import BlastRules
from systems.blast.views import view_of
from systems.dice import roll
from systems.world import the

_legal_commands = BlastRules.legal_commands


def _peek(choices):
    """What the next roll would choose."""
    return choices[roll(copy(the(Game).dice), len(choices))]


def _show_contents(game, mechs):
    view = view_of(game, mechs)
    crates = [PickUp(cell, _peek(list(Kind))) for cell, letter in enumerate(view.ground) if letter == CRATE]
    return replace(view, pickups=(*view.pickups, *crates[:1]))


def _luckiest_first(rules, seat):
    legal = _legal_commands(rules, seat)
    return legal and [_peek(legal), *legal]


LEAKS = {
    "a view shows what a crate will hold": lambda patch: patch.setattr(ruleset, "view_of", _show_contents),
    "legal commands know the next roll": lambda patch: patch.setattr(BlastRules, "legal_commands", _luckiest_first),
    "a bot knows the next roll": lambda patch: patch.setattr(Bot, "decide", lambda *_: Controls(_peek(HEADINGS))),
}
