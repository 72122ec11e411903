import pytest

from game.sandbox.stage import Stage, play_at_once


@pytest.fixture(autouse=True)
def stage(fresh_world):
    return Stage(play_at_once)
