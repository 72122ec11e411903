"""Roads that join themselves. A hex's byte has a bit for each exit, and one for a road that has none yet."""

from collections.abc import Iterator

import numpy as np
from msgspec.structs import replace

from components.editor import Cell, Cells, Draft
from game.frontline.editor.words import ROADS
from systems.frontline.mapgen.grid import Grid
from systems.frontline.rules.hexes import facing_towards, neighbour
from systems.scene.editor.drafts import cell_of, holds, index, layer

EXITS, BEGUN = 63, 64


def laid(draft: Draft, at: Cell, came_from: Cell | None, ending: bool) -> Draft:
    """A drag joins the hexes that it passes. Its ends join a road that is beside them, or run off the map."""
    roads = bytearray(draft.layers[ROADS])
    exits = roads[index(draft, at)] & EXITS
    if came_from:
        _join(draft, roads, at, facing_towards(at, came_from))
    elif exits.bit_count() < 2:
        roads[index(draft, at)] = exits or BEGUN
        for facing in _joints(draft, at, exits, ending):
            _join(draft, roads, at, facing)
    return replace(draft, layers=draft.layers | {ROADS: bytes(roads)})


def _joints(draft: Draft, at: Cell, exits: int, ending: bool) -> Iterator[int]:
    """Loose ends come first. No two exits lie side by side, since that would make a triangle."""
    around = {facing: place for facing in range(6) if holds(draft, place := neighbour(at, facing))}
    theirs = {facing: bits for facing, place in around.items() if (bits := draft.layers[ROADS][index(draft, place)])}
    for facing in sorted(theirs, key=lambda facing: theirs[facing].bit_count()):
        crowded = any(exits >> (facing + turn) % 6 & 1 for turn in (-1, 0, 1))
        if not crowded and (theirs[facing].bit_count() < 2 or (ending and exits.bit_count() < 2)):
            exits |= 1 << facing
            yield facing
    if ending and exits.bit_count() == 1 and (onward := (exits.bit_length() + 2) % 6) not in around:
        yield onward


def _join(draft: Draft, roads: bytearray, at: Cell, facing: int) -> None:
    for place, way in ((at, facing), (neighbour(at, facing), (facing + 3) % 6)):
        if holds(draft, place):
            roads[index(draft, place)] = roads[index(draft, place)] & EXITS | 1 << way


def lifted(draft: Draft, cells: Cells) -> Draft:
    """With no road on these hexes, or into them."""
    paved = cells[layer(draft, ROADS)[cells] > 0]
    if not len(paved):
        return draft
    roads = bytearray(draft.layers[ROADS])
    for at in paved:
        roads[at] = 0
        for facing in range(6):
            if holds(draft, place := neighbour(cell_of(draft, at), facing)):
                roads[index(draft, place)] &= ~(1 << (facing + 3) % 6)
    return replace(draft, layers=draft.layers | {ROADS: bytes(roads)})


def mended(draft: Draft) -> Draft:
    """A road that ran off the map ends where the map has grown."""
    roads, grid = layer(draft, ROADS).copy(), Grid(draft.columns, draft.rows)
    for facing, beyond in enumerate(grid.neighbours):
        answered = (layer(draft, ROADS)[beyond] >> (facing + 3) % 6 & 1 > 0) | (beyond == np.arange(grid.size))
        roads[~answered] &= 255 ^ 1 << facing
    return replace(draft, layers=draft.layers | {ROADS: roads.tobytes()})
