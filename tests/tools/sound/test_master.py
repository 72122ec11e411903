import numpy as np

from resources.sounds import SOUND, read_wave
from tools.sound.master import render


def test_the_shipped_files_are_what_the_script_makes():
    made = {f"{name}.wav": (samples, rate) for name, samples, rate in render()}
    assert set(made) == {path.name for path in SOUND.iterdir()}
    for name, (samples, rate) in made.items():
        shipped, shipped_rate = read_wave(SOUND / name)
        assert (shipped.shape, shipped_rate) == (samples.shape, rate), name
        assert np.abs(shipped.astype(int) - samples).max() <= 1, name  # platforms round a sine's last bit differently
