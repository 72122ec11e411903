"""Every sound at its loudness, as 16-bit samples."""

from collections.abc import Callable, Iterator

import numpy as np
from numpy.typing import NDArray

from components.sound import MUSIC, RATE
from tools.sound import arena, interface, machines, music, weapons
from tools.sound.kit import Wave, band, swelled

CEILING = 0.8  # of full scale
FLOOR = 10 ** (-58 / 20)  # of a sound's peak, below which its tail is cut
WINDOW = 0.2  # seconds over which the ear sums a short sound
MUSIC_LOUDNESS = -23
# By `loudness`. The more often a sound is heard, the quieter it is.
LEVELS: dict[int, tuple[Callable[[], Wave], ...]] = {
    -31: (interface.click, interface.plan),
    -27: (interface.select, machines.turn),
    -25: (interface.refuse, interface.order, interface.queue, machines.step),
    -24: (arena.plant, arena.crate, arena.count, arena.fall),
    -23: (interface.your_turn, interface.contact, machines.lay, machines.repair, weapons.miss),
    -22: (arena.pickup, arena.punt, arena.lob, arena.thud),
    -21: (arena.shield, arena.go, arena.alarm),
    -20: (machines.jump, machines.land, machines.shutdown, machines.built, machines.capture, weapons.hit),
    -19: (arena.boom, arena.round),
    -18: (interface.victory, interface.defeat, weapons.beam, weapons.burst, weapons.missile, weapons.kick),
    -17: (weapons.shell, weapons.rail, weapons.collapse),
    -15: (weapons.explosion, weapons.mine),
}


def loudness(wave: Wave, rate: int = RATE) -> float:
    """Decibels from full scale in the loudest `WINDOW`, with the deep bass discounted as the ear does."""
    window = round(WINDOW * rate)
    energy = np.cumsum(band(np.pad(wave, window), 100, rate, rate) ** 2)
    return float(10 * np.log10((energy[window:] - energy[:-window]).max() / window))


def _effect(raw: Wave, level: float) -> Wave:
    wave = band(np.pad(raw, (RATE // 500, RATE // 4)), 28, 11_000)[: -RATE // 8]  # the attack rings round to the end
    wave = wave[: np.flatnonzero(abs(wave) > FLOOR * abs(wave).max())[-1]]
    for _pass in range(3):  # rounding off the peaks costs a little loudness
        gained = wave * 10 ** ((level - loudness(wave)) / 20)
        wave = np.where(abs(gained) < 0.5, gained, np.sign(gained) * _knee(abs(gained)))
    outline = swelled(np.ones(len(wave)), 0.002, len(wave) / RATE / 8)
    return np.asarray((wave - np.average(wave, weights=outline)) * outline)


def _knee(height: Wave) -> Wave:
    return 0.5 + (CEILING - 0.5) * np.tanh((height - 0.5) / (CEILING - 0.5))


def _pcm(wave: Wave) -> NDArray[np.int16]:
    return (wave * 32767).round().astype(np.int16).reshape(len(wave), -1)


def render() -> Iterator[tuple[str, NDArray[np.int16], int]]:
    """Each sound's name, its samples with a column for each channel, and its rate."""
    for level, recipes in LEVELS.items():
        for recipe in recipes:
            yield recipe.__name__, _pcm(_effect(recipe(), level)), RATE
    loop = music.music()
    yield MUSIC, _pcm(loop * 10 ** ((MUSIC_LOUDNESS - loudness(loop[:, 0], music.RATE)) / 20)), music.RATE
