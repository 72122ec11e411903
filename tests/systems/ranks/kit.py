"""Put a few pieces on the board, so that a system is tested in three lines.

    game = board(blue="e4 scout", orange="e7 spy")
    march(game, "e4-e6")
    MovementSystem().process()

Blue is seat 0, which moves first and starts on rows 1 to 4. The lakes are c5 to d6 and g5 to h6.
"""

import esper
import pytest

from components.errors import Refusal
from components.match import REFEREE
from components.ranks.commands import Deploy, Move
from components.ranks.game import March
from components.ranks.pieces import Rank
from components.ranks.view import Briefing, Piece, View
from game.match import Match
from systems.ranks.pieces import lay_board, spawn_piece
from systems.ranks.rules.armies import BARE, missing
from systems.ranks.rules.board import SQUARES, ids_of, name_of
from systems.ranks.ruleset import RanksRules, ResumedRules

AT = {name_of(square): square for square in SQUARES}


def pieces(blue="", orange=""):
    return tuple(
        Piece(AT[square], seat, AT[square], Rank[rank.upper()])
        for seat, side in enumerate((blue, orange))
        for square, rank in map(str.split, filter(None, side.split(",")))
    )


def board(blue="", orange="", **rules):
    """In the current world."""
    game = lay_board(Briefing(**rules))
    game.deployed = {0, 1}
    for piece in pieces(blue, orange):
        spawn_piece(game, piece)
    return game


def move(words, millis=0):
    return Move(*(AT[square] for square in words.split("-")), millis)


def march(game, words, millis=0):
    order = move(words)
    esper.add_component(game.cells[order.origin].piece, March(order.target, millis))


def start(blue, orange, **rules):
    """A match in its first round."""
    briefing, placed = Briefing(**rules), pieces(blue, orange)
    state = View(REFEREE, 1, (0,), None, ids_of(placed), placed, clocks=(briefing.clock,) * 2)
    return Match(ResumedRules, briefing, state, resumed=True)


def new_match(**rules):
    return Match(RanksRules, Briefing(**rules), 0)


def set_up(army="classic"):
    """The strongest pieces are in front."""
    ranks = missing(army, ())
    return Deploy((*BARE[len(ranks) :], *reversed(ranks)))


def play(match, moves):
    for words in moves.split():
        match.step(match.to_move[0], move(words))
    return match


def refusal(match, command, seat=None):
    before = match.snapshot()
    with pytest.raises(Refusal) as refused:
        match.step(match.to_move[0] if seat is None else seat, move(command) if isinstance(command, str) else command)
    assert match.snapshot() == before
    return str(refused.value)
