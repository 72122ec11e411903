"""The voices and the music, on pyglet's players. Importing this opens the sound device."""

from collections.abc import Callable
from math import cos, pi, sin
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from pyglet.media import Player, Source, get_audio_driver
from pyglet.media.codecs.base import AudioData, AudioFormat
from pyglet.media.drivers.base import AbstractAudioPlayer
from pyglet.media.drivers.silent.adaptation import SilentDriver

from components.sound import MUSIC, RATE, Parcel, Play, Volumes
from systems.scene.audio.system import OVERDUE

Samples = NDArray[np.int16]
VOICES = 16  # sounds at once, besides the music
LATENCY = 0.4  # seconds that a device may lag, and so that a voice is kept after its end
FADE_IN = 2 * RATE  # samples, the first time that a loop plays

# pyglet cuts or pads sound that drifts from its clock, to keep up with a video. Here that would only be a click.
AbstractAudioPlayer.audio_desync_time_minor = AbstractAudioPlayer.audio_desync_time_critical = 1e9


def has_device() -> bool:
    return not isinstance(get_audio_driver(), SilentDriver)  # type: ignore[no-untyped-call]


def placed(mono: Samples, play: Play) -> Samples:
    """In stereo, at the same power wherever it is. Of pyglet's drivers, PulseAudio ignores a player's position."""
    shifted = np.interp(np.arange(0, len(mono) - 1, play.pitch), np.arange(len(mono)), mono[:, 0])
    angle = (play.pan + 1) * pi / 4
    return np.outer(shifted * play.gain, (cos(angle), sin(angle))).round().astype(np.int16)


class Endless(Source):
    """Stereo samples, followed by themselves or by silence.

    pyglet's own looping leaves a gap, and PulseAudio does not start a sound that is shorter than its buffer.
    """

    def __init__(self, samples: Samples, loops: bool = False) -> None:
        self.audio_format = AudioFormat(channels=2, sample_size=16, sample_rate=RATE)  # type: ignore[assignment]
        self._samples, self._loops, self._next = samples, loops, 0

    def is_precise(self) -> bool:
        return True

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData:
        rows = self._next + np.arange(num_bytes // self._samples[0].nbytes)
        self._next += len(rows)
        gains = np.minimum(1, rows / FADE_IN) if self._loops else rows < len(self._samples)
        data = (self._samples[rows % len(self._samples)] * gains[:, None]).astype(np.int16).tobytes()
        return AudioData(data, len(data))


class Voice(NamedTuple):
    player: Player
    ends: float


class Mixer:
    def __init__(self, load: Callable[[str], Samples]) -> None:
        self._load, self._volumes = load, Volumes()
        self._voices: list[Voice] = []
        self._music: Player | None = None

    def take(self, parcel: Parcel, now: float) -> None:
        if isinstance(parcel.message, Volumes):
            self._adjust(parcel.message)
        elif now - parcel.sent <= OVERDUE:
            self._play(parcel.message, now)

    def tidy(self, now: float, room: int = 0) -> None:
        """Release the voices that have ended, and to make room those nearest their end."""
        self._voices.sort(key=lambda voice: voice.ends)
        while self._voices and (self._voices[0].ends <= now or len(self._voices) + room > VOICES):
            self._voices.pop(0).player.delete()

    def close(self) -> None:
        self.tidy(0, room=VOICES)
        self._adjust(Volumes())

    def _play(self, play: Play, now: float) -> None:
        self.tidy(now, room=1)
        samples = placed(self._load(play.name), play)
        self._voices.append(Voice(_start(Endless(samples), self._volumes.sound), now + len(samples) / RATE + LATENCY))

    def _adjust(self, volumes: Volumes) -> None:
        self._volumes = volumes
        for voice in self._voices:
            voice.player.volume = volumes.sound
        if self._music and volumes.music:
            self._music.volume = volumes.music
        elif self._music:
            self._music.delete()
            self._music = None
        elif volumes.music:
            self._music = _start(Endless(self._load(MUSIC), loops=True), volumes.music)


def _start(source: Source, volume: float) -> Player:
    player = Player()
    player.volume = volume
    player.queue(source)
    player.play()
    return player
