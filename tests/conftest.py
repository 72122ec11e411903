"""What every test gets: an empty esper world, a home of its own, and repeatable examples."""

import os

import esper
import pytest
from hypothesis import HealthCheck, settings

from components.language import Language, speak
from systems.world import World

os.environ["LANGUAGE"] = "en"  # for the programs that tests start, too

settings.register_profile(
    "quick", max_examples=60, derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.register_profile("thorough", settings.get_profile("quick"), max_examples=3000)
settings.load_profile("quick")


def pytest_addoption(parser):
    parser.addoption(
        "--soak",
        type=lambda words: range(*map(int, words.split(":"))),
        metavar="FIRST:END",
        help="the seeds that tests/soak runs, in place of a few",
    )


@pytest.fixture(autouse=True)
def fresh_world():
    """Also deletes the worlds that the test made, so that it need not close its matches."""
    before, world = set(esper.list_worlds()), World("test")
    with world:
        yield world
    for name in set(esper.list_worlds()) - before:
        esper.delete_world(name)


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("CINDERHEX_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def english():
    speak(Language())


@pytest.fixture(autouse=True)
def only_loopback(monkeypatch):
    """Host and Join reach no real network, even when a monkey clicks them."""

    def refuse():
        raise OSError("no multicast in a test")

    monkeypatch.setattr("game.net.hosting.EVERYWHERE", "127.0.0.1")
    monkeypatch.setattr("game.net.discovery.multicast", refuse)
