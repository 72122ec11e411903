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


def remembered(recent: tuple[Played, ...], move: Played) -> tuple[Played, ...]:
    """Add a move, and drop those that neither rule will look at again."""
    recent = (*recent, move)
    if len(recent) <= LOOKBACK:
        return recent
    return recent[-max(LOOKBACK, _chase_length(recent), 1 + _chase_length(recent[:-1])) :]


def why_repeated(briefing: Briefing, recent: tuple[Played, ...], move: Played) -> str:
    """The rule that forbids this move after these, if one does."""
    if len(recent) < 2:
        return ""
    if briefing.two_square and _shuttles(recent, move, briefing.two_square):
        return TWO_SQUARE
    return CHASE if briefing.chase and move.threat and _chases_in_a_circle(recent, move) else ""


def _shuttles(recent: tuple[Played, ...], move: Played, limit: int) -> bool:
    """Whether this move and the piece's last `limit` all cross one border, so that a scout cannot vary its run."""
    own = recent[-2::-2][:limit]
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


def _chase_length(recent: tuple[Played, ...]) -> int:
    """How many of the last moves are an unbroken run of a threat and then the threatened piece's evasion."""
    length = 0
    while length + 2 <= len(recent):
        threat, evasion = recent[-length - 2], recent[-length - 1]
        if not threat.threat or evasion.fight or evasion.origin not in NEIGHBOURS[threat.target]:
            break
        length += 2
    return length


def _chases_in_a_circle(recent: tuple[Played, ...], move: Played) -> bool:
    """Stepping straight back is left to the two-square rule."""
    length = _chase_length(recent)
    if not length or (move.origin, move.target) == (recent[-2].target, recent[-2].origin):
        return False
    # Take the moves back one by one, noting where each piece was, by the square that it would end up on.
    ends_on = {move.origin: move.target}
    for earlier in reversed(recent[-length:]):
        ends_on[earlier.origin] = ends_on.pop(earlier.target, earlier.target)
        if all(square == end for square, end in ends_on.items()):
            return True
    return False
