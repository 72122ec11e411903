"""Mends pyglet's reading of X11's keys. On other systems none of this has any effect.

pyglet 2.1 has no name for Shift+Tab or for a letter beyond English, which leaves a Russian layout without shortcuts.
And it names a key afresh when it is let go, so that one stays down for good if Shift was pressed meanwhile.
"""

from ctypes import byref
from functools import cached_property
from typing import Any

lazy from pyglet.libs.x11 import xlib

BACK_TAB, TAB = 0xFE20, 0xFF09  # X11's symbols, as are these ranges
ACCENTED = range(0xC0, 0x100)  # the same numbers as in Unicode
OTHER_SCRIPTS = range(0x4A1, 0xF00), range(0x1000370, 0x1001E00)
_ROWS = {24: "qwertyuiop[]", 38: "asdfghjkl;'`", 52: "zxcvbnm,./"}
LATIN = {code: ord(sign) for first, row in _ROWS.items() for code, sign in enumerate(row, first)}  # by a key's place


def accented(symbol: int) -> str:
    """The letter as it is on the key, or nothing if the symbol is of another kind."""
    letter = chr(symbol) if symbol in ACCENTED else ""
    return letter.upper() if letter not in "ßÿ" else letter


class X11Keys:
    """Comes before the window's class."""

    @cached_property
    def _pressed_as(self) -> dict[int, int]:
        return {}

    def forget_keys(self) -> None:
        """pyglet would never learn that a key was let go in another window, and take its next press for a repeat."""
        getattr(self, "pressed_keys", set()).clear()

    def _event_text_symbol(self: Any, event: Any) -> tuple[str | None, int]:
        text, symbol = super()._event_text_symbol(event)  # type: ignore[misc]
        code, found = event.xkey.keycode, xlib.KeySym()
        if not (symbol and code):
            return text, symbol
        xlib.XLookupString(event.xkey, None, 0, byref(found), None)
        if self._pressed_as.get(code) in self.pressed_keys:
            symbol = self._pressed_as[code]
        elif found.value == BACK_TAB:
            symbol = TAB
        elif found.value in ACCENTED:
            symbol = found.value
        elif any(found.value in script for script in OTHER_SCRIPTS):
            symbol = LATIN.get(code, symbol)  # such keyboards have both on their keys
        self._pressed_as[code] = symbol
        return text, symbol
