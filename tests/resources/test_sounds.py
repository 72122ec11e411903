import ast

import numpy as np
import pytest

from components.sound import MUSIC, RATE
from resources.frontline import load_tables
from resources.sounds import SOUND, read_wave, sound
from systems.scene.audio.system import DETUNE

EFFECTS = sorted({path.stem for path in SOUND.glob("*.wav")} - {MUSIC})


def spelt_out(name):
    """The strings that an expression can be, as far as the source shows them."""
    if isinstance(name, ast.IfExp):
        return spelt_out(name.body) | spelt_out(name.orelse)
    return {name.value} if isinstance(name, ast.Constant) else set()


def cued(source):
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    return {
        name for call in calls if ast.unparse(call.func).split(".")[-1] == "cue" for name in spelt_out(call.args[0])
    }


def test_the_search_for_cues_reads_both_sides_of_a_choice():
    assert cued('cue("a"); cues.cue("b" if kind == "x" else "c", at); rescue("d")') == {"a", "b", "c"}


def test_every_name_that_is_cued_has_a_file(pytestconfig):
    paths = [path for package in ("systems", "game") for path in (pytestconfig.rootpath / package).rglob("*.py")]
    names = {name for path in paths for name in cued(path.read_text("utf-8"))}
    weapons = {weapon.effect for weapon in load_tables().weapons.values()}
    assert (names | weapons | set(DETUNE)) - set(EFFECTS) == set()


def test_all_the_sound_is_under_5_mib():
    assert sum(path.stat().st_size for path in SOUND.iterdir()) < 5 * 2**20


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_is_mono_starts_at_once_and_has_no_click_clipping_or_offset(name):
    (wave,) = sound(name).T / 32768
    assert 0.1 < abs(wave).max() <= 0.8 and abs(wave.mean()) < 1e-4
    assert wave[0] == wave[-1] == 0 and abs(wave[-RATE // 500 :]).max() < 1e-3
    assert abs(wave[: RATE // 25]).max() > abs(wave).max() / 20


def test_the_music_lasts_a_minute_and_its_end_runs_smoothly_into_its_start():
    loop = sound(MUSIC).astype(int)
    bends = abs(np.diff(np.concatenate([loop[-500:], loop[:500]]), 2, axis=0))
    assert len(loop) >= 60 * RATE and bends[496:502].max() <= max(bends[:490].max(), bends[510:].max())


def test_the_music_is_brought_to_the_common_rate_unchanged():
    stored, rate = read_wave(SOUND / f"{MUSIC}.wav")
    assert abs(sound(MUSIC)[:: RATE // 1000] - stored[:: rate // 1000]).max() <= 1
