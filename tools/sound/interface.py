"""Sounds of the interface: short, soft, and in the music's D minor, so that they bear repeating."""

from tools.sound.kit import Wave, buzz, chime, clang, crack, glide, hertz, mix, room, struck, swelled, thump


def horns(lasts: float, notes: str, softness: float) -> Wave:
    pitches = [hertz(note) * detune for note in notes.split() for detune in (0.997, 1.003)]
    chord = mix(*((0, 1 / len(pitches), buzz(glide(lasts, pitch, pitch), 8, softness)) for pitch in pitches))
    return swelled(chord, min(0.12, lasts * 0.2), lasts * 0.75)


def click() -> Wave:
    return room(mix((0, 1, thump(0.045, 900, 560, 1)), (0, 0.3, crack(0.012, 1500, 4000, 1))), 0.08, 0.12)


def refuse() -> Wave:
    first, second = (struck(buzz(glide(0.16, pitch, pitch * 0.96), 5, 1.6), 0.006) for pitch in (233, 196))
    return room(mix((0, 1, first), (0.095, 1, second)), 0.12, 0.15)


def select() -> Wave:
    layers = (0, 0.2, crack(0.012, 1200, 3500, 2)), (0, 0.7, chime(0.1, "D5", 0.6)), (0.04, 1, chime(0.16, "A5", 0.4))
    return room(mix(*layers), 0.16, 0.18)


def plan() -> Wave:
    return room(mix((0, 1, chime(0.09, "A4", 0.9)), (0, 0.2, crack(0.01, 1000, 3000, 3))), 0.1, 0.14)


def order() -> Wave:
    latch = mix((0, 0.8, thump(0.12, 260, 147, 1.4)), (0, 0.3, crack(0.02, 900, 3200, 4)))
    return room(mix((0, 1, latch), (0.015, 0.6, chime(0.16, "A4")), (0.075, 0.7, chime(0.28, "D5"))), 0.22, 0.2)


def queue() -> Wave:
    ratchet = ((0.035 * index, 0.5, clang(0.05, 620 + 90 * index, index)) for index in range(3))
    return room(mix(*ratchet, (0.11, 0.6, thump(0.1, 240, 175, 1.4)), (0.11, 0.6, chime(0.22, "F5", 0.6))), 0.2, 0.18)


def your_turn() -> Wave:
    layers = (0, 0.8, chime(0.6, "D4")), (0.12, 0.8, chime(0.8, "A4")), (0.12, 0.25, chime(0.7, "E5", 0.4))
    return room(mix(*layers, (0, 0.3, horns(0.6, "D3 A3", 2.2))), 0.6, 0.35)


def contact() -> Wave:
    ping = mix((0, 1, chime(0.55, "D6", 0.15)), (0, 0.3, chime(0.2, "D5", 0.3)))
    return room(mix((0, 1, ping), (0.21, 0.25, ping), (0.42, 0.07, ping)), 0.6, 0.4)


def victory() -> Wave:
    rise = ((0.14 * index, 0.3, chime(0.9, note)) for index, note in enumerate(("D4", "F4", "G4", "A4", "D5", "F#5")))
    cadence = (0, 0.9, horns(0.45, "Bb2 F3 D4", 1.5)), (0.28, 1, horns(0.45, "C3 G3 E4", 1.5))
    home = (0.56, 1.5, horns(1.7, "D3 A3 D4 F#4 A4", 1.4)), (0.56, 0.45, thump(0.8, 130, 73))
    return room(mix(*rise, *cadence, *home), 1.1, 0.4)


def defeat() -> Wave:
    fall = ((0.36 * index, 0.3, chime(1.1, note, 0.6)) for index, note in enumerate(("A4", "G4", "F4", "D4")))
    cadence = (0, 1, horns(1.1, "G2 D3 Bb3", 1.8)), (0.72, 1.3, horns(1.6, "D2 A2 F3 D4", 1.8))
    return room(mix(*fall, *cadence, (0.72, 0.4, thump(0.9, 90, 49))), 1.1, 0.4)
