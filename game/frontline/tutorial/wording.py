"""Advice in the words of whatever the pupil is holding: the mouse, the keyboard or a pad."""

from components.input import Input
from components.keys import key_name
from components.language import N_, _
from game.controls import CURSOR
from game.frontline.controls import FRONTLINE_KEYS
from game.frontline.tutorial.advice import Advice
from systems.scene.focus import BUTTONS
from systems.scene.key_cursor import POINT
from systems.scene.keys import by_mouse, key_for, keys_named
from systems.world import the

TO_PANELS = N_("Press {key} to go to the panels.")
TO_MAP = N_("Press {key} to go back to the map.")
TO_BUTTON = N_("Go to the marked button ({arrows}) and press {key}.")


def instruction(advice: Advice | None) -> str:
    if not advice:
        return "…"
    state, arrows = the(Input), keys_named(FRONTLINE_KEYS, *CURSOR)
    words, key = advice.by_keys, key_for(advice.action or POINT)
    if by_mouse() or not (advice.hex or advice.action):
        words = advice.words
    elif state.in_panels and not words:
        words, key = TO_BUTTON, key_name("PAD_A" if state.on_pad else "ENTER")
    elif state.in_panels or not words:
        words, key = TO_MAP if words else TO_PANELS, key_for(BUTTONS)
    return _(words).format(key=key, arrows=arrows)
