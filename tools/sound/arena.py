"""Sounds of Blast: short, because a round is crowded with them, and in the music's D minor."""

import numpy as np

from tools.sound.interface import horns
from tools.sound.kit import (
    Wave,
    buzz,
    chime,
    clang,
    crack,
    debris,
    glide,
    hertz,
    mix,
    noise,
    room,
    struck,
    swelled,
    thump,
    whoosh,
)
from tools.sound.weapons import blast


def _beep(lasts: float, note: str) -> Wave:
    return swelled(buzz(glide(lasts, hertz(note), hertz(note)), 4, 2), 0.004, lasts * 0.6)


def plant() -> Wave:
    fuse = struck(noise(0.16, 3000, 7000, 80), 0.02)
    return room(mix((0, 1, thump(0.13, 380, 147, 1.5)), (0, 0.4, clang(0.07, 540, 81)), (0.04, 0.1, fuse)), 0.12, 0.14)


def boom() -> Wave:
    """Most of it is over by the next link of a chain, so each link is heard."""
    report = (0, 1, blast(0.42, 56, 82)), (0, 0.6, thump(0.16, 260, 70, 3)), (0, 0.4, crack(0.03, 900, 5000, 83))
    fire = struck(whoosh(0.5, (1500, 700, 320), 84), 0.04)
    return room(mix(*report, (0.02, 0.22, fire)), 0.3, 0.2)


def crate() -> Wave:
    """It always comes with a boom, so it keeps to the pitches above one."""
    knocks = (0, 520), (0.035, 700), (0.085, 430), (0.15, 610)
    planks = ((start, 0.6 - 2.5 * start, thump(0.06, pitch * 1.3, pitch, 1.5)) for start, pitch in knocks)
    splinters = (0, 0.9, crack(0.07, 1000, 4200, 85)), (0.02, 0.55, debris(0.24, 20, 900, 3600, 86))
    return room(mix(*planks, *splinters), 0.16, 0.16)


def pickup() -> Wave:
    rise = ((0.05 * index, 0.7 + 0.15 * index, chime(0.24, note, 0.9)) for index, note in enumerate(("D5", "A5", "D6")))
    return room(mix(*rise), 0.22, 0.2)


def punt() -> Wave:
    boot = (0, 1, thump(0.12, 300, 120, 2.5)), (0, 0.9, clang(0.16, 392, 87))
    return room(mix(*boot, (0.02, 0.14, swelled(whoosh(0.2, (1800, 800), 88), 0.03, 0.15))), 0.14, 0.15)


def lob() -> Wave:
    tube = (0, 1, thump(0.17, 120, 260, 2)), (0, 0.55, crack(0.08, 250, 1400, 89))
    whistle = swelled(np.sin(glide(0.42, 600, 1150, 1400)), 0.08, 0.3)
    return room(mix(*tube, (0.04, 0.13, whistle)), 0.25, 0.2)


def thud() -> Wave:
    block = (0, 1, thump(0.22, 150, 55, 3)), (0, 0.7, crack(0.09, 160, 900, 90))
    return room(mix(*block, (0.02, 0.1, debris(0.14, 8, 600, 2200, 91))), 0.18, 0.18)


def fall() -> Wave:
    phase = glide(0.62, 1050, 760, 440, 190)
    whistle = swelled(np.sin(phase + 2.5 * np.sin(np.linspace(0, 45, len(phase)))), 0.015, 0.5)
    return room(mix((0, 1, whistle), (0, 0.4, crack(0.05, 500, 2000, 92)), (0.6, 0.45, thump(0.2, 130, 60))), 0.4, 0.3)


def shield() -> Wave:
    shards = ((0.035 * index, 0.7 - 0.1 * index, clang(0.22, 2350 - 290 * index, index)) for index in range(5))
    field = struck(buzz(glide(0.36, 1175, 440, 220), 4, 1.4), 0.003)
    return room(mix((0, 0.6, crack(0.05, 2500, 8000, 93)), (0, 0.5, field), *shards), 0.3, 0.25)


def count() -> Wave:
    return room(_beep(0.16, "D5"), 0.16, 0.16)


def go() -> Wave:
    chord = (0, 0.7, _beep(0.48, "D6")), (0, 0.5, _beep(0.48, "A5")), (0, 0.5, _beep(0.48, "D5"))
    return room(mix(*chord, (0, 0.7, thump(0.2, 200, 73))), 0.3, 0.22)


def alarm() -> Wave:
    phase = glide(0.32, hertz("D4"), hertz("A4"), hertz("D5"), hertz("Eb5"))
    whoop = swelled(buzz(phase, 7, 1.2) + 0.5 * buzz(phase * 0.503, 7, 1.2), 0.015, 0.06)
    return room(mix(*((0.38 * index, 1, whoop) for index in range(3))), 0.3, 0.25)


def round() -> Wave:  # a sound takes its function's name
    rise = ((0.09 * index, 0.4, chime(0.45, note)) for index, note in enumerate(("A4", "D5", "F#5", "A5")))
    home = (0.27, 1.3, horns(0.7, "D3 A3 D4 F#4", 1.4)), (0.27, 0.35, thump(0.35, 130, 73))
    return room(mix(*rise, (0, 0.8, horns(0.24, "A2 A3 E4", 1.5)), *home), 0.4, 0.3)
