"""The `--samples DIR` option. It is a plugin because pytest takes DIR for a test path until it knows the option."""

from pathlib import Path

import pytest


def pytest_addoption(parser):
    parser.addoption("--samples", type=Path, metavar="DIR", help="a folder of other programs' files to try importing")


@pytest.fixture
def samples(request):
    return request.config.getoption("--samples") or pytest.skip("needs --samples DIR")
