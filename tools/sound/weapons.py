"""Sounds of weapons, and of what they do. Each is a crack, a body and a tail."""

import numpy as np

from tools.sound.kit import (
    Wave,
    buzz,
    clang,
    crack,
    debris,
    glide,
    mix,
    motor,
    noise,
    room,
    struck,
    swelled,
    thump,
    whoosh,
)

SALVO = 0.04  # seconds between the rounds of a burst or a flight of missiles, as they are drawn


def blast(lasts: float, pitch: float, seed: int) -> Wave:
    """Higher bands die sooner, and overdrive joins them into one report."""
    bands = (0.07, 0.7, 1500, 7000), (0.35, 0.9, 400, 1700), (0.7, 1, 130, 520), (1, 0.9, 40, 160)
    air = ((0, gain, crack(lasts * share, low, high, seed + low)) for share, gain, low, high in bands)
    return np.tanh(0.9 * mix(*air, (0, 0.9, thump(lasts * 0.6, pitch * 3, pitch))))


def beam() -> Wave:
    phase = glide(0.42, 560, 330, 294, 285, 262)
    ray = np.sin(phase + np.linspace(3.2, 0.6, len(phase)) * np.sin(phase * 1.503)) + 0.6 * buzz(phase / 3, 7)
    strike = (0, 0.6, struck(np.sin(glide(0.12, 3400, 1100, 500)))), (0, 0.7, thump(0.18, 240, 80))
    sizzle = struck(noise(0.5, 2500, 6000, 40), 0.02)
    return room(mix(*strike, (0, 0.42, swelled(ray, 0.008, 0.3)), (0, 0.16, sizzle)), 0.45, 0.3)


def shell() -> Wave:
    breech = (0.3, 0.13, clang(0.16, 430, 41)), (0.38, 0.08, clang(0.14, 610, 42))
    return room(mix((0, 1, blast(0.6, 58, 43)), (0.004, 0.35, clang(0.3, 175, 44)), *breech), 0.7, 0.33)


def burst() -> Wave:
    rounds = ((SALVO * index, 1 - 0.06 * index, blast(0.085, 125 - 4 * index, index)) for index in range(5))
    cases = ((0.22 + 0.06 * index, 0.07 / (1 + index), clang(0.08, 1500 + 170 * index, index)) for index in range(3))
    return room(mix(*rounds, (0, 0.3, thump(0.35, 120, 70)), *cases), 0.45, 0.3)


def missile() -> Wave:
    tubes = ((SALVO * index, 0.55, blast(0.12, 105 + 9 * index, 45 + index)) for index in range(4))
    rockets = swelled(whoosh(0.75, (800, 2100, 1500, 950, 600), 49), 0.07, 0.65)
    roar = swelled(noise(0.55, 80, 330, 50), 0.05, 0.45)
    return room(mix(*tubes, (0.02, 0.4, rockets), (0, 0.3, roar), (0.08, 0.08, motor(0.55, 900, 520))), 0.45, 0.28)


def rail() -> Wave:
    charge = swelled(buzz(glide(0.07, 500, 2400), 2), 0.05, 0.01)
    slug = (0.05, 0.9, crack(0.05, 1800, 9000, 51)), (0.05, 0.55, struck(buzz(glide(0.4, 2600, 620, 240, 130), 3)))
    recoil = (0.05, 0.9, blast(0.45, 46, 52)), (0.055, 0.45, clang(0.9, 587, 53))
    return room(mix((0, 0.14, charge), *slug, *recoil), 0.8, 0.36)


def kick() -> Wave:
    blow = (0, 1, thump(0.34, 165, 50, 3.5)), (0, 0.7, crack(0.09, 300, 2400, 54)), (0.004, 1.1, clang(0.55, 165, 55))
    return room(mix(*blow, (0.03, 0.2, debris(0.2, 12, 700, 2800, 56)), (0.1, 0.14, motor(0.25, 260, 140))), 0.4, 0.25)


def hit() -> Wave:
    plate = (0, 0.8, blast(0.24, 88, 57)), (0.002, 1, clang(0.34, 365, 58))
    return room(mix(*plate, (0.03, 0.13, debris(0.24, 12, 1500, 4500, 59))), 0.35, 0.25)


def miss() -> Wave:
    dirt = (0.035, 0.6, thump(0.14, 170, 75, 1.2)), (0.035, 0.6, crack(0.2, 250, 1300, 60))
    passing = swelled(whoosh(0.16, (3000, 1700, 800), 61), 0.03, 0.12)
    ricochet = struck(np.sin(glide(0.32, 2300, 1500, 1150)), 0.02)
    layers = (0, 0.3, passing), (0.05, 0.09, ricochet), (0.08, 0.1, debris(0.24, 14, 700, 2600, 62))
    return room(mix(*dirt, *layers), 0.3, 0.22)


def explosion() -> Wave:
    blasts = (0, 1, blast(1.5, 38, 63)), (0.09, 0.5, blast(0.5, 62, 64)), (0.27, 0.45, blast(0.8, 48, 65))
    wreck = (0.02, 0.3, clang(0.8, 130, 66)), (0.25, 0.14, debris(1.2, 45, 600, 3600, 67))
    return room(mix(*blasts, *wreck, (0.75, 0.1, clang(0.35, 310, 68))), 1, 0.36)


def collapse() -> Wave:
    floors = (0, 0.6, 70), (0.2, 0.5, 58), (0.46, 1, 42), (0.7, 0.35, 55)
    falls = ((start, gain, blast(0.7, pitch, pitch)) for start, gain, pitch in floors)
    rubble = (0.03, 0.35, debris(1.5, 110, 250, 1900, 69)), (0, 0.3, swelled(noise(1.6, 45, 230, 70), 0.25, 1.2))
    return room(mix(*falls, *rubble, (0.04, 0.22, motor(0.5, 120, 96, 66))), 0.7, 0.3)


def mine() -> Wave:
    earth = (0.03, 0.25, struck(whoosh(0.7, (2200, 1000, 500), 71), 0.03)), (0.2, 0.14, debris(0.6, 34, 450, 2200, 72))
    return room(mix((0, 0.3, clang(0.04, 1100, 73)), (0.03, 1, blast(0.8, 50, 74)), *earth), 0.6, 0.3)
