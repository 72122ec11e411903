"""What a Ranks record must get right beyond its types, so that no system meets a thing that cannot be."""

from collections.abc import Iterable, Sequence

from components.match import REFEREE, Outcome, Update
from components.ranks.events import Deployed, Ended, Event, Fought, Moved
from components.ranks.pieces import ARMIES, HOMES, LAKES, Rank
from components.ranks.view import Briefing, Piece, View
from game.records.kit import is_plain_text, need
from systems.ranks.rules.armies import missing, why_not_sketch
from systems.ranks.rules.board import RAYS, SQUARES, ids_of, owners_of
from systems.ranks.rules.fights import survivors
from systems.ranks.rules.moving import legal_moves

LINES = frozenset((origin, target) for origin in SQUARES for ray in RAYS[origin] for target in ray)
Standing = dict[int, tuple[int, int]]  # a seat and a handle, by square


def check_briefing(_briefing: Briefing, seats: int) -> None:
    need(seats == len(HOMES), "seats")


def check_state(briefing: Briefing, state: View) -> None:
    need(state.seat == REFEREE, "seat")
    need(Rank.COVERED not in state.squares, "army")  # only a spectator's view has the referee's seat and secrets
    _check_view(briefing, state)
    if state.round and state.to_move:
        own = (piece for piece in state.pieces if piece.seat in state.to_move)
        need(any(legal_moves(briefing, owners_of(state.pieces), state.recent, own)), "turn")


def check_updates(briefing: Briefing, view: View, updates: Sequence[Update]) -> None:
    _check_view(briefing, view)
    for update in updates:
        _check_view(briefing, update.view)
        standing = _follow(view, update.events)
        view = update.view
        if any(isinstance(event, Deployed) for event in update.events):
            standing |= {piece.handle: (piece.seat, piece.handle) for piece in view.pieces}
        need(standing == _standing(view.pieces), "pieces")


def _check_view(briefing: Briefing, view: View) -> None:
    everyone, squares = (*view.pieces, *view.captured), {piece.square for piece in view.pieces}
    need(len(squares) == len(view.pieces) and squares.isdisjoint(LAKES), "squares")
    need(view.squares == ids_of(view.pieces), "squares")
    need(len({piece.handle for piece in everyone if piece.handle in HOMES[piece.seat]}) == len(everyone), "handles")
    need(all(piece.rank < Rank.EMPTY for piece in view.captured), "captures")
    for seat in range(len(HOMES)):
        if (ranks := [piece.rank for piece in everyone if piece.seat == seat]) or view.round:
            covered = 0 if view.seat == seat else ranks.count(Rank.COVERED)
            need(len(ranks) == sum(ARMIES[briefing.army]) and len(missing(briefing.army, ranks)) == covered, "army")
    need(all((move.origin, move.target) in LINES for move in view.recent), "moves")
    need(all(rank < Rank.BOMB for note in view.conduct for rank in (note.chased, note.spared) if rank), "conduct")
    enemies = {piece.handle for piece in view.pieces if piece.seat != view.seat}
    need(all(handle in enemies and rank < Rank.EMPTY for handle, rank in view.guesses), "guesses")
    unready = {0, 1} - {piece.seat for piece in everyone}
    need(all(seat in unready and not why_not_sketch(briefing.army, ranks) for seat, ranks in view.sketches), "sketches")
    need(max(view.clocks) <= briefing.clock, "clocks")
    need(view.to_move in ([()] if view.outcome else [(0,), (1,)] if view.round else [(0,), (1,), (0, 1)]), "turn")
    if view.outcome:
        _check_outcome(view.outcome)


def _check_outcome(outcome: Outcome) -> None:
    need(outcome.winners in ((), (0,), (1,)) and is_plain_text(outcome.reason), "outcome")


def _standing(pieces: Iterable[Piece]) -> Standing:
    return {piece.square: (piece.seat, piece.handle) for piece in pieces}


def _follow(view: View, events: Iterable[Event]) -> Standing:
    """Who stands where after these events, each of which may name only what is there when it happens."""
    standing = _standing(view.pieces)
    for event in events:
        if isinstance(event, Moved | Fought):
            need((event.origin, event.target) in LINES and event.origin in standing, "move")
            mover, other = standing.pop(event.origin), standing.pop(event.target, None)
            need(mover[0] == event.seat and (other is None) == isinstance(event, Moved), "move")
            wins, holds = True, False
            if isinstance(event, Fought):
                need(event.attacker < Rank.BOMB and event.defender < Rank.EMPTY, "fight")
                wins, holds = survivors(event.attacker, event.defender)
            if survivor := mover if wins else other if holds else None:
                standing[event.target] = survivor
        elif isinstance(event, Ended):
            _check_outcome(event.outcome)
    return standing
