"""`python -m tools.sound` writes resources/sound, and prints each file's levels."""

import wave

import numpy as np

from resources.sounds import SOUND
from tools.sound.master import loudness, render


def main() -> None:
    print(f"{'':10} seconds  peak dB  loudness dB")
    for name, samples, rate in render():
        with wave.open(str(SOUND / f"{name}.wav"), "wb") as file:
            file.setparams((samples.shape[1], 2, rate, len(samples), "NONE", ""))
            file.writeframes(samples.tobytes())
        left = samples[:, 0] / 32767
        print(f"{name:10} {len(left) / rate:7.2f} {20 * np.log10(abs(left).max()):8.1f} {loudness(left, rate):12.1f}")


if __name__ == "__main__":
    main()
