from random import Random

import esper

from components.match import Options
from components.ranks.commands import Deploy, Move, OfferDraw, Resign, Sketch, Verdict
from components.ranks.events import Fought, Moved
from components.ranks.pieces import Rank
from systems.ranks.rules.armies import BARE
from systems.ranks.rules.board import NEIGHBOURS, SQUARES, owners_of
from systems.ranks.rules.fights import survivors
from systems.ranks.rules.moving import legal_moves, targets, why_not_move
from tests.conformance.adapter import Adapter
from tests.conformance.adapters.ranks.invariants import check
from tests.conformance.adapters.ranks.leaks import LEAKS, PUBLIC_LEAKS
from tests.conformance.adapters.ranks.secrets import reshuffle
from tests.systems.ranks.kit import new_match


def start(seed):
    """With an odd seed, one side has set up already."""
    army = "classic" if seed == 5 else ("duel", "barrage")[seed % 2]
    match = new_match(army=army, two_square=(3, 5, 3, 0)[seed % 4], quiet_limit=(30, 60)[seed > 3])
    if seed % 2:
        match.step(seed // 2 % 2, Random(seed).choice(match.legal_commands(seed // 2 % 2)))
    return match


def choose(view, legal, random):
    """Mostly towards the enemy, and now and then straight back."""
    if not view.round:
        return random.choice(legal)
    enemies = [divmod(piece.square, 10) for piece in view.pieces if piece.seat != view.seat]
    back = [Move(move.target, move.origin) for move in view.recent[-2:-1]]
    if back and back[0] in legal and random.random() < 0.3:
        return back[0]

    def gap(move):
        return min(abs(row - move.target // 10) + abs(column - move.target % 10) for row, column in enemies)

    return min(random.choices(legal, k=5), key=gap)


def _happens(kind, test):
    return lambda match: any(isinstance(event, kind) and test(event) for event in match.updates[0].events)


def _ends(words):
    return lambda match: bool(match.outcome) and words in match.outcome.reason


def _is_held_back(match):
    return any(
        len(match.legal_commands(seat))
        < sum(len(list(targets(owners_of(view.pieces), piece.rank, piece.square))) for piece in _own(view))
        for seat in match.to_move
        if (view := match.view(seat)).round
    )


HAPPENINGS = {
    "a scout runs": _happens(Moved, lambda move: move.target not in NEIGHBOURS[move.origin]),
    "a scout runs and strikes": _happens(Fought, lambda fight: fight.target not in NEIGHBOURS[fight.origin]),
    "an attacker wins": _happens(Fought, lambda fight: survivors(fight.attacker, fight.defender)[0]),
    "equal ranks meet": _happens(Fought, lambda fight: fight.attacker == fight.defender),
    "a bomb goes off": _happens(Fought, lambda fight: fight.defender == Rank.BOMB and fight.attacker != Rank.MINER),
    "a bomb is cleared": _happens(Fought, lambda fight: (fight.attacker, fight.defender) == (Rank.MINER, Rank.BOMB)),
    "a repetition is forbidden": _is_held_back,
    "the flag is taken": _ends("Flag"),
    "the last mobile piece falls": _ends("piece that can move"),
    "too many quiet moves": _ends("no fight"),
}


def _own(view):
    return [piece for piece in view.pieces if piece.seat == view.seat]


def state():
    return {entity: esper.components_for_entity(entity) for entity in esper.get_entities()}


def illegal(match, seat):
    view = match.view(seat)
    own, owners = _own(view), owners_of(view.pieces)
    legal = set(legal_moves(match.briefing, owners, view.recent, own)) if view.round and seat in view.to_move else ()
    yield from (Deploy(BARE), Deploy(()), Deploy("abc"), Verdict(seat, ""), Resign(out_of_time=True), Resign("yes"))
    yield from (Sketch(()), Sketch((Rank.FLAG,) * len(BARE)), Sketch((Rank.COVERED, *BARE[1:])))
    if seat not in view.to_move:
        yield from (Resign(), OfferDraw())
    for origin in SQUARES:
        ends = (-1, 100, *SQUARES) if origin in [piece.square for piece in own[-3:]] else NEIGHBOURS[origin]
        yield from (Move(origin, target) for target in ends if (origin, target) not in legal)
    for origin, target in sorted(legal)[:2]:
        yield from (Move(float(origin), target), Move(origin - 100, target), Move(origin, target, -1))


def previews(briefing, view):
    """What a click on any piece, and then on any square, would show."""
    owners = owners_of(view.pieces)
    return [
        why_not_move(briefing, owners, view.recent, piece.rank, piece.square, target)
        for piece in view.pieces
        for target in SQUARES
    ]


ADAPTER = Adapter(
    options=Options(("random", "random"), rules=(("army", "barrage"),)),
    start=start,
    seeds=range(8),
    choose=choose,
    happenings=HAPPENINGS,
    step_limit=3000,
    check=check,
    state=state,
    illegal=illegal,
    previews=previews,
    reshuffle=reshuffle,
    forget=lambda _seat: None,  # what a seat knows is on the pieces, and every view is built afresh
    leaks=LEAKS,
    public_leaks=PUBLIC_LEAKS,
)
