"""From the player's clicks and drags to commands."""

import esper
from msgspec.structs import replace

from components.errors import Refusal
from components.input import Action, Input
from components.language import N_
from components.link import Link
from components.ranks.commands import Guess, Move, OfferDraw
from components.ranks.pieces import Rank
from components.ranks.scene import Cursor, Hand, Knowledge
from systems.ranks.rules.board import NEIGHBOURS, owners_of
from systems.ranks.rules.moving import why_not_move
from systems.scene.cues import cue
from systems.scene.notices import refuse
from systems.scene.ranks.cursor import lets_go
from systems.scene.ranks.knowing import face_of, may_move, piece_at, squares_open_to
from systems.scene.ranks.stopwatch import millis_spent
from systems.world import swap, the


class OrderSystem(esper.Processor):
    """One's own piece is picked up to be moved, and a covered one of the enemy's to have a guess pinned on it."""

    def process(self) -> None:
        known, state, hand, square = the(Knowledge), the(Input), the(Hand), the(Cursor).square
        if not (known.playing and known.view.round and known.view.to_move):
            return
        if lets_go(state) or (hand.square is not None and not piece_at(known.view, hand.square)):
            swap(Hand())
        elif hand.dragging and "mouse_left" not in state.held:
            swap(replace(hand, dragging=False))
            if square is not None and square != hand.square:
                _move(known, square)
        for action in state.actions:
            _act(known, action, square)


def _act(known: Knowledge, action: Action, square: int | None) -> None:
    view, commands, unanswered = known.view, the(Link).commands, the(Link).unanswered
    held, piece = piece_at(view, the(Hand).square), piece_at(view, square)
    own = held if held and held.seat == view.seat else None
    match action.name:
        case "click" if piece and piece.seat == view.seat:
            swap(Hand(square, dragging=piece.rank < Rank.BOMB))
            cue("select")
        case "click" if own and square is not None and (piece is None or square in _in_line(known, own.square)):
            _move(known, square)
        case "click":
            swap(Hand(square) if piece and piece is not held and face_of(known, piece) is Rank.COVERED else Hand())
        case "guess" if held and not own:
            pinned = dict(view.guesses) | {sent.handle: sent.rank for sent in unanswered if isinstance(sent, Guess)}
            same = pinned.get(held.handle) == action.value
            commands.append(Guess(held.handle, Rank.COVERED if same else action.value))
            swap(Hand())
            cue("plan")
        case "draw" if may_move(known) and view.offer != view.seat and OfferDraw() not in unanswered:
            commands.append(OfferDraw())


def _in_line(known: Knowledge, origin: int) -> list[int]:
    """The squares that a click would attack, or be told why not. A click on any other enemy is for a guess."""
    piece = piece_at(known.view, origin)
    return [*NEIGHBOURS[origin], *squares_open_to(known, piece)] if piece and may_move(known) else []


def _move(known: Knowledge, target: int) -> None:
    view, piece = known.view, piece_at(known.view, the(Hand).square)
    assert piece
    reason = why_not_move(known.briefing, owners_of(view.pieces), view.recent, piece.rank, piece.square, target)
    if reason or not may_move(known):
        refuse(Refusal(reason or N_("It is not your turn.")))
        return
    the(Link).commands.append(Move(piece.square, target, millis_spent(known, view.seat)))
    swap(Hand())
