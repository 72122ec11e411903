import numpy as np
import pytest

from components.sound import MUSIC, RATE, Cues, Parcel, Play, Volumes
from resources.sounds import sound
from systems.scene.audio.system import AudioSystem
from systems.scene.cues import cue
from tests.systems.scene.kit import stage


@pytest.fixture
def audio(monkeypatch):
    """The module, on pyglet's silent driver."""
    monkeypatch.setenv("PYGLET_AUDIO", "silent")
    monkeypatch.setenv("PYGLET_SHADOW_WINDOW", "0")
    from systems.scene.audio import mixer

    return mixer


@pytest.fixture
def playing(audio, monkeypatch):
    """The players that have been started and not released. Their sources are left for the test to read."""
    players = []

    class Player:
        def queue(self, source):
            self.source = source

        def play(self):
            players.append(self)

        def delete(self):
            players.remove(self)

    monkeypatch.setattr(audio, "Player", Player)
    return players


@pytest.fixture
def mixer(audio, playing):
    return audio.Mixer(sound)


def tell(mixer, *messages):
    for message in messages:
        mixer.take(Parcel(message, 0), 0)


def heard(player, samples):
    return np.frombuffer(player.source.get_audio_data(4 * samples).data, np.int16).reshape(-1, 2).astype(float)


def test_a_cue_comes_out_of_the_speaker_on_its_side_at_the_same_power(mixer, playing):
    stage(Cues())
    levels = []
    for x in (-600, 0, 600):
        cue("beam", (x, 0))
        AudioSystem(lambda message: tell(mixer, message)).process()
        levels.append(heard(playing[-1], RATE).std(axis=0))
    left, middle, right = (20 * np.log10(first / second) for first, second in levels)
    assert left > 10 and middle == 0 and right < -10
    assert np.hypot(*np.transpose(levels)) == pytest.approx(np.hypot(*levels[1]), rel=0.01)


def test_a_sound_at_twice_the_pitch_is_half_as_long_and_is_followed_by_silence(mixer, playing):
    tell(mixer, Play("beam", pan=-1, gain=0.5, pitch=2))
    expected = sound("beam")[:-1:2, 0] / 2
    assert abs(heard(playing[0], len(expected))[:, 0] - expected).max() <= 0.5
    assert not heard(playing[0], 2 * RATE).any()


def test_the_music_fades_in_once_and_then_loops_without_a_gap(mixer, playing):
    tell(mixer, Volumes(music=1))
    loop = sound(MUSIC)
    assert abs(heard(playing[0], len(loop) - 500)[:100]).max() < 10
    assert np.array_equal(heard(playing[0], 1000), np.concatenate([loop[-500:], loop[:500]]))


def test_volumes_reach_what_is_already_playing_and_music_that_is_off_is_released(mixer, playing):
    tell(mixer, Volumes(1, 1), Play("victory"))
    music, voice = playing
    tell(mixer, Volumes(0.2, 0.4))
    assert playing == [music, voice] and (voice.volume, music.volume) == (0.2, 0.4)
    tell(mixer, Volumes(0.2, 0))
    assert playing == [voice]


def test_voices_are_limited_and_a_long_sound_outlasts_a_crowd_of_short_ones(audio, mixer, playing):
    tell(mixer, Play("victory"))
    (fanfare,) = playing
    tell(mixer, *[Play("step")] * 50)
    assert len(playing) == audio.VOICES and fanfare in playing


def test_every_player_is_released(mixer, playing):
    tell(mixer, Volumes(1, 1), Play("click"), Play("victory"))
    mixer.tidy(1)
    assert len(playing) == 2
    mixer.close()
    assert playing == []


def test_a_sound_that_was_held_up_on_its_way_is_dropped(mixer, playing):
    mixer.take(Parcel(Play("click"), sent=0), now=1)
    assert playing == []
