"""Gamepads as keys: `PAD1_UP`, `PAD1_A`, `PAD2_START`, `PAD1_LOOK_UP` for the right stick, and so on."""

import sys
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any

import pyglet

from components.input import Signal
from components.language import _

PUSHED, LET_GO = 0.5, 0.35  # of a stick's reach; the gap keeps a trembling thumb from chattering


class Gamepads:
    """A pad that is plugged in takes the lowest free number, so one that was pulled out gets its player back."""

    def __init__(self, signal: Callable[[Signal], None], tell: Callable[[str], None]) -> None:
        self._signal, self._tell = signal, tell
        self._numbers: dict[Any, int] = {}
        self._held: dict[tuple[Any, str], list[str]] = {}  # keys, newest last, by pad and control

    def watch(self) -> None:
        if sys.platform == "linux" and not Path("/dev/input").is_dir():  # as in a container; pyglet would raise
            return
        self._manager = pyglet.input.ControllerManager()
        self._manager.push_handlers(self)
        for pad in self._manager.get_controllers():
            self._open(pad)

    def _open(self, pad: Any) -> bool:
        try:
            pad.open()
        except pyglet.input.DeviceException:
            self._tell(_("A gamepad was found, but it cannot be opened."))
            return False
        pad.push_handlers(self)
        self._numbers[pad] = next(number for number in count(1) if number not in self._numbers.values())
        return True

    def on_connect(self, pad: Any) -> None:
        if pad not in self._numbers and self._open(pad):
            self._tell(_("Gamepad {number} is connected.").format(number=self._numbers[pad]))

    def on_disconnect(self, pad: Any) -> None:
        if pad in self._numbers:
            for control in [control for owner, control in self._held if owner is pad]:
                self._hold(pad, control, [])
            pad.remove_handlers(self)
            self._tell(_("Gamepad {number} is disconnected.").format(number=self._numbers.pop(pad)))

    def on_button_press(self, pad: Any, button: str) -> None:
        self._hold(pad, button, [button.upper()])

    def on_button_release(self, pad: Any, button: str) -> None:
        self._hold(pad, button, [])

    def on_dpad_motion(self, pad: Any, vector: tuple[float, float]) -> None:
        self._point(pad, "dpad", *vector)

    def on_stick_motion(self, pad: Any, stick: str, vector: tuple[float, float]) -> None:
        self._point(pad, stick, *vector, "" if stick == "leftstick" else "LOOK_")

    def on_trigger_motion(self, pad: Any, trigger: str, pull: float) -> None:
        pulled = pull >= (LET_GO if (pad, trigger) in self._held else PUSHED)
        self._hold(pad, trigger, [trigger.upper()] * pulled)

    def _point(self, pad: Any, control: str, x: float, y: float, prefix: str = "") -> None:
        """On a slant, the stronger direction counts as the newer."""
        held = self._held.get((pad, control), [])
        pushes = {prefix + way: push for way, push in {"UP": y, "RIGHT": x, "DOWN": -y, "LEFT": -x}.items()}
        keys = [key for key in held if pushes[key] >= LET_GO]
        keys += [key for key, push in pushes.items() if push >= PUSHED and key not in held]
        self._hold(pad, control, sorted(keys, key=pushes.__getitem__))

    def _hold(self, pad: Any, control: str, keys: list[str]) -> None:
        before, name = self._held.pop((pad, control), []), f"PAD{self._numbers[pad]}_"
        for key in before:
            if key not in keys:
                self._signal(Signal("release", name + key))
        for index, key in enumerate(keys):
            if key not in before or (index and keys != before):
                self._signal(Signal("press", name + key))
        if keys:
            self._held[pad, control] = keys
