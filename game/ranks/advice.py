"""What the strongest bot is asked on a player's behalf. These run in a `Worker`, on nothing but views."""

from collections.abc import Callable

from components.ranks.commands import Move
from components.ranks.scene import Chances
from components.ranks.view import Briefing, View
from game.ranks.mode import RANKS
lazy from game.ai.ranks.belief import beliefs

ADVISER = "hard"


def hinter(briefing: Briefing, seat: int, seed: int) -> Callable[[View], Move]:
    """Send it no standing offer of a draw, which it might accept."""
    return RANKS.bots[ADVISER](briefing, seat, seed).decide


def believer(briefing: Briefing) -> Callable[[tuple[View, ...]], dict[int, Chances]]:
    """By handle, what each view's seat makes of the other's covered pieces."""

    def believe(views: tuple[View, ...]) -> dict[int, Chances]:
        handles = {piece.square: piece.handle for view in views for piece in view.pieces}
        return {handles[square]: chances for view in views for square, chances in beliefs(briefing, view).items()}

    return believe
