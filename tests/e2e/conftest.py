from contextlib import ExitStack

import pytest

from tests.e2e.remote import RemotePlayer
from tests.e2e.screen import display, require  # noqa: F401


@pytest.fixture
def launch(display, tmp_path):  # noqa: F811
    """Starts the game with some words of its command line, and ends it after the test."""
    require("xdotool")
    with ExitStack() as stack:

        def start(*words):
            player = RemotePlayer(display, tmp_path / "stderr", *words)
            stack.enter_context(player.game)
            stack.callback(player.game.kill)
            return player

        yield start
