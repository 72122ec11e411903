"""From a sound's name to its samples."""

import wave
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from components.sound import RATE

SOUND = Path(__file__).parent / "sound"


def read_wave(path: Path) -> tuple[NDArray[np.int16], int]:
    """A row for each sample and a column for each channel, and the file's rate."""
    with wave.open(str(path)) as file:
        samples = np.frombuffer(file.readframes(file.getnframes()), np.int16)
        return samples.reshape(-1, file.getnchannels()), file.getframerate()


@cache
def sound(name: str) -> NDArray[np.int16]:
    """At `RATE`. The music is stored slower to save room, and a driver's own resampling would add a hiss."""
    samples, rate = read_wave(SOUND / f"{name}.wav")
    if rate == RATE:
        return samples
    faster = np.empty((len(samples) * RATE // rate, samples.shape[1]), np.int16)
    for index, channel in enumerate(samples.T):
        spectrum = np.fft.rfft(channel.astype(np.float32), norm="forward")
        faster[:, index] = np.fft.irfft(spectrum, len(faster), norm="forward").round()
    return faster
