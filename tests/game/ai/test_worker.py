import os
import signal
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from components.match import Options
from game.ai.worker import BotCrash, BotWorker
from game.match import Match
from game.modes import bot_seed, find_mode
from game.simulation import play_game

ROOT = Path(__file__).parents[3]
OPTIONS = Options(("normal", "normal"), "small", seed=5, battle=True)
LEVELS = dict(enumerate(OPTIONS.seats))
linux = pytest.mark.skipif(sys.platform != "linux", reason="looks at the child through /proc and signals")


def wait_for(result):
    for _ in range(30_000):
        if found := result():
            return found
        time.sleep(0.002)
    pytest.fail("it never happened")


@pytest.fixture
def match():
    return find_mode("frontline").start(OPTIONS)


@pytest.fixture
def worker(match):
    with closing(BotWorker("frontline", match.briefing, LEVELS, OPTIONS.seed)) as worker:
        yield worker


@pytest.fixture
def running(match, worker):
    """A worker that has given its first answer."""
    worker.ask(match.view(0))
    wait_for(worker.poll)
    return worker


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_it_gives_the_same_commands_as_simulate(hash_seed, match, monkeypatch):
    simulated, step = [], Match.step
    with monkeypatch.context() as patch:
        patch.setattr(Match, "step", lambda *call: simulated.append(call[1:]) or step(*call))
        play_game("frontline", OPTIONS, 0)
    monkeypatch.setenv("PYTHONHASHSEED", hash_seed)
    with closing(BotWorker("frontline", match.briefing, LEVELS, OPTIONS.seed)) as worker:
        for seat, command in simulated:
            worker.ask(match.view(seat))
            assert wait_for(worker.poll)[0] == command
            match.step(seat, command)
    assert match.outcome


def test_an_answer_comes_once_with_its_explanation_and_time(match, worker):
    assert worker.poll() is None
    worker.ask(match.view(0))
    command, scoring, seconds, memory = wait_for(worker.poll)
    assert scoring.chosen in [unit.hex for unit in match.step(0, command)[0].view.units]
    assert seconds > 0 and memory
    assert worker.poll() is None


def test_an_error_in_the_child_is_named(match):
    worker = BotWorker("frontline", match.briefing, {0: "genius"}, 0)
    with closing(worker), pytest.raises(BotCrash) as crash:
        wait_for(worker.poll)
    assert str(crash.value) == "The computer player stopped: KeyError: 'genius'"


def test_a_killed_child_is_reported(running):
    running.process.kill()
    with pytest.raises(BotCrash, match="exit status"):
        wait_for(running.poll)


def test_closing_ends_the_child_even_before_it_has_started(worker):
    worker.close()
    wait_for(lambda: worker.process and worker.process.returncode is not None)
    assert worker.poll() is None


@linux
def test_no_call_waits_for_a_child_that_is_not_reading(match, running):
    running.process.send_signal(signal.SIGSTOP)
    for _ in range(1000):  # far more than a pipe holds
        running.ask(match.view(0))
    assert running.poll() is None
    running.close()
    assert wait_for(lambda: running.process.returncode) == -signal.SIGKILL


@linux
def test_the_child_gives_way_to_the_window_and_ignores_ctrl_c(match, running):
    assert os.getpriority(os.PRIO_PROCESS, running.process.pid) >= min(19, os.nice(0) + 1)
    running.process.send_signal(signal.SIGINT)
    running.ask(match.view(0))
    assert wait_for(running.poll)


def test_the_child_imports_neither_arcade_nor_pyglet(match, monkeypatch):
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    with closing(BotWorker("frontline", match.briefing, LEVELS, 0)) as worker:
        worker.ask(match.view(0))
        wait_for(worker.poll)
        worker.process.kill()
        with pytest.raises(BotCrash) as crash:
            wait_for(worker.poll)
    imported = {line.split("|")[-1].strip() for line in crash.value.__notes__[0].splitlines()}
    assert "numpy" in imported
    assert not imported & {"arcade", "pyglet"}


PARENT = """
import time
from components.match import Options
from game.ai.worker import BotWorker
from game.modes import find_mode
match = find_mode("frontline").start(Options())
worker = BotWorker("frontline", match.briefing, {0: "normal"}, 0)
worker.ask(match.view(0))
while not worker.poll():
    time.sleep(0.01)
print(worker.process.pid, flush=True)
input()
"""


@linux
def test_the_child_exits_when_its_parent_is_killed():
    pipe = subprocess.PIPE
    with subprocess.Popen([sys.executable, "-c", PARENT], cwd=ROOT, stdin=pipe, stdout=pipe) as parent:
        status = Path(f"/proc/{int(parent.stdout.readline())}/status")

        def has_ended():
            try:
                return "zombie" in status.read_text()
            except OSError:
                return True

        assert not has_ended()
        parent.kill()
    wait_for(has_ended)


def test_bots_seeds_differ_from_the_dice_seed_and_from_each_other():
    seeds = {bot_seed(seed, seat) for seed in range(50) for seat in range(4)}
    assert len(seeds) == 200
    assert min(seeds) > 2**32
