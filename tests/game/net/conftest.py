import asyncio
import inspect

import pytest

from tests.game.net.club import Club


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    """A room needs an event loop, so these tests may be coroutines."""
    if not inspect.iscoroutinefunction(test := pyfuncitem.obj):
        return None
    asyncio.run(test(**{name: pyfuncitem.funcargs[name] for name in inspect.signature(test).parameters}))
    return True


@pytest.fixture
def club(home, monkeypatch):
    yield (club := Club(home, monkeypatch))
    club.store.close()
