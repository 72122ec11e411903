import pytest

from game.modes import MODES, find_mode
from tests.conformance.play import adapter_for

pytest.register_assert_rewrite("tests.conformance.adapters")


@pytest.fixture(params=MODES)
def mode(request):
    return find_mode(request.param)


@pytest.fixture
def adapter(mode):
    return adapter_for(mode.name)
