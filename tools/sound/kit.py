"""Oscillators, filters and a room. Times are seconds and frequencies are hertz."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from components.sound import RATE

Wave = NDArray[np.float64]
PLATE = 1, 1.59, 2.14, 2.65, 3.16, 4.06, 5.4, 6.83  # the modes of struck metal, as multiples of the lowest
SEMITONES = {"C": 0, "C#": 1, "D": 2, "Eb": 3, "E": 4, "F": 5, "F#": 6, "G": 7, "A": 9, "Bb": 10, "B": 11}


def hertz(note: str) -> float:
    return float(440 * 2 ** ((SEMITONES[note[:-1]] - 9) / 12 + int(note[-1]) - 4))


def times(lasts: float, rate: int = RATE) -> Wave:
    return np.arange(round(lasts * rate), dtype=np.float64) / rate


def dice(seed: int) -> np.random.RandomState:
    """The one generator whose numbers numpy promises never to change."""
    return np.random.RandomState(seed)


def ease(share: Wave) -> Wave:
    return np.sin(np.clip(share, 0, 1) * np.pi / 2) ** 2


def struck(wave: Wave, attack: float = 0.001, rate: int = RATE) -> Wave:
    """Rises quickly, and dies away by 50 dB and then to nothing over its length."""
    share = np.linspace(0, 1, len(wave))
    shaped: Wave = wave * ease(share * len(wave) / rate / attack) * np.exp(-5.75 * share) * ease((1 - share) * 10)
    return shaped


def swelled(wave: Wave, rise: float, fall: float, rate: int = RATE) -> Wave:
    now = times(len(wave) / rate, rate)
    return wave * ease(now / rise) * ease(now[::-1] / fall)


def band(wave: Wave, low: float, high: float, rate: int = RATE) -> Wave:
    """Falls 12 dB an octave on both sides. The wave's end is taken to join its start."""
    pitch = np.maximum(np.fft.rfftfreq(len(wave), 1 / rate), 1e-3)
    return np.fft.irfft(np.fft.rfft(wave) / np.sqrt((1 + (low / pitch) ** 4) * (1 + (pitch / high) ** 4)), len(wave))


def noise(lasts: float, low: float, high: float, seed: int, rate: int = RATE) -> Wave:
    """About as strong as a sine, whatever its band."""
    wave = band(dice(seed).standard_normal(round(lasts * rate)), low, high, rate)
    return np.asarray(wave / wave.std() / 2)


def whoosh(lasts: float, pitches: Sequence[float], seed: int) -> Wave:
    """Noise whose colour moves through these pitches."""
    place = np.linspace(0, len(pitches) - 1, round(lasts * RATE))
    bands = [noise(lasts, pitch / 1.4, pitch * 1.4, seed) for pitch in pitches]
    return np.asarray(sum(wave * ease(1 - abs(place - index)) for index, wave in enumerate(bands)))


def glide(lasts: float, *pitches: float) -> Wave:
    """The phase of a tone that passes evenly through these pitches."""
    place = np.linspace(0, len(pitches) - 1, round(lasts * RATE))
    return np.asarray(2 * np.pi * np.exp(np.interp(place, range(len(pitches)), np.log(pitches))).cumsum() / RATE)


def buzz(phase: Wave, harmonics: int, softness: float = 1) -> Wave:
    return np.asarray(sum(np.sin(phase * number) / number**softness for number in range(1, harmonics + 1)))


def thump(lasts: float, start: float, end: float, drive: float = 2) -> Wave:
    """A falling sine, overdriven so that small speakers still have its harmonics to play."""
    pitch = end + (start - end) * np.exp(-times(lasts) / lasts * 9)
    return np.tanh(drive * struck(np.sin(2 * np.pi * pitch.cumsum() / RATE), 0.002))


def crack(lasts: float, low: float, high: float, seed: int) -> Wave:
    return struck(noise(lasts, low, high, seed), 0.0005)


def clang(lasts: float, pitch: float, seed: int) -> Wave:
    """Struck metal: each mode is a beating pair, and the higher die sooner."""
    now, roll = times(lasts), dice(seed)
    modes = [(ratio, pitch * ratio * roll.uniform(0.98, 1.02)) for ratio in PLATE * 2 if pitch * ratio < RATE * 0.4]
    rings = (np.sin(2 * np.pi * mode * now) * np.exp(-now / lasts * 1.5 * ratio) / ratio**0.6 for ratio, mode in modes)
    return struck(np.asarray(sum(rings)) / 4, 0.0005)


def chime(lasts: float, note: str, brightness: float = 1, rate: int = RATE) -> Wave:
    """A soft mallet on a bar."""
    now = times(lasts, rate)
    phase = 2 * np.pi * hertz(note) * now
    bar = np.sin(phase + brightness * np.exp(-now * 14) * np.sin(2 * phase))
    return struck(bar + 0.2 * np.sin(2.003 * phase) * np.exp(-now / lasts * 3), 0.004, rate)


def motor(lasts: float, *pitches: float) -> Wave:
    """A geared servo."""
    phase = glide(lasts, *pitches)
    gears = buzz(phase, 9, 0.9) * (1 + 0.35 * np.sin(phase / 7)) + 0.25 * noise(lasts, 900, 2600, 1)
    return swelled(band(gears, 180, 1900), lasts * 0.2, lasts * 0.35) / 2


def debris(lasts: float, pieces: int, low: float, high: float, seed: int) -> Wave:
    """Fragments that land ever more seldom and softly."""
    roll = dice(seed)
    shares = roll.uniform(size=pieces) ** 1.7
    return mix(
        *(
            (share * lasts, (1 - share) ** 2 * roll.uniform(0.3, 1), crack(0.05, pitch / 1.3, pitch * 1.3, index))
            for index, (share, pitch) in enumerate(zip(shares, roll.uniform(low, high, pieces), strict=True))
        )
    )


def mix(*layers: tuple[float, float, Wave]) -> Wave:
    """Each layer is its start, its gain and its wave."""
    whole = np.zeros(max(round(start * RATE) + len(wave) for start, _gain, wave in layers))
    for start, gain, wave in layers:
        whole[round(start * RATE) :][: len(wave)] += gain * wave
    return whole


def echoes(lasts: float, seed: int, rate: int = RATE) -> Wave:
    """How a room answers a click: after a moment, and with its treble dying first."""
    dark, bright = noise(lasts, 120, 1200, seed, rate), noise(lasts, 1200, 4500, seed + 1, rate)
    answer = struck(dark + 0.7 * bright * np.exp(-times(lasts, rate) / lasts * 5), 0.025, rate)
    return np.asarray(answer / np.linalg.norm(answer))


def convolved(wave: Wave, answer: Wave, length: int) -> Wave:
    """What passes `length` comes round to the start."""
    return np.fft.irfft(np.fft.rfft(wave, length) * np.fft.rfft(answer, length), length)


def room(wave: Wave, lasts: float, wet: float) -> Wave:
    answer = echoes(lasts, 7)
    tail = convolved(wave, answer, len(wave) + len(answer))
    return mix((0, 1, wave), (0, wet * float(np.linalg.norm(wave) / np.linalg.norm(tail)), tail))
