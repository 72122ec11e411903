"""The bot protocol of the UCC 2012 referee: its lines in, and a seat's `View` and moves out.

Its x is our column and its y our row, and RED is seat 0. It has no repetition rules, so the other side's moves are
never held to them.
"""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from operator import attrgetter

from msgspec.structs import replace

from components.errors import UserError
from components.language import _
from components.ranks.commands import Deploy
from components.ranks.pieces import ARMIES, FREE, HOMES, LAKE, SIDE, Rank
from components.ranks.view import Briefing, Conduct, Piece, Played, View
from game.ai.ranks.bot import Bot, moves_of
from systems.ranks.rules.board import NEIGHBOURS, SQUARES, ids_of, owners_of, stride, turned
from systems.ranks.rules.conduct import noted
from systems.ranks.rules.fights import survivors
from systems.ranks.rules.moving import targets
from systems.ranks.rules.repetition import played, remembered

RULES, NO_REPETITION_RULES = Briefing(), Briefing(two_square=0, chase=False)
LETTERS = "123456789sBF"  # by rank
COLOURS = "RED", "BLUE"  # by seat
WAYS = {"UP": -SIDE, "DOWN": SIDE, "LEFT": -1, "RIGHT": 1}
FIGHTS = {"KILLS": (True, False), "DIES": (False, True), "BOTHDIE": (False, False)}  # who survives
GREETING = re.compile(r"(RED|BLUE) (?:.* )?10 10")
REPORT = re.compile(  # the referee passes on whatever the mover wrote after its move
    r"0*(?P<x>\d)\s+0*(?P<y>\d)\s+(?P<way>UP|DOWN|LEFT|RIGHT)(?:\s+0*(?P<steps>[1-9]))?(?:\s.*?)??"
    r" (?:OK|(?P<fight>KILLS|DIES|BOTHDIE) (?P<attacker>[1-9s]) (?P<defender>[1-9sBF]))"
)


class _GameOverError(Exception):
    """The referee said so, or closed the pipe."""


class Tracker:
    """One seat's view, kept up from the referee's reports."""

    def __init__(self, seat: int, set_up: Deploy) -> None:
        self.seat, self._moves, self._quiet = seat, 0, 0
        self._pieces = {square: Piece(square, 1 - seat, square, Rank.COVERED) for square in HOMES[1 - seat]}
        for square in HOMES[seat]:
            self._pieces[square] = Piece(square, seat, square, set_up.ranks[turned(square, seat)])
        self._captured: tuple[Piece, ...] = ()
        self._recent: tuple[Played, ...] = ()
        self._conduct: dict[int, Conduct] = {}

    def view(self) -> View:
        pieces, mover = tuple(sorted(self._pieces.values(), key=attrgetter("handle"))), self._moves % 2
        number = self._moves // 2 + 1
        history = self._captured, self._recent, self._quiet
        return View(
            self.seat, number, (mover,), None, ids_of(pieces), pieces, *history, conduct=(*self._conduct.values(),)
        )

    def rows(self) -> list[str]:
        """The board as the referee shows it to this seat."""
        marks = {FREE: ".", LAKE: "+", 1 - self.seat: "#"}
        owners = owners_of(self._pieces.values())
        letters = "".join(marks.get(owners[square]) or LETTERS[self._pieces[square].rank] for square in SQUARES)
        return [letters[start : start + SIDE] for start in SQUARES[::SIDE]]

    def hear(self, line: str) -> None:
        """Take in a move and its outcome."""
        if line.endswith("ILLEGAL"):  # a lenient referee skips the turn
            self._moves, self._recent = self._moves + 1, ()
            return
        if not (report := REPORT.fullmatch(line)):
            raise _garbled(line)
        origin, owners = SIDE * int(report["y"]) + int(report["x"]), owners_of(self._pieces.values())
        target = origin + WAYS[report["way"]] * int(report["steps"] or 1)
        if owners[origin] != self._moves % 2 or target not in targets(owners, Rank.SCOUT, origin):
            raise _garbled(line)
        self._conduct |= noted(self._conduct, self._pieces.values(), origin, target)
        move, mover = played(owners, origin, target), replace(self._pieces.pop(origin), square=target, moved=True)
        if move.fight != bool(report["fight"]) or Rank.BOMB <= mover.rank <= Rank.FLAG:
            raise _garbled(line)
        if move.fight:
            ranks = Rank(LETTERS.index(report["attacker"])), Rank(LETTERS.index(report["defender"]))
            if survivors(*ranks) != FIGHTS[report["fight"]]:
                raise _garbled(line)
            for piece, rank, survives in zip((mover, self._pieces.pop(target)), ranks, survivors(*ranks), strict=True):
                if survives:
                    self._pieces[target] = self._shown(piece, rank, line)
                else:
                    self._captured += (self._shown(piece, rank, line),)
        else:
            self._pieces[target] = mover if target in NEIGHBOURS[origin] else self._shown(mover, Rank.SCOUT, line)
        self._moves, self._quiet = self._moves + 1, 0 if move.fight else self._quiet + 1
        self._recent = remembered(self._recent, move)

    def _shown(self, piece: Piece, rank: Rank, line: str) -> Piece:
        """A rank must agree with all that is known of the piece and its army."""
        seen = sum(each.seat == piece.seat and each.rank is rank for each in (*self._pieces.values(), *self._captured))
        if piece.rank not in (rank, Rank.COVERED) or seen >= ARMIES[RULES.army][rank] or rank is Rank.FLAG:
            raise _garbled(line)
        return replace(piece, rank=rank, revealed=True)


def play(make_bot: Callable[[int], Bot], lines: Iterable[str], say: Callable[[str], None]) -> None:
    """Play one game. `make_bot` is given the seat."""
    heard = (line.strip() for line in lines)

    def listen() -> str:
        line = next(heard, "QUIT")
        if line.startswith(("QUIT", "SURRENDER")) or line.endswith(("VICTORY_FLAG", "VICTORY_ATTRITION")):
            raise _GameOverError
        return line

    with suppress(_GameOverError):
        if not (greeting := GREETING.fullmatch(line := listen())):
            raise _garbled(line)
        seat = COLOURS.index(greeting[1])
        bot = make_bot(seat)
        tracker = Tracker(seat, bot.set_up())
        say("\n".join(row for row in tracker.rows() if row[0] in LETTERS))
        if seat == 0 and (line := listen()) != "START":
            raise _garbled(line)
        if seat == 1:
            tracker.hear(listen())
        while True:
            for row in tracker.rows():
                if (line := listen()) != row:
                    raise _garbled(line)
            say(answer(bot, tracker.view()))
            tracker.hear(listen())
            tracker.hear(listen())


def answer(bot: Bot, view: View) -> str:
    moves = moves_of(RULES, view) or moves_of(NO_REPETITION_RULES, view)
    if not moves:
        return "SURRENDER"
    move = bot.choose(view, moves)
    step = stride(move.origin, move.target)
    way, steps = next(word for word, each in WAYS.items() if each == step), (move.target - move.origin) // step
    return f"{move.origin % SIDE} {move.origin // SIDE} {way}" + (f" {steps}" if steps > 1 else "")


def _garbled(line: str) -> UserError:
    return UserError(_("The referee's line {line!r} is garbled, or does not fit the game.").format(line=line[:80]))
