"""Whether an arena's starts leave room for a first bomb."""

from components.blast.arena import CHANCE, PITS, SOLID
from components.blast.game import Layout
from systems.blast.rules.bombs import blast


def first_range(layout: Layout, usual: int) -> int:
    """The usual reach of a flame, or less if that lets more of the starts plant a bomb and live."""
    return max(range(usual, 0, -1), key=lambda reach: sum(has_cover(layout, spawn, reach) for spawn in layout.spawns))


def has_cover(layout: Layout, spawn: int, reach: int) -> bool:
    """With a crate wherever there may be one."""
    yard = [spawn]
    for cell in yard:
        beside = (cell + step for step in layout.steps)
        yard += [other for other in beside if layout.ground[other] not in SOLID + PITS + CHANCE and other not in yard]
        if len(yard) > 4 * reach + 1:  # more than any blast covers
            return True
    return any(set(yard) - blast(layout, layout.ground, cell, reach).keys() for cell in yard)
