"""Choosing a tool, and what it paints with."""

from collections.abc import Sequence

import esper

from components.editor import Hand, Kit, Reach
from components.input import Input
from components.language import N_
from components.palette import SEATS
from systems.world import the

RADII = 0, 1, 2, 4
SYMMETRIES = {
    "none": N_("No symmetry"),
    "turn": N_("Half turn"),
    "across": N_("East and west"),
    "down": N_("North and south"),
    "four": N_("Four quarters"),
}


class HandSystem(esper.Processor):
    def process(self) -> None:
        kit, hand = the(Kit), the(Hand)
        for action in the(Input).actions:
            tool = kit.tools[hand.tool]
            match action.name:
                case "tool" if action.value < len(kit.tools):
                    hand.tool = action.value
                case "radius" | "seat":
                    setattr(hand, action.name, action.value)
                case "swatch":
                    hand.swatches[tool.palette] = action.value
                    hand.tool = 0 if tool.reach is Reach.PICK else hand.tool
                case "next tool":
                    hand.tool = (hand.tool + action.value) % len(kit.tools)
                case "next swatch" if tool.palette:
                    keys = [swatch.key for swatch in kit.palettes[tool.palette]]
                    hand.swatches[tool.palette] = _after(keys, hand.swatches[tool.palette], action.value)
                case "next radius":
                    hand.radius = _after(RADII, hand.radius)
                case "next seat":
                    hand.seat = (hand.seat + 1) % len(SEATS)
                case "next symmetry":
                    hand.symmetry = _after(list(SYMMETRIES), hand.symmetry)


def _after[T](values: Sequence[T], value: T, step: int = 1) -> T:
    return values[(values.index(value) + step) % len(values)]
