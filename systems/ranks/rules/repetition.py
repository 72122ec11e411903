"""The two-square rule and the chase rule. Both look only at moves, which are public."""

from collections.abc import Sequence

from components.language import N_
from components.ranks.view import Briefing, Played
from systems.ranks.rules.board import NEIGHBOURS, stride

TWO_SQUARE = N_("The two-square rule: this piece has gone back and forth too often.")
CHASE = N_("The chase rule: a chaser may not repeat an earlier position.")
LOOKBACK = 10  # moves: enough for the widest two-square limit


def played(owners: Sequence[int], origin: int, target: int) -> Played:
    """Describe a move before it is made."""
    enemy = 1 - owners[origin]
    if owners[target] == enemy:
        return Played(origin, target, fight=True)
    return Played(origin, target, threat=enemy in [owners[square] for square in NEIGHBOURS[target]])


def remembered(recent: tuple[Played, ...], move: Played, chase: bool = True) -> tuple[Played, ...]:
    """Add a move, and drop those that no rule will look at again. No position from before a fight can come back."""
    return (*recent, move) if chase and not move.fight else (*recent[1 - LOOKBACK :], move)


def why_repeated(briefing: Briefing, recent: tuple[Played, ...], move: Played) -> str:
    """The rule that forbids this move after these, if one does."""
    if len(recent) < 2:
        return ""
    if briefing.two_square and _shuttles(recent, move, briefing.two_square):
        return TWO_SQUARE
    return CHASE if briefing.chase and _is_chasing(recent, move) and _repeats_a_position(recent, move) else ""


def _shuttles(recent: tuple[Played, ...], move: Played, limit: int) -> bool:
    """Whether this move and the piece's last `limit` all cross one border, so that a scout cannot vary its run."""
    own = recent[-2 : -2 * limit - 1 : -2]
    if len(own) < limit or own[0].target != move.origin:
        return False
    borders, origin = _borders(move), move.origin
    for earlier in own:
        if earlier.target != origin:
            return False
        borders, origin = borders & _borders(earlier), earlier.origin
    return bool(borders)


def _borders(move: Played) -> set[tuple[int, int]]:
    low, high = sorted((move.origin, move.target))
    step = stride(low, high)
    return {(square, square + step) for square in range(low, high, step)}


def _is_chasing(recent: tuple[Played, ...], move: Played) -> bool:
    """Whether it is a threat that follows a threat and its evasion. Stepping straight back does not count."""
    threat, evasion = recent[-2:]
    evaded = threat.threat and evasion.origin in NEIGHBOURS[threat.target]
    return move.threat and evaded and (move.origin, move.target) != (threat.target, threat.origin)


def _repeats_a_position(recent: tuple[Played, ...], move: Played) -> bool:
    """Takes the moves back one by one, until no piece is away from the square that this move would leave it on."""
    away = {move.origin: move.target}  # where such a piece was, and where it would be
    for earlier in reversed(recent):
        if earlier.fight:
            break
        ends_on = away.pop(earlier.target, earlier.target)
        if ends_on != earlier.origin:
            away[earlier.origin] = ends_on
        elif not away:
            return True
    return False
