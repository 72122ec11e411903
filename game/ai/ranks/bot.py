"""A seat played by the computer. It keeps nothing between moves, as the view holds all that was revealed."""

from collections.abc import Sequence
from random import Random
from time import perf_counter

from components.ranks.commands import Command, Deploy, Move, OfferDraw
from components.ranks.pieces import Rank
from components.ranks.view import Briefing, View
from game.ai.ranks.belief import Table
from game.ai.ranks.defence import safety
from game.ai.ranks.evaluation import Picture, appraise, kind_of, lead
from game.ai.ranks.levels import Level
from game.ai.ranks.plans import dangers, urges
from game.ai.ranks.search import Search
from game.ai.ranks.setups import fill
from systems.ranks.rules.armies import BARE
from systems.ranks.rules.board import owners_of
from systems.ranks.rules.moving import legal_moves

Weighed = tuple[int, int, float]  # a move's origin and target, and its score


def moves_of(briefing: Briefing, view: View) -> list[tuple[int, int]]:
    own = [piece for piece in view.pieces if piece.seat == view.seat]
    return list(legal_moves(briefing, owners_of(view.pieces), view.recent, own))


class Bot:
    """With no level, it makes any legal move."""

    def __init__(self, level: Level | None, briefing: Briefing, seat: int, seed: int) -> None:
        self._level, self._briefing, self._seed = level, briefing, f"{seed} {seat}"
        self._weighed: tuple[Weighed, ...] | None = None

    def decide(self, view: View) -> Command:
        self._weighed = None
        if not view.round:
            return self.set_up()
        if view.offer == 1 - view.seat and lead(self._briefing.army, view) <= 0:
            return OfferDraw()
        return self.choose(view, moves_of(self._briefing, view))

    def set_up(self) -> Deploy:
        return Deploy(fill(self._briefing.army, BARE, Random(self._seed)))

    def choose(self, view: View, moves: Sequence[tuple[int, int]]) -> Move:
        level, random, begun = self._level, Random(f"{self._seed} {view.round}"), perf_counter()
        if level is None:
            return Move(*random.choice(moves))
        if random.random() < level.whims and (quiet := [move for move in moves if view.squares[move[1]] is Rank.EMPTY]):
            return Move(*random.choice(quiet))
        picture = appraise(level, self._briefing, view)
        danger = dangers(picture) * level.wary
        scores = urges(level.taste, picture, view, danger, moves, random)
        if level.shrewd:
            scores = (scores + safety(level.taste, picture, moves)).tolist()
        if level.work:
            weighed = Search(self._briefing, view, picture, level, begun + level.seconds).weigh(moves, scores)
        else:
            weighed = _at_a_glance(picture, danger, moves, scores)
        self._weighed = tuple(sorted(weighed, key=lambda move: -move[2]))
        return Move(*self._weighed[0][:2])

    def explain(self) -> tuple[Weighed, ...] | None:
        return self._weighed

    def remember(self) -> bytes:
        return b""

    def recall(self, memory: bytes) -> None:
        """There is nothing to recall."""


def _at_a_glance(
    picture: Picture, danger: Table, moves: Sequence[tuple[int, int]], scores: Sequence[float]
) -> list[Weighed]:
    """Add what a move wins at once, and the danger that it leaves or enters."""
    kinds = {piece.square: kind_of(piece) for piece in picture.own}
    columns = {piece.square: column for column, piece in enumerate(picture.enemies)}
    weighed = []
    for (origin, target), score in zip(moves, scores, strict=True):
        kind, column = kinds[origin], columns.get(target)
        if column is None:
            score += danger.item(origin, kind) - danger.item(target, kind)
        else:
            score += picture.attack.item(kind, column)
            score += picture.wins.item(kind, column) * (danger.item(origin, kind) - danger.item(target, kind))
        weighed.append((origin, target, score))
    return weighed
