"""Mends pyglet 2.1's reading of an X11 desktop's scale, which fails on a fraction, such as the 115.2 dpi of 120%."""

import sys
from contextlib import suppress
from typing import Any

lazy from pyglet.libs.x11 import xlib

USUAL, LEAST, MOST = 96, 48, 960  # dots an inch


def _dpi(screen: Any) -> int:
    with suppress(ValueError):
        if LEAST <= (dpi := float(xlib.XGetDefault(screen.display._display, b"Xft", b"dpi") or USUAL)) <= MOST:
            return round(dpi)
    return USUAL


def mend_dpi() -> None:
    """pyglet has loaded that module by now, if it is going to use it."""
    if x11 := sys.modules.get("pyglet.display.xlib"):
        x11.XlibScreen.get_dpi = _dpi
