from pathlib import Path
from zipfile import ZipFile

import numpy as np
import pytest
from msgspec.structs import asdict, replace

from game.ai.ranks import belief
from game.ai.ranks.levels import TUNED
from tools import ranks_belief, ranks_taste

GAME = Path(__file__).parents[1] / "game/ranks/short_game.xml"


@pytest.fixture
def looks(tmp_path):
    with ZipFile(tmp_path / "games.zip", "w") as zipped:
        zipped.write(GAME, "game.xml")
        zipped.writestr("broken.xml", "<stratego>")
    return list(ranks_belief.looks_at([tmp_path / "games.zip"]))


def test_fitting_learns_what_counting_cannot(looks, monkeypatch):
    monkeypatch.setattr(ranks_belief, "PASSES", 200)
    weights = ranks_belief.fit(looks)
    monkeypatch.setattr(belief, "_weights", lambda: weights)
    counted, fitted = (ranks_belief.accuracy(looks, trust) for trust in (0, 1))
    assert len(looks) == ranks_belief.LOOKS
    assert fitted[0] < counted[0] / 2 and fitted[1] > counted[1]


def test_the_shipped_hunches_beat_counting_on_the_month_that_they_were_not_fitted_on(samples):
    looks = ranks_belief.looks_at([samples / "game-archive/strados2014-11.zip"])
    some = [look for look, _count in zip(looks, range(800), strict=False)]
    counted, fitted = (ranks_belief.accuracy(some, trust) for trust in (0, TUNED.trust))
    assert fitted[0] < counted[0] - 0.1 and fitted[2] > 2 * counted[2]


@pytest.mark.parametrize("way", [-6, 6])
def test_a_nudge_moves_every_number_and_keeps_a_share_a_share(way):
    before = asdict(TUNED)
    after = asdict(ranks_taste.nudged(TUNED, np.full(len(before), way)))
    assert all((after[name] - before[name]) * way > 0 and after[name] > 0 for name in before)
    assert ranks_taste.SHARES and all(after[name] < 1 for name in ranks_taste.SHARES)


def test_tuning_moves_toward_what_wins(monkeypatch):
    monkeypatch.setattr(ranks_taste, "margin", lambda first, second, _seed: np.sign(first.breach - second.breach))
    taste = ranks_taste.tuned(TUNED, 300, seed=1)
    assert taste.breach > 2 * TUNED.breach
    assert taste.miners == pytest.approx(TUNED.miners, rel=0.4)


def test_the_margin_is_against_a_side_that_gives_its_pieces_away():
    giving = replace(TUNED, body=-200, drive=0)
    assert ranks_taste.margin(TUNED, giving, 1) > 0 > ranks_taste.margin(giving, TUNED, 1)
