"""Paints, and the ones that several models share."""

from typing import NamedTuple

from tools.art.spec import rgb


class Paint(NamedTuple):
    code: str
    team: bool = False  # takes the team colour
    glow: float = 0  # light of its own, as a share of its colour
    lit: bool = True  # answers to the sun and the sky
    edge: float = 0.16  # how much lighter the bevels are


def linear(code: str) -> list[float]:
    return [((channel / 255 + 0.055) / 1.055) ** 2.4 for channel in rgb(code)]


def unlit(code: str) -> Paint:
    """A paint that renders as exactly this colour."""
    return Paint(code, glow=1, lit=False, edge=0)


TEAM = Paint("#F0F0F0", team=True, edge=0.2)
HULL = Paint("#D9D8D0")
STEEL = Paint("#5A6372")
DARK = Paint("#262B35", edge=0.08)
GLASS = Paint("#9FF3FF", glow=1)
LAMP = Paint("#FFDF94", glow=1)
BEACON = Paint("#FF4A3C", glow=1)
HAZARD = Paint("#E9C04E")
WARHEAD = Paint("#C8473C")
CONCRETE = Paint("#B9B6AC")
ROOF = Paint("#6E747C")
EMBER = unlit("#FF7A22")
