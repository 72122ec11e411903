"""Turns the scene's cues into what the speakers play."""

from collections.abc import Callable
from math import hypot, inf
from random import Random

import esper

from components.images import Point
from components.scene import Camera, Clock, Viewport
from components.settings import Settings
from components.sound import Cue, Cues, Play, Volumes
from systems.scene.camera import to_window
from systems.world import the

OVERDUE = 0.3  # seconds after which a cue no longer belongs to what is on screen
REPEAT = 0.05  # seconds within which two of one sound would only be one louder sound
WIDTH = 0.75  # the pan at the window's edge; a sound in one ear alone is unpleasant
FAINTEST = 0.15  # the gain far off screen
DETUNE = {"step": 0.08, "turn": 0.04, "hit": 0.07, "miss": 0.1, "shell": 0.04, "mine": 0.06}  # either way


class AudioSystem(esper.Processor):
    """Belongs to the window, so the music carries on from scene to scene."""

    def __init__(self, send: Callable[[Play | Volumes], None]) -> None:
        self._send, self._volumes, self._dice = send, Volumes(), Random(0)
        self._now = 0.0  # each scene's clock starts afresh
        self._heard: dict[str, float] = {}

    def process(self) -> None:
        settings, clock = the(Settings), the(Clock)
        self._now += clock.step
        volumes = Volumes(_gain(settings.sound_volume), _gain(settings.music_volume))
        if volumes != self._volumes:
            self._volumes = volumes
            self._send(volumes)
        waiting = the(Cues).waiting
        oldest = clock.played - OVERDUE * max(1, clock.hurry * settings.animation_speed)
        due = [cue for cue in waiting if cue.when <= clock.played]
        for cue in due:
            waiting.remove(cue)
        plays = [self._play(cue) for cue in due if volumes.sound and (not cue.when or cue.when >= oldest)]
        for play in sorted(plays, key=lambda play: -play.gain):  # of two alike, the nearer is heard
            if self._now - self._heard.get(play.name, -inf) >= REPEAT:
                self._heard[play.name] = self._now
                self._send(play)

    def _play(self, cue: Cue) -> Play:
        pan, gain = _placed(cue.at) if cue.at else (0, 1)
        return Play(cue.name, pan, gain, 1 + DETUNE.get(cue.name, 0) * self._dice.uniform(-1, 1))


def _gain(percent: int) -> float:
    """Squared, so that even steps on the settings page sound even."""
    return (percent / 100) ** 2


def _placed(at: Point) -> tuple[float, float]:
    """The pan and the gain of a point in the world."""
    viewport = the(Viewport)
    x, y = to_window(the(Camera), viewport, *at)
    across, down = 2 * x / viewport.width - 1, 2 * y / viewport.height - 1  # 1 at the window's edge
    beyond = hypot(max(0, abs(across) - 1), max(0, abs(down) - 1))
    return WIDTH * min(max(across, -1), 1), max(FAINTEST, 1 / (1 + 1.5 * beyond))
