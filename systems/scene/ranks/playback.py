"""From updates to the latest view, and from their events to animations and words."""

from collections.abc import Callable
from functools import partial
from math import dist

import esper

from components.images import Point
from components.language import N_, _
from components.link import Link
from components.match import SIDE_NAMES
from components.ranks.commands import Deploy, Move, Resign
from components.ranks.events import Deployed, Ended, Event, Fought, Moved, Offered
from components.ranks.pieces import RANK_NAMES, Rank
from components.ranks.scene import Knowledge, Playback, Token
from components.ranks.view import View
from components.scene import Clock, Glide, Position
from systems.ranks.rules.board import name_of
from systems.ranks.rules.fights import explanation
from systems.scene.backlog import cue_result, work_off
from systems.scene.cues import cue
from systems.scene.logbook import write_log
from systems.scene.notices import notify
from systems.scene.ranks.fight import show_fight
from systems.scene.ranks.knowing import piece_at
from systems.scene.ranks.layout import centre
from systems.scene.ranks.tokens import halt_of
from systems.world import the

SLIDE, SPEED = 0.14, 1100  # seconds for any move, and pixels a second beyond that


class PlaybackSystem(esper.Processor):
    def process(self) -> None:
        link, playback = the(Link), the(Playback)
        while link.updates:
            update = link.updates.popleft()
            the(Knowledge).view = update.view
            playback.queue.extend((*update.events, update.view))
        work_off(playback, View, _show)
        known = the(Knowledge)
        known.awaited = next((sent for sent in link.unanswered if isinstance(sent, Deploy | Move | Resign)), None)
        if link.caught_up:
            move = known.awaited if isinstance(known.awaited, Move) and known.view.seat in known.view.to_move else None
            if move and not playback.ahead:
                _slide(move.origin, move.target, halt_of(move), the(Clock).played)
            playback.ahead = move


def _slide(origin: int, target: int, end: Point, now: float) -> float:
    """Returns how long it lasts."""
    mover, lasts = piece_at(the(Playback).shown, origin), SLIDE + dist(centre(origin), centre(target)) / SPEED
    cue("step", end, now + lasts)
    for entity, (token, at) in esper.get_components(Token, Position):
        if mover and token.piece.handle == mover.handle:  # one that was dragged sets off from the hand
            start = (at.x, at.y) if token.piece == mover else centre(origin)
            esper.add_component(entity, Glide(start, end, now, lasts, arc=9))
    return lasts


def _show(item: Event | View, now: float) -> float:
    known, playback = the(Knowledge), the(Playback)
    match item:
        case View():
            playback.shown, playback.fighting = item, ()
        case Deployed(seat):
            _log(_about(seat, N_("{side} has set up.")), seat)
        case Moved(seat, origin, target):
            _log(lambda: f"{name_of(origin)} – {name_of(target)}", seat)
            _note_answer(playback, seat)
            begun, playback.ahead = playback.ahead, None
            return 0 if begun else _slide(origin, target, centre(target), now)
        case Fought(seat, origin, target, attacker, defender):
            _note_answer(playback, seat)
            playback.story = story = partial(_explained, attacker, defender)
            _log(lambda: f"{name_of(origin)} × {name_of(target)}  {story()}", seat)
            playback.fighting = origin, target
            start, playback.ahead = _standing(origin), None
            return show_fight(item, start, now)
        case Offered(seat):
            playback.story = _about(seat, N_("{side} offers a draw."))
            _log(playback.story, seat)
            if seat != known.view.seat:
                notify(playback.story())
        case Ended(outcome):
            playback.story = partial(_, outcome.reason)
            _log(playback.story, None)
            cue_result(outcome.winners, known.view.seat if known.playing else None, now)
    return 0


def _standing(square: int) -> Point:
    """Where an attacker sets off from."""
    tokens = esper.get_components(Token, Position) if the(Playback).ahead else ()
    return next(((at.x, at.y) for _entity, (token, at) in tokens if token.piece.square == square), centre(square))


def _note_answer(playback: Playback, mover: int) -> None:
    """A move turns down the other side's offer."""
    if (
        mover == max(0, the(Knowledge).view.seat) and playback.shown.offer != mover
    ):  # the player has had time to read it
        playback.story = str
    elif playback.shown.offer == 1 - mover:
        playback.story = _about(mover, N_("{side} plays on."))


def _about(seat: int, sentence: str) -> Callable[[], str]:
    return lambda: _(sentence).format(side=_(SIDE_NAMES[seat]))


def _explained(attacker: Rank, defender: Rank) -> str:
    return _(explanation(attacker, defender)).format(attacker=_(RANK_NAMES[attacker]), defender=_(RANK_NAMES[defender]))


def _log(words: Callable[[], str], seat: int | None) -> None:
    write_log(lambda: [(words(), seat)])
