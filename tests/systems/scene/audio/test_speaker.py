import sys

import msgspec
import pytest

from components.sound import Parcel, Play, Volumes
from systems.scene.audio.speaker import Speaker
from tests.e2e.screen import PATIENCE

LOADER = "resources.sounds:sound"


@pytest.fixture
def stand_in(monkeypatch):
    """Has the speaker start a line of Python in place of the sound process."""
    return lambda code: monkeypatch.setattr("systems.scene.audio.speaker.PROGRAM", (sys.executable, "-c", code))


def test_messages_reach_the_process_in_order(stand_in, tmp_path):
    stand_in("import sys; open(sys.argv[1], 'w').write(input() + '\\n' + input())")
    speaker, messages = Speaker(str(tmp_path / "lines")), [Volumes(1, 0.5), Play("beam", -0.5)]
    for message in messages:
        speaker.send(message)
    speaker._process.wait(PATIENCE)
    speaker.close()
    assert [
        parcel.message for parcel in msgspec.json.Decoder(Parcel).decode_lines((tmp_path / "lines").read_bytes())
    ] == messages


def test_a_process_that_hangs_holds_nothing_up_and_is_ended_with_the_window(stand_in):
    stand_in(f"import time; time.sleep({PATIENCE})")
    speaker = Speaker(LOADER)
    for _ in range(5000):  # several times what a pipe holds
        speaker.send(Play("step"))
    assert speaker._process.poll() is None
    speaker.close()
    assert speaker._process.returncode not in (None, 0)


@pytest.mark.filterwarnings("error")
def test_with_no_device_the_process_ends_without_a_word(monkeypatch, capfd, tmp_path):
    monkeypatch.setenv("PYGLET_AUDIO", "silent")
    monkeypatch.setenv("PYGLET_DEBUG_LIB", "1")  # stands in for a driver's complaints
    monkeypatch.chdir(tmp_path)
    speaker = Speaker(LOADER)
    speaker.send(Volumes(1, 1))
    assert speaker._process.wait(PATIENCE) == 0
    speaker.send(Play("click"))
    speaker.close()
    assert capfd.readouterr() == ("", "")
