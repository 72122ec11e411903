"""Sounds of mechs moving and of the base at work."""

from tools.sound.kit import (
    Wave,
    buzz,
    chime,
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


def _hiss(lasts: float, seed: int) -> Wave:
    return struck(noise(lasts, 1800, 5000, seed), 0.025)


def step() -> Wave:
    foot = (0, 1, thump(0.26, 135, 52, 2.2)), (0, 0.55, crack(0.1, 160, 700, 10)), (0, 0.16, crack(0.02, 900, 3000, 11))
    leg = (
        (0.012, 0.45, clang(0.2, 205, 12)),
        (0.03, 0.07, debris(0.12, 7, 700, 2400, 13)),
        (0.08, 0.035, _hiss(0.2, 14)),
    )
    return room(mix(*foot, *leg), 0.25, 0.2)


def turn() -> Wave:
    stop = (0.23, 0.4, clang(0.1, 340, 15)), (0.23, 0.35, thump(0.1, 170, 95))
    return room(mix((0, 1, motor(0.27, 150, 250, 270, 200)), (0, 0.15, crack(0.02, 600, 2400, 16)), *stop), 0.2, 0.18)


def jump() -> Wave:
    jets = swelled(whoosh(0.85, (350, 900, 1400, 1100, 600), 17), 0.09, 0.6)
    roar, whine = swelled(noise(0.8, 60, 240, 18), 0.04, 0.6), motor(0.6, 220, 480, 620)
    ignition = (0, 0.9, thump(0.25, 170, 60)), (0, 0.4, crack(0.06, 500, 3500, 19))
    return room(mix(*ignition, (0.01, 0.5, jets), (0, 0.6, roar), (0.02, 0.12, whine)), 0.35, 0.25)


def land() -> Wave:
    feet = (0, 1, thump(0.5, 125, 40, 3)), (0.055, 0.6, step()), (0, 0.7, crack(0.2, 130, 900, 20))
    settling = (
        (0.01, 0.5, clang(0.4, 150, 21)),
        (0.05, 0.13, debris(0.4, 20, 600, 2600, 22)),
        (0.2, 0.07, _hiss(0.4, 23)),
    )
    return room(mix(*feet, *settling), 0.45, 0.25)


def lay() -> Wave:
    placing = (0, 0.8, thump(0.14, 190, 95)), (0, 0.3, crack(0.1, 300, 1500, 24))
    arming = ((0.1 + 0.045 * index, 0.4, clang(0.06, 760, index)) for index in range(3))
    return room(mix(*placing, *arming, (0.28, 0.3, chime(0.14, "A5", 0.3))), 0.2, 0.18)


def shutdown() -> Wave:
    turbine = swelled(buzz(glide(1.15, 420, 250, 130, 70, 38), 9, 1.3), 0.02, 0.9)
    breaker = (0, 0.7, clang(0.14, 420, 25)), (0, 0.6, thump(0.18, 180, 70))
    return room(mix(*breaker, (0.02, 0.4, turbine), (0.15, 0.12, _hiss(0.9, 26)), (0.85, 0.25, step())), 0.4, 0.25)


def built() -> Wave:
    door = (0, 0.6, motor(0.36, 95, 150, 165)), (0.32, 0.8, thump(0.3, 140, 58)), (0.32, 0.6, clang(0.35, 220, 27))
    ready = ((0.44 + 0.09 * index, 0.45, chime(0.55, note)) for index, note in enumerate(("D4", "A4", "D5")))
    return room(mix(*door, (0.36, 0.08, _hiss(0.35, 28)), *ready), 0.5, 0.28)


def capture() -> Wave:
    charge = swelled(buzz(glide(0.5, 73, 130, 147, 147), 8, 1.4), 0.25, 0.2)
    signal = ((0.12 + 0.075 * index, 0.5, chime(0.5, note)) for index, note in enumerate(("F4", "A4", "C5", "F5")))
    return room(mix((0, 0.4, clang(0.1, 480, 29)), (0, 0.25, charge), *signal), 0.55, 0.35)


def repair() -> Wave:
    wrench = ((0.042 * index, 0.5, clang(0.06, 520 + 25 * index, index)) for index in range(5))
    weld = (0.24, 0.22, debris(0.35, 45, 1800, 4800, 30)), (0.24, 0.2, motor(0.3, 100, 100))
    done = (0.5, 0.3, chime(0.3, "G4", 0.6)), (0.58, 0.35, chime(0.4, "D5", 0.6))
    return room(mix(*wrench, *weld, *done), 0.3, 0.22)
