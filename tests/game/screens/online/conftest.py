from contextlib import closing

import pytest

from tests.game.screens.online.party import Party


@pytest.fixture
def party():
    with closing(Party()) as party:
        yield party
