"""Small positions as blue sees them. After a rank, `!` marks a revealed piece and `'` a covered one that has moved.

The rest of both armies is captured, so that what is covered is known by its count.
"""

from msgspec.structs import replace

from components.match import REFEREE
from components.ranks.view import Briefing, Piece, View
from game.ai.ranks.bot import Bot
from game.ai.ranks.levels import LEVELS
from game.match import Match
from systems.ranks.rules.armies import missing
from systems.ranks.rules.board import ids_of, name_of, turned
from systems.ranks.ruleset import ResumedRules
from tests.systems.ranks.kit import pieces

HASTY = LEVELS | {"hard": replace(LEVELS["hard"], work=700)}  # for whole games


def position(blue, orange, **rules):
    marks = [words.strip()[-1] for words in f"{blue},{orange}".split(",")]
    bare = pieces(*(side.replace("!", "").replace("'", "") for side in (blue, orange)))
    placed = tuple(
        replace(piece, moved=mark in "!'" and piece.rank < 10, revealed=mark == "!")
        for piece, mark in zip(bare, marks, strict=True)
    )
    used = {piece.handle for piece in placed}
    spare = [[square for index in range(40) if (square := turned(index, seat)) not in used] for seat in (0, 1)]
    placed = tuple(
        replace(piece, handle=spare[piece.seat].pop()) if turned(piece.square, piece.seat) >= 40 else piece
        for piece in placed
    )
    captured = tuple(
        Piece(turned(39, seat), seat, 50, rank, revealed=True)
        for seat in (0, 1)
        for rank in missing("classic", (piece.rank for piece in placed if piece.seat == seat))
    )
    state = View(REFEREE, 1, (0,), None, ids_of(placed), placed, captured)
    return Match(ResumedRules, Briefing(**rules), state, resumed=True)


def attentive(level, match):
    """Blue's bot, with none of its level's lapses."""
    return Bot(replace(LEVELS[level], whims=0), match.briefing, 0, 1)


def choice(level, match):
    move = attentive(level, match).decide(match.view(0))
    return f"{name_of(move.origin)}-{name_of(move.target)}"


def play_out(match, *levels, seed=1):
    """Raises `Refusal` at any illegal command."""
    bots = [Bot(HASTY.get(level), match.briefing, seat, seed) for seat, level in enumerate(levels)]
    while not match.outcome:
        seat = match.to_move[0]
        match.step(seat, bots[seat].decide(match.view(seat)))
    return match.outcome
