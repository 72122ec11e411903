"""Faults planted in the real systems, to show that the secrecy tests can fail."""

import esper
from msgspec.structs import replace

from components.match import REFEREE, Update
from components.ranks.commands import Move
from components.ranks.game import Game
from components.ranks.pieces import Rank
from components.ranks.view import Piece
from game.ai.ranks.bot import Bot
from systems.ranks import ruleset, views
from systems.ranks.pieces import piece_on
from systems.ranks.rules.moving import NOT_YOURS, legal_moves
from systems.ranks.ruleset import RanksRules
from systems.ranks.views import covered, view_of
from systems.world import each, the

_why_not, _decide = RanksRules._why_not, Bot.decide


def _plant(owner, name, fault):
    return lambda monkeypatch: monkeypatch.setattr(owner, name, fault)


def _in_views(change):
    return _plant(ruleset, "view_of", lambda game, seat: change(view_of(game, seat), view_of(game, REFEREE)))


def _oldest_first(view, _truth):
    seen = {piece.handle: piece for piece in view.pieces}
    return replace(view, pieces=tuple(seen[piece.handle] for _entity, piece in each(Piece) if piece.handle in seen))


def _is_bomb(square):
    piece = piece_on(the(Game), square)
    return piece is not None and piece.rank is Rank.BOMB


def _name_bombs(rules, seat, command):
    reason = _why_not(rules, seat, command)
    return "Bombs never move." if reason == NOT_YOURS and _is_bomb(command.origin % 100) else reason


def _flags():
    return sorted(piece.square for _entity, piece in esper.get_component(Piece) if piece.rank is Rank.FLAG)


def _flagward(*position):
    return sorted(legal_moves(*position), key=lambda move: (move[1] - sum(_flags())) % 10)


def _peek(bot, view):
    return Move(*_flags()) if view.round else _decide(bot, view)


PUBLIC_LEAKS = {
    "true ids": lambda told, truth: Update(told.events, replace(told.view, squares=truth.view.squares)),
    "guesses": lambda told, truth: Update(told.events, replace(told.view, guesses=truth.view.guesses)),
}
LEAKS = {
    "a bomb is not covered": _plant(views, "covered", lambda p: p if p.rank is Rank.BOMB else covered(p)),
    "handles follow entity ids": _plant(
        views, "covered", lambda piece: replace(covered(piece), handle=the(Game).cells[piece.square].piece)
    ),
    "pieces are listed in the order made": _in_views(_oldest_first),
    "the squares hold true ids": _in_views(lambda view, truth: replace(view, squares=truth.squares)),
    "the enemy's guesses show": _in_views(lambda view, truth: replace(view, guesses=truth.guesses)),
    "a set-up shows early": _in_views(lambda view, truth: view if view.round else replace(view, squares=truth.squares)),
    "a refusal knows a covered rank": _plant(RanksRules, "_why_not", _name_bombs),
    "legal commands know a covered rank": _plant(ruleset, "legal_moves", _flagward),
    "a bot finds the flag": _plant(Bot, "decide", _peek),
}
