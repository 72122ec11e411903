import pytest

from game.modes import MODES, find_mode
from tests.conformance.play import adapter_for

pytest.register_assert_rewrite("tests.conformance.adapters")


@pytest.fixture(params=MODES)
def name(request):
    return request.param


@pytest.fixture
def mode(name):
    return find_mode(name)


@pytest.fixture
def adapter(mode):
    return adapter_for(mode.name)
