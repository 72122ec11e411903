"""A seat played by the computer. It keeps nothing between moves, as the view holds all that was revealed."""

from collections.abc import Callable, Sequence
from random import Random

from components.ranks.commands import Command, Deploy, Move
from components.ranks.pieces import Rank
from components.ranks.view import Briefing, View
from game.ai.ranks.setups import fill
from systems.ranks.rules.armies import BARE
from systems.ranks.rules.board import owners_of, turned
from systems.ranks.rules.fights import survivors
from systems.ranks.rules.moving import legal_moves

Weighed = tuple[int, int, float]  # a move's origin and target, and its score
Level = Callable[[Briefing, View, Sequence[tuple[int, int]], Random], list[Weighed]]


def at_random(briefing: Briefing, view: View, moves: Sequence[tuple[int, int]], random: Random) -> list[Weighed]:
    return [(*move, random.random()) for move in moves]


def forward(briefing: Briefing, view: View, moves: Sequence[tuple[int, int]], random: Random) -> list[Weighed]:
    def score(origin: int, target: int) -> float:
        if view.squares[target] < Rank.EMPTY:
            return 2 if survivors(view.squares[origin], view.squares[target])[0] else -2
        return 0.5 * (turned(target, view.seat) > turned(origin, view.seat))

    return [(*move, score(*move) + random.random()) for move in moves]


class Bot:
    def __init__(self, level: Level, briefing: Briefing, seat: int, seed: int) -> None:
        self._level, self._briefing, self._seed = level, briefing, f"{seed} {seat}"
        self._weighed: tuple[Weighed, ...] | None = None

    def decide(self, view: View) -> Command:
        random = Random(f"{self._seed} {view.round}")
        if not view.round:
            return Deploy(fill(self._briefing.army, BARE, random))
        own = [piece for piece in view.pieces if piece.seat == view.seat]
        moves = list(legal_moves(self._briefing, owners_of(view.pieces), view.recent, own))
        self._weighed = tuple(sorted(self._level(self._briefing, view, moves, random), key=lambda move: -move[2]))
        return Move(*self._weighed[0][:2])

    def explain(self) -> tuple[Weighed, ...] | None:
        return self._weighed

    def remember(self) -> bytes:
        return b""

    def recall(self, memory: bytes) -> None:
        """There is nothing to recall."""


LEVELS = {"easy": forward, "normal": forward, "hard": forward}
