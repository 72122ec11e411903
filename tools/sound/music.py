"""Eight slow bars in D minor: pads, a bass and a few bells, in a long hall. What passes the end comes round."""

import numpy as np

from tools.sound.kit import Wave, band, chime, convolved, dice, echoes, hertz, noise, swelled, times

RATE = 12_000  # nothing in it is bright, and this fits a minute of stereo into 3 MiB
BAR = 8  # seconds, of eight beats
OVERLAP = 2.5  # seconds in which one chord gives way to the next
# The bass, the pad, and the bells' tune with a dot for a rest.
BARS = (
    ("D2", "A3 D4 E4 F4", ". A4 . D5 E5 . . ."),  # Dm9
    ("Bb1", "F3 A3 D4 F4", "F5 . . D5 . . A4 ."),  # Bbmaj7
    ("F2", "F3 A3 C4 G4", ". . C5 . A4 . G4 ."),  # Fadd9
    ("E2", "G3 C4 D4 G4", "E4 . . . . G4 . ."),  # Cadd9/E
    ("G2", "Bb3 D4 F4 A4", ". Bb4 . D5 A5 . . G5"),  # Gm9
    ("F2", "A3 C4 D4 A4", "F5 . . . E5 . D5 ."),  # Dm7/F
    ("Eb2", "G3 Bb3 D4 G4", ". . Bb4 . D5 . . ."),  # Ebmaj7
    ("A1", "G3 A3 C#4 E4", ". E5 . . C#5 . . ."),  # A7
)
LENGTH = len(BARS) * BAR * RATE


def _pad(note: str, roll: np.random.RandomState) -> Wave:
    """Two strings a little apart, whose upper harmonics open towards the middle of the bar."""
    now = times(BAR + OVERLAP, RATE)
    opening = 0.3 + 0.3 * np.sin(np.pi * now / now[-1]) ** 2
    strings = np.zeros(len(now))
    for gain, detune in ((1, roll.uniform(-0.001, 0.001)), (0.45, roll.uniform(0.002, 0.004))):
        phase = 2 * np.pi * (hertz(note) * (1 + detune) * now + roll.uniform())
        # Every harmonic at once, each `opening` times the one below.
        strings += gain * np.sin(phase) / (1 - 2 * opening * np.cos(phase) + opening**2)
    return swelled(strings, OVERLAP * 1.3, OVERLAP * 1.3, RATE)


def _bass(note: str) -> Wave:
    phase = 2 * np.pi * hertz(note) * times(BAR + 1, RATE)
    return swelled(np.sin(phase) + 0.5 * np.sin(2 * phase) + 0.15 * np.sin(3 * phase), 1.5, 2.5, RATE)


def _channel(side: int) -> Wave:
    """`side` is -1 for the left and 1 for the right."""
    (pads, bass, bells), roll = np.zeros((3, LENGTH)), dice(2 + side)

    def add(track: Wave, start: float, wave: Wave) -> None:
        track[(round(start * RATE) + np.arange(len(wave))) % LENGTH] += wave

    for bar, (root, chord, tune) in enumerate(BARS):
        add(bass, bar * BAR - 0.5, _bass(root))
        for note in chord.split():
            add(pads, bar * BAR - OVERLAP / 2, _pad(note, roll))
        for beat, note in enumerate(tune.split()):
            if note != ".":
                bell, lean = chime(4, note, 0.5, RATE), 0.3 * side * (-1) ** beat
                add(bells, (bar + beat / 8) * BAR, bell * (1 + lean))
                add(bells, (bar + beat / 8) * BAR + 0.75, bell * 0.3 * (1 - 2 * lean))
    gusts = 1 + 0.7 * np.sin(2 * np.pi * 3 * np.arange(LENGTH) / LENGTH + side)
    air = noise(LENGTH / RATE, 200, 700, 5 + side, RATE) * gusts
    near = 0.16 * band(pads, 100, 1300, RATE) + 0.5 * bells + 0.02 * air
    return band(near + 0.35 * convolved(near, echoes(5, 10 + side, RATE), LENGTH) + 0.3 * bass, 30, 3500, RATE)


def music() -> Wave:
    return np.column_stack([_channel(-1), _channel(1)])
