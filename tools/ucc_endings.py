"""Reads how a game ended from the UCC 2012 referee's log.

The referee names only the side whose turn it was, and it takes a side that cannot move for one that has failed.
"""

import re
from enum import StrEnum
from typing import NamedTuple

from components.ranks.commands import Deploy
from components.ranks.pieces import HOMES, Rank
from game.ai.ranks.bot import moves_of
from game.ranks.ucc import COLOURS, LETTERS, NO_REPETITION_RULES, RULES, Tracker
from systems.ranks.rules.board import turned

MOVE = re.compile(r"^(?P<turn>\d+) (?P<side>RED|BLU): (?P<said>.*)$", re.MULTILINE)
REASON = re.compile(r"^Game ends .*? - REASON: (.*)$", re.MULTILINE)
TIMED_OUT = "Response timeout"
VICTORIES = {"Captured the flag": "flag taken", "Destroyed all mobile": "no mobile piece"}
DRAWS = {"Game declared a draw after": "turn cap", "Game declared a draw because": "no mobile piece"}


class Result(StrEnum):
    WON = "won"
    LOST = "lost"
    DRAWN = "drawn"
    APART = "opponent failed"


class Ending(NamedTuple):
    result: Result
    how: str
    turns: int


class UnjudgedError(Exception):
    """The log does not say who won or who failed."""


def ending_of(log: str, seat: int) -> Ending:
    """As our side saw it from this seat."""
    if not (found := REASON.search(log)):
        raise UnjudgedError("the referee gave no result")
    reason, moves = found[1], list(MOVE.finditer(log, endpos=found.start()))
    turns = int(moves[-1]["turn"]) if moves else 0
    if reason.startswith("An illegal setup"):
        return _failure("bad or missing set-up", "BOTH" in reason or COLOURS[seat] in reason, turns)
    if how := _listed(DRAWS, reason):
        return Ending(Result.DRAWN, how, turns)
    if not moves or "error" in reason.lower():
        raise UnjudgedError(f"the referee says: {reason}")
    mover = int("BLUE's turn" in found[0])
    if how := _listed(VICTORIES, reason):
        return Ending(Result.WON if mover == seat else Result.LOST, how, turns)
    if "surrendered" in reason:
        fault = ""
    elif reason.startswith(TIMED_OUT):
        fault = "time-out"
    else:
        fault = "illegal move" if moves[-1]["said"] else "crash"  # a closed pipe reads as an empty line
    stuck = _why_stuck(log, mover, [move["said"] for move in moves[:-1]])
    if fault and (mover == seat or stuck != "boxed in"):
        return _failure(fault, mover == seat, turns)
    return Ending(Result.LOST if mover == seat else Result.WON, stuck or "surrender", turns)


def _listed(names: dict[str, str], reason: str) -> str:
    return next((name for start, name in names.items() if reason.startswith(start)), "")


def _failure(fault: str, ours: bool, turns: int) -> Ending:
    return Ending(Result.LOST, f"OUR {fault}", turns) if ours else Ending(Result.APART, fault, turns)


def _why_stuck(log: str, seat: int, reports: list[str]) -> str:
    """Why this seat has no move after these, if it has none. The referee itself has no repetition rules."""
    rows = log.partition(f" {COLOURS[seat]} SETUP\n")[2].split()[:4]
    letters = dict(zip(sorted(HOMES[seat]), "".join(rows), strict=True))
    ranks = tuple(Rank(LETTERS.index(letters[turned(place, seat)])) for place in range(len(letters)))
    tracker = Tracker(seat, Deploy(ranks))
    for report in reports:
        tracker.hear(report)
    if not moves_of(NO_REPETITION_RULES, tracker.view()):
        return "boxed in"
    return "" if moves_of(RULES, tracker.view()) else "only repetitions left"
