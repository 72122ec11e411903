"""The debug overlays that a mode offers."""

from typing import NamedTuple

from components.language import N_


class Overlay(NamedTuple):
    key: str
    title: str
    secret: bool = False


OVERLAYS = {  # unless the mode has its own
    "panel": Overlay("F3", N_("This panel")),
    "grid": Overlay("F4", N_("Grid and coordinates")),
    "costs": Overlay("F5", N_("Movement costs")),
    "sight": Overlay("F6", N_("Line of sight")),
    "inspector": Overlay("F7", N_("Entity inspector")),
    "frames": Overlay("F8", N_("Frame graph")),
    "chunks": Overlay("F9", N_("Chunks and culling")),
    "bot": Overlay("F10", N_("The bot's scoring"), secret=True),
}
