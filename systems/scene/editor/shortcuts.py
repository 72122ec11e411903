"""Keys with Ctrl or Shift, and keys that repeat while they are held."""

from collections.abc import Mapping

import esper

from components.input import Action, Bindings, Input
from components.scene import Clock
from systems.world import the

CTRL = frozenset({"LCTRL", "RCTRL", "LCOMMAND", "RCOMMAND"})
MODIFIERS = {"Ctrl+": CTRL, "Shift+": frozenset({"LSHIFT", "RSHIFT"})}
REPEATING = "nudge", "undo", "redo", "next swatch"
DELAY, INTERVAL = 0.35, 0.06  # seconds


class ShortcutSystem(esper.Processor):
    """A chord takes the place of what its key does alone. With Ctrl, a key that makes no chord does nothing."""

    def __init__(self, chords: Mapping[str, Action]) -> None:
        """By names such as `Ctrl+Shift+Z`."""
        self._chords = chords
        self._repeat: tuple[str, Action] | None = None
        self._due = 0.0

    def process(self) -> None:
        state, now = the(Input), the(Clock).now
        if key := state.struck:
            prefix = "".join(name for name, keys in MODIFIERS.items() if keys & state.held - {key})
            meant = alone = the(Bindings).keys.get(key)
            if "Ctrl+" in prefix or prefix + key in self._chords:
                meant = self._chords.get(prefix + key) or self._chords.get(f"Ctrl+{key}")
                state.actions[:] = [action for action in (*state.actions, meant) if action and action != alone]
            if meant:
                self._repeat, self._due = (key, meant) if meant.name in REPEATING else None, now + DELAY
        if self._repeat and (state.modal or self._repeat[0] not in state.held):
            self._repeat = None
        elif self._repeat and now >= self._due:
            state.actions.append(self._repeat[1])
            self._due = now + INTERVAL
