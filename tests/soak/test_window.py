"""A seed is one match. They are played in one window, which holds no more after the last than after the first few."""

import json
import subprocess
import sys

import pytest

from tests.e2e.screen import ROOT, display, environment  # noqa: F401

SHORT = range(9)  # these are left after a few frames
SLACK = {"threads": 2, "files": 2, "MiB": 8}  # a bot's process may still be ending


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_match_after_match_takes_no_more_memory_or_textures(display, pytestconfig):  # noqa: F811
    seeds = pytestconfig.getoption("--soak") or SHORT
    words = [sys.executable, "-m", "tests.soak.marathon", *map(str, (seeds.start, seeds.stop, int(seeds is not SHORT)))]
    lines = subprocess.check_output(
        words, cwd=ROOT, env=environment(DISPLAY=display), text=True, timeout=60 * len(seeds)
    )
    print(lines)
    held = [json.loads(line) for line in lines.splitlines()]
    assert len(held) == len(seeds)
    earlier, later = held[: len(held) // 2], held[len(held) // 2 :]
    for name in held[0]:
        assert max(after[name] for after in later) <= max(after[name] for after in earlier) + SLACK.get(name, 0), name
