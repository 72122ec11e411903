"""A screen of the tests' own, and the game run as a separate program."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PATIENCE = 120  # seconds; only a hang lasts so long


def require(program):
    if not shutil.which(program):
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"needs {program}")


@pytest.fixture(scope="session")
def display():
    """The name of a new X display."""
    require("Xvfb")
    words = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            number = server.stdout.readline().strip()
            assert number, "Xvfb did not start"
            yield f":{number}"
        finally:
            server.terminate()


def environment(**changes):
    """The tests' own, with no way to the user's screen or speakers."""
    return (
        {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
        | {"PYGLET_AUDIO": "silent"}
        | changes
    )


def python(*words, **variables):
    words = [sys.executable, *map(str, words)]
    return subprocess.run(
        words, cwd=ROOT, env=environment(**variables), capture_output=True, text=True, timeout=PATIENCE
    )


def cinderhex(*words, **variables):
    return python("-m", "game", *words, **variables)
