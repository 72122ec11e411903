"""Where a bomb may go, and where its flames reach."""

from collections.abc import Container

from components.blast.arena import ARROWS, CRATE, MORTAR, OUTSIDE, PITS, SOLID, WALL
from components.blast.game import Layout


def blast(layout: Layout, ground: str, origin: int, reach: int) -> dict[int, int]:
    """Each burning cell, with its arms. A flame stops before a wall, and on the first crate."""
    arms = {origin: 0}
    for heading, step in enumerate(layout.steps if ground[origin] != OUTSIDE else ()):
        cell = origin
        for _step in range(reach):
            if ground[cell] == CRATE or ground[cell + step] in WALL + OUTSIDE:
                break
            arms[cell] |= 1 << heading
            cell += step
            arms[cell] = 1 << (heading + 2) % 4
    return arms


def next_slide(layout: Layout, ground: str, cell: int, heading: int | None, taken: Container[int]) -> int | None:
    """The heading in which a bomb that was going this way, or lay still, leaves a cell. Mechs and bombs are `taken`."""
    letter = ground[cell]
    heading = ARROWS.index(letter) if letter in ARROWS else None if letter in MORTAR + PITS else heading
    if heading is None:
        return None
    ahead = cell + layout.steps[heading]
    return None if ground[ahead] in SOLID or ahead in taken else heading
