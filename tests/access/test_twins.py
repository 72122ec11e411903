"""Every sound has something to see, even when it is made beyond the window."""

import re
from pathlib import Path

import pytest

from components.scene import Camera
from components.sound import MUSIC
from game.frontline.hud.echoes import ECHOES, LASTS
from systems.scene.cues import cue
from tests.game.frontline.kit import FRAME, staged
from tests.systems.frontline.kit import mech, plain

ROOT = Path(__file__).parents[2]
ROWS = re.findall(r"^\| (`.+`) \| (.+) \| (.*?) ?\|$", (ROOT / "docs/accessibility.md").read_text("utf-8"), re.M)
TABLE = {sound: echo for sounds, _twin, echo in ROWS for sound in re.findall(r"`(\w+)`", sounds)}


def test_the_manual_gives_a_twin_for_every_sound():
    assert {*TABLE, MUSIC} == {path.stem for path in (ROOT / "resources/sound").glob("*.wav")}
    assert {sound: echo for sound, echo in TABLE.items() if echo} == ECHOES


def test_every_sound_that_has_a_place_on_frontlines_map_has_an_echo():
    code = "".join(path.read_text("utf-8") for path in (ROOT / "systems/scene/frontline").glob("*.py"))
    placed = set(re.findall(r'cue\("(\w+)", (?!when)', code))
    assert len(placed) > 8 and placed <= {*ECHOES}


@pytest.mark.parametrize("size", [(640, 480), (1280, 720)])
def test_a_sound_beyond_the_window_is_named_at_its_edge_for_a_while(size):
    player = staged(plain(60, 9), mech(0, (4, 5)), mech(1, (50, 3)), size=size)
    camera = player.the(Camera)
    player.ask(cue, "built", (camera.x, camera.y))
    player.ask(cue, "collapse", (camera.x + 2000, camera.y))
    player.frames()
    assert player.shows("Explosion") and not player.shows(ECHOES["built"])
    player.frames(round(LASTS / FRAME) + 1)
    assert not player.shows("Explosion")
