from random import Random

import pytest

from tests.game.frontline.kit import InstantBots


@pytest.fixture(autouse=True)
def repeatable(monkeypatch):
    """Bots answer in the next frame, and every new seed is the same from run to run."""
    monkeypatch.setattr("game.session.BotWorker", InstantBots)
    monkeypatch.setattr("secrets.randbits", Random(0).getrandbits)
