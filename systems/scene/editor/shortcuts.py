"""Keys with Ctrl or Shift, and keys that repeat while they are held."""

from collections.abc import Mapping

import esper

from components.input import Action, Bindings, Input
from components.scene import Clock
from systems.scene.focus import BUTTONS
from systems.world import swap, the

MODIFIERS = {"Ctrl+": {"LCTRL", "RCTRL", "LCOMMAND", "RCOMMAND"}, "Shift+": {"LSHIFT", "RSHIFT"}}
REPEATING = "nudge", "undo", "redo", "next swatch"
DELAY, INTERVAL = 0.35, 0.06  # seconds


class ShortcutSystem(esper.Processor):
    def __init__(self, shortcuts: Mapping[str, Action]) -> None:
        """By names such as `Ctrl+Shift+Z`."""
        self._shortcuts = shortcuts
        self._repeat: tuple[str, Action] | None = None
        self._due = 0.0
        swap(Bindings({(key := name.rpartition("+")[2]): Action("key", key) for name in shortcuts} | {"H": BUTTONS}))

    def process(self) -> None:
        state, now = the(Input), the(Clock).now
        for action in [action for action in state.actions if action.name == "key"]:
            state.actions.remove(action)
            key, prefix = action.value, "".join(name for name, keys in MODIFIERS.items() if keys & state.held)
            if meant := self._shortcuts.get(prefix + key) or self._shortcuts.get(prefix.replace("Shift+", "") + key):
                state.actions.append(meant)
                self._repeat, self._due = (key, meant) if meant.name in REPEATING else None, now + DELAY
                if "Ctrl+" in prefix and not self._repeat:
                    state.held.discard(key)  # or Ctrl+S would scroll south
        if self._repeat and (state.modal or self._repeat[0] not in state.held):
            self._repeat = None
        elif self._repeat and now >= self._due:
            state.actions.append(self._repeat[1])
            self._due = now + INTERVAL
