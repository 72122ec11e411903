from random import Random

import pytest

from tests.game.frontline.kit import InstantBots


class InstantWorker:
    """Answers in this process, by the next poll."""

    def __init__(self, prepare):
        self._answer, self._asked = prepare(), []

    def ask(self, question):
        self._asked.append(question)

    def poll(self):
        return self._answer(self._asked.pop(0)) if self._asked else None

    def close(self):
        self._asked.clear()


@pytest.fixture(autouse=True)
def repeatable(monkeypatch):
    """Bots answer in the next frame, and every new seed is the same from run to run."""
    monkeypatch.setattr("game.session.BotWorker", InstantBots)
    monkeypatch.setattr("game.ai.consultant.Worker", InstantWorker)
    monkeypatch.setattr("secrets.randbits", Random(0).getrandbits)
