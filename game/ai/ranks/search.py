"""How `hard` looks ahead: alpha-beta over the forcing moves, which are attacks, threats and answers to threats.

Either side may pass in place of a quiet move. A fight with a covered piece counts for what it is expected to bring.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from math import inf
from time import perf_counter

from components.ranks.pieces import FREE, Rank
from components.ranks.view import Briefing, Played, View
from game.ai.ranks.belief import RANKS
from game.ai.ranks.clues import APART
from game.ai.ranks.evaluation import MOBILE, Picture, kind_of
from game.ai.ranks.levels import Level
from systems.ranks.rules.board import NEIGHBOURS, SQUARES, owners_of
from systems.ranks.rules.moving import targets
from systems.ranks.rules.repetition import LOOKBACK, why_repeated

Pair = tuple[int, int]  # a hunter and its prey, or a move's origin and target

US, THEM = 0, 1
GONE = len(SQUARES)  # the square of a captured piece
PASS = Played(GONE, GONE)
STEPS = [[*row, inf] for row in APART.tolist()] + [[inf] * (GONE + 1)]

DEPTHS = range(2, 17, 2)  # moves
REACH = 4  # steps between two pieces, beyond which they are taken not to meet
LIKELY = 0.8  # the chance above which an attacker is taken to win
QUIET_MOVES = 6  # of the moves that are far from any fight, only the best are searched


class OutOfWork(Exception):
    pass


class Search:
    """A piece is a number: ours come first, and then the enemy's."""

    def __init__(self, briefing: Briefing, view: View, picture: Picture, level: Level, deadline: float) -> None:
        """`deadline` is by `perf_counter`."""
        pieces, count = [*picture.own, *picture.enemies], len(picture.own)
        self._briefing, self._deadline, self._cut_short = briefing, deadline, False
        self._trifle, self._later = level.taste.trifle, level.taste.later
        self._work: float = level.work
        self._bound = True, level.trusting  # by the repetition rules, for each side
        self._seats, self._recent = (view.seat, 1 - view.seat), list(view.recent[-LOOKBACK:])
        self._owners, self._squares = owners_of(pieces), [piece.square for piece in pieces]
        self._pieces = {piece.square: number for number, piece in enumerate(pieces)}
        self._ranks = [piece.rank for piece in pieces]
        self._flag = self._ranks.index(Rank.FLAG)
        keep = self._squares[self._flag], *NEIGHBOURS[self._squares[self._flag]]  # the enemy is taken to know of it
        kinds = (
            each.rank + RANKS if each.rank >= Rank.BOMB and each.square in keep else kind_of(each)
            for each in picture.own
        )
        self._kinds = [*kinds, *range(len(picture.enemies))]
        mobile = (picture.chances @ MOBILE).tolist()
        self._walks = [piece.rank < Rank.BOMB for piece in picture.own]
        self._walks += [piece.moved or mobile[kind] > 0.7 for kind, piece in enumerate(picture.enemies)]
        self._spent = [False] * len(pieces)
        # By side, then the attacker's kind, then the defender's.
        self._gains = picture.attack.tolist(), picture.danger.T.tolist()
        self._wins, self._kills = (picture.wins, picture.overrun.T), (picture.kills, picture.falls.T)
        self._first_known = len(picture.enemies)
        self._covered = picture.chances[[piece.rank is Rank.COVERED for piece in picture.enemies] + [False] * RANKS]
        ours, theirs = range(count), range(count, len(pieces))
        fighters = [piece for piece in ours if self._walks[piece]]
        self._hunts = self._pair(US, fighters, theirs), self._pair(THEM, theirs, ours)
        self._slayers = self._find_slayers()
        exposed = any(self._owners[square] == FREE for square in NEIGHBOURS[self._squares[self._flag]])
        self._scouts = [each for each in theirs if exposed and picture.chances[each - count, Rank.SCOUT] > 0.5]

    def _pair(self, side: int, hunters: Sequence[int], quarry: Sequence[int]) -> list[Pair]:
        """Each piece with each other that it would gain by attacking and might reach, the richest first."""
        squares, kinds, found = self._squares, self._kinds, []
        for hunter in hunters:
            steps, gains = STEPS[squares[hunter]], self._gains[side][kinds[hunter]]
            reach = REACH if self._walks[hunter] else 2
            for prey in quarry:
                if steps[squares[prey]] <= reach:
                    gain = gains[kinds[prey]]
                    if side == THEM:  # our piece may be revealed by then
                        gain = gains[kinds[prey] % RANKS + RANKS]
                    if gain > self._trifle:
                        found.append((-gain, hunter, prey))
        return [(hunter, prey) for _gain, hunter, prey in sorted(found)]

    def _find_slayers(self) -> list[int]:
        """For each rank of ours, the kind that a covered piece is taken to be once it has beaten it."""
        stronger = self._covered.sum(axis=0).cumsum()
        return [self._first_known + int(rank) for rank in stronger.searchsorted([0, *stronger[:-1] / 2 + 1e-6])]

    def weigh(self, moves: Sequence[Pair], urges: Sequence[float]) -> list[tuple[int, int, float]]:
        """Deepen until the work is spent. A move that is shown to be worse than the best gets an upper bound."""
        engaged = {self._squares[piece] for hunts in self._hunts for pair in hunts for piece in pair}
        ranked = sorted(zip(urges, moves, strict=True), reverse=True)
        urge_of = {
            move: urge
            for place, (urge, move) in enumerate(ranked)
            if place < QUIET_MOVES or move[1] in self._pieces or (move[0] in engaged and move[1] in NEIGHBOURS[move[0]])
        }
        spare, self._work = self._work, inf  # the shallowest search always finishes
        deadline, self._deadline = self._deadline, inf
        scores = self._round(urge_of, list(urge_of), 1, {})
        self._work, self._deadline = spare, deadline
        for depth in DEPTHS:
            self._cut_short = False
            deeper: dict[Pair, float] = {}
            order = sorted(scores, key=scores.__getitem__, reverse=True)
            with suppress(OutOfWork):
                self._round(urge_of, order, depth, deeper)
            if len(deeper) < len(scores):
                # The former best was searched first. Trust what beat it, and what came of it if nothing did.
                if len(deeper) > 1:
                    scores = deeper
                break
            scores = deeper
            if not self._cut_short:
                break
        return [(*move, score) for move, score in scores.items()]

    def _round(
        self,
        urges: dict[Pair, float],
        order: Sequence[Pair],
        depth: int,
        scores: dict[Pair, float],
    ) -> dict[Pair, float]:
        best = -inf
        for move in order:
            (origin, target), urge = move, urges[move]
            piece, prey = self._pieces[origin], self._pieces.get(target)
            if prey is None:
                score = urge + self._walk(US, piece, target, depth, best - urge, inf)
            else:
                score = urge + self._fight(US, piece, prey, depth, best - urge, inf)
            scores[move] = score if score > best + 1e-9 else min(score, best - 1e-6)
            best = max(best, score)
        return scores

    def _reply(self, side: int, depth: int, alpha: float, beta: float, passed: bool = False) -> float:
        """What the rest of the line is worth to the side that has just moved."""
        return -self._later * self._best(1 - side, depth - 1, -beta / self._later, -alpha / self._later, passed)

    def _best(self, side: int, depth: int, alpha: float, beta: float, passed: bool) -> float:
        """The most that the side to move can make of it."""
        self._work -= 1
        if self._work < 0 or perf_counter() > self._deadline:
            raise OutOfWork
        squares, kinds, gains, spent = self._squares, self._kinds, self._gains[side], self._spent
        attacks: list[Pair] = []
        stalks: list[Pair] = []
        for pair in self._hunts[side]:
            hunter, prey = pair
            steps = STEPS[squares[hunter]][squares[prey]]
            if steps <= 2 and not spent[hunter] and gains[kinds[hunter]][kinds[prey]] > self._trifle:
                (attacks if steps == 1 else stalks).append(pair)
        for hunter, prey in attacks if side == THEM else ():
            if self._kills[side].item(kinds[hunter], kinds[prey]) < 0.5:
                return self._risk(hunter, prey, depth, alpha, beta, passed)
        attacks += self._runs() if side == THEM and self._scouts else ()
        best = 0.0 if depth <= 0 else -inf
        for hunter, prey in attacks[: 3 if depth > 0 else 1 if depth > -3 else 0]:
            if best >= beta:
                return best
            best = max(best, self._fight(side, hunter, prey, depth, max(alpha, best), beta))
        self._cut_short |= depth <= 1
        if depth <= 0 or best >= beta:
            return best
        if passed:
            best = max(best, 0.0)
        else:
            self._recent.append(PASS)
            best = max(best, self._reply(side, depth, max(alpha, best), beta, passed=True))
            self._recent.pop()
        if best < beta:
            for piece, target in dict.fromkeys(self._forcing(side, stalks if depth >= 2 else ())):
                if not self._bound[side] or self._may_walk(piece, target):
                    best = max(best, self._walk(side, piece, target, depth, max(alpha, best), beta))
                    if best >= beta:
                        break
        return best

    def _risk(self, hunter: int, prey: int, depth: int, alpha: float, beta: float, passed: bool) -> float:
        """An attack that the enemy will probably not make costs us what it is expected to, and leaves it its move."""
        kind = self._kinds[hunter]
        gain: float = self._gains[THEM][kind][self._kinds[prey]]
        if self._ranks[hunter] is Rank.COVERED:
            wins = self._wins[THEM].item(kind, self._kinds[prey])
            self._kinds[hunter] = self._slayers[self._ranks[prey]]
            gain = max(0, gain - wins * self._recapture(THEM, hunter, self._squares[prey]))
        self._kinds[hunter], self._spent[hunter] = kind, True
        score = gain + self._best(THEM, depth, alpha - gain, beta - gain, passed)
        self._spent[hunter] = False
        return score

    def _runs(self) -> list[Pair]:
        """The enemy's likely scouts that have a clear run at our flag."""
        squares, flag = self._squares, self._flag
        able = (scout for scout in self._scouts if squares[scout] != GONE and not self._spent[scout])
        return [(scout, flag) for scout in able if squares[flag] in targets(self._owners, Rank.SCOUT, squares[scout])]

    def _forcing(self, side: int, stalks: Sequence[Pair]) -> Iterator[Pair]:
        """Steps out of the worst threat, and steps that make one."""
        squares, kinds, owners, gains = self._squares, self._kinds, self._owners, self._gains[1 - side]
        for hunter, prey in self._hunts[1 - side]:
            beside = STEPS[squares[hunter]][squares[prey]] == 1
            if (
                beside
                and self._walks[prey]
                and not self._spent[hunter]
                and gains[kinds[hunter]][kinds[prey]] > self._trifle
            ):
                yield from ((prey, square) for square in NEIGHBOURS[squares[prey]] if owners[square] == FREE)
                break
        for hunter, prey in stalks[:3]:
            if self._walks[hunter]:
                for square in NEIGHBOURS[squares[hunter]]:
                    if owners[square] == FREE and STEPS[square][squares[prey]] == 1:
                        yield hunter, square

    def _may_walk(self, piece: int, target: int) -> bool:
        """Only a step straight back is put to the repetition rules, as that is how a piece is trapped by them."""
        recent = self._recent
        if len(recent) < 2 or recent[-2].origin != target:
            return True
        return not why_repeated(self._briefing, tuple(recent), Played(self._squares[piece], target))

    def _place(self, piece: int, square: int, seat: int) -> None:
        origin = self._squares[piece]
        if origin != GONE:
            del self._pieces[origin]
            self._owners[origin] = FREE
        self._squares[piece] = square
        if square != GONE:
            self._pieces[square], self._owners[square] = piece, seat

    def _walk(self, side: int, piece: int, target: int, depth: int, alpha: float, beta: float) -> float:
        origin, seat = self._squares[piece], self._seats[side]
        self._recent.append(Played(origin, target))
        self._place(piece, target, seat)
        score = self._reply(side, depth, alpha, beta)
        self._place(piece, origin, seat)
        self._recent.pop()
        return score

    def _fight(self, side: int, hunter: int, prey: int, depth: int, alpha: float, beta: float) -> float:
        """A likely win is played out. Any other fight is settled at once, with the best recapture."""
        origin, target, kind = self._squares[hunter], self._squares[prey], self._kinds[hunter]
        pair = kind, self._kinds[prey]
        gain: float = self._gains[side][kind][pair[1]]
        wins, kills = self._wins[side].item(pair), self._kills[side].item(pair)
        if side == US:
            self._kinds[hunter] = kind % RANKS + RANKS
        elif self._ranks[hunter] is Rank.COVERED:
            self._kinds[hunter] = self._slayers[self._ranks[prey]]
        if 0 < wins < LIKELY:
            gain -= wins * min(self._recapture(side, hunter, target), inf if side == US else gain / wins)
        if kills >= 0.5:
            self._place(prey, GONE, FREE)
        if wins >= LIKELY:
            self._place(hunter, target, self._seats[side])
        else:
            self._place(hunter, GONE, FREE)
        self._recent.append(Played(origin, target, fight=True))
        score = gain + self._reply(side, depth, alpha - gain, beta - gain)
        self._recent.pop()
        self._kinds[hunter] = kind
        self._place(hunter, origin, self._seats[side])
        self._place(prey, target, self._seats[1 - side])
        return score

    def _recapture(self, side: int, hunter: int, square: int) -> float:
        gains, kind, other = self._gains[1 - side], self._kinds[hunter], self._seats[1 - side]
        guards = (self._pieces[beside] for beside in NEIGHBOURS[square] if self._owners[beside] == other)
        able = (guard for guard in guards if side == US or self._walks[guard])
        return max([0.0, *(gains[self._kinds[guard]][kind] for guard in able)])
