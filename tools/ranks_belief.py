"""Fits the hunches of Ranks' `hard` bot to zipped Gravon games, and measures its belief on others:

    python -m tools.ranks_belief --test ZIP... [--fit ZIP...]

With `--fit`, it first replaces the shipped weights.
"""

import argparse
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple
from zipfile import ZipFile

import numpy as np
from numpy.typing import NDArray

from components.errors import Refusal, UserError
from components.ranks.pieces import Rank
from components.ranks.view import View
from game.ai.ranks.belief import RANKS, WEIGHTS, Table, believe, hunches
from game.ai.ranks.clues import Rows, clues
from game.ai.ranks.levels import LEVELS
from game.match import Match
from game.ranks.gravon import as_played
from resources.gravon import read_game
from systems.ranks.ruleset import RanksRules

LOOKS, LATEST = 8, 500  # positions taken from each game, and the move before which they lie
HIDDEN, PASSES, BATCH = 96, 3, 1024
PACE, DECAY = 4e-3, 0.1  # of AdamW, whose pace falls evenly to nothing


class Look(NamedTuple):
    """A position as the side to move saw it."""

    army: str
    view: View
    truth: list[int]  # the rank of each covered piece

    def belief(self, trust: float) -> Table:
        """A row for each covered piece."""
        enemies = [piece for piece in self.view.pieces if piece.seat != self.view.seat]
        return believe(self.army, self.view, enemies, trust)[[piece.rank is Rank.COVERED for piece in enemies]]


def looks_at(archives: Iterable[Path]) -> Iterator[Look]:
    """Games that the importer refuses, or that are shorter than `LOOKS` moves, are left out."""
    random = Random(1)
    for archive in archives:
        with TemporaryDirectory() as folder, ZipFile(archive) as zipped:
            zipped.extractall(folder)
            for path in sorted(Path(folder).rglob("*.xml")):
                with suppress(UserError, Refusal):
                    yield from _looks(path, random)


def _looks(path: Path, random: Random) -> Iterator[Look]:
    briefing, opening, moves = as_played(read_game(path))
    stops = sorted(random.sample(range(min(len(moves), LATEST)), LOOKS)) if len(moves) >= LOOKS else []
    with closing(Match(RanksRules, briefing, 0)) as match:
        match.play_through(opening)
        for start, stop in zip((0, *stops), stops, strict=False):
            match.play_through(moves[start:stop])
            view = match.view(stop % 2)
            pairs = zip(view.pieces, match.snapshot().pieces, strict=True)
            if truth := [int(true.rank) for seen, true in pairs if seen.rank is Rank.COVERED]:
                yield Look(briefing.army, view, truth)


def fit(looks: Iterable[Look]) -> dict[str, Rows]:
    """The network learns a factor on what counting alone gives."""
    rows, counted, truths = [], [], []
    for look in looks:
        covered = [piece for piece in look.view.pieces if piece.rank is Rank.COVERED]
        rows.append(clues(look.view, covered, np.bincount(look.truth, minlength=RANKS).tolist()).astype(np.float16))
        counted.append(look.belief(0).astype(np.float32))
        truths.append(look.truth)
    return _descend(np.concat(rows), np.concat(counted), np.concat(truths))


def _descend(rows: NDArray[np.float16], counted: Rows, truths: NDArray[np.int_]) -> dict[str, Rows]:
    random, batch = np.random.default_rng(0), min(BATCH, len(truths))
    weights = {
        "inner": random.normal(0, 0.15, (rows.shape[1], HIDDEN)).astype(np.float32),
        "offsets": np.zeros(HIDDEN, np.float32),
        "outer": np.zeros((HIDDEN, RANKS), np.float32),
    }
    drift, spread = ({name: np.full_like(each, start) for name, each in weights.items()} for start in (0, 1e-6))
    orders = [random.permutation(len(truths))[: len(truths) // batch * batch] for _ in range(PASSES)]
    batches = np.concat(orders).reshape(-1, batch)
    for done, chosen in enumerate(batches):
        given = rows[chosen].astype(np.float32)
        hidden, factors = hunches(weights, given)
        odds = counted[chosen] * np.exp(factors - factors.max(axis=1, keepdims=True))
        errors = (odds / odds.sum(axis=1, keepdims=True) - np.eye(RANKS, dtype=np.float32)[truths[chosen]]) / batch
        blame = errors @ weights["outer"].T * (hidden > 0)
        for name, slope in {"inner": given.T @ blame, "offsets": blame.sum(axis=0), "outer": hidden.T @ errors}.items():
            drift[name] += 0.1 * (slope - drift[name])
            spread[name] += 0.01 * (slope**2 - spread[name])
            step = drift[name] / (np.sqrt(spread[name]) + 1e-8) + DECAY * weights[name]
            weights[name] -= PACE * (1 - done / len(batches)) * step
    return weights


def accuracy(looks: Iterable[Look], trust: float) -> tuple[float, float, float]:
    """The mean log loss of a piece, how often its likeliest rank is right, and how often the likeliest flag is."""
    losses, ranks, flags = [], [], []
    for look in looks:
        chances = look.belief(trust)
        losses.append(-np.log(chances[np.arange(len(chances)), look.truth] + 1e-9))
        ranks.append(chances.argmax(axis=1) == look.truth)
        likeliest = chances[:, Rank.FLAG] >= chances[:, Rank.FLAG].max() - 1e-9  # a tie is shared out
        flags.append(likeliest[look.truth.index(Rank.FLAG)] / likeliest.sum())
    return float(np.concat(losses).mean()), float(np.concat(ranks).mean()), float(np.mean(flags))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--test", type=Path, nargs="+", required=True, metavar="ZIP")
    parser.add_argument("--fit", type=Path, nargs="+", metavar="ZIP")
    asked = parser.parse_args()
    if asked.fit:
        np.savez(WEIGHTS, allow_pickle=False, **fit(looks_at(asked.fit)))
    looks = list(looks_at(asked.test))
    print(f"{len(looks):,} positions, {sum(len(look.truth) for look in looks):,} covered pieces")
    for name, trust in ("counting", 0), ("as fitted", 1), ("as hard trusts it", LEVELS["hard"].taste.trust):
        print("{:<18} log loss {:.3f}, rank right {:.1%}, flag right {:.1%}".format(name, *accuracy(looks, trust)))


if __name__ == "__main__":
    main()
