"""Relays: one that each side can call its own, and the rest strung across the ground between them."""

import numpy as np

from systems.frontline.mapgen.draft import BUILDINGS, CLEAR, PAVEMENT, WATER, Draft
from systems.frontline.mapgen.grid import HEX, Field, Mask

HOME = 6  # hexes from a start to its own relay, give or take one
BASE_ROOM = 3  # hexes round a start that are kept for its structures
APART = 5  # hexes between relays
NEAREST_FLANK, FURTHEST_FLANK = 4, 11  # hexes from the centre to the outermost relays
ROOMY = 16  # hexes across the battlefield, for the full number of relays
# What counts against a site. Being a hex from the ideal place counts about 10.
FELLING, HEMMED_IN, OFF_AXIS, CRAMPED = 14, 5, np.int32(40), 200


def raise_relays(draft: Draft) -> None:
    grid, symmetry = draft.grid, draft.symmetry
    own, other = (grid.distances(grid.cell(start)) for start in symmetry.starts)
    apart = int(other[grid.cell(symmetry.starts[0])])
    breadth = grid.columns if symmetry.upright else grid.rows
    flank = min(max(breadth // 2 - 2, NEAREST_FLANK), FURTHEST_FLANK)
    sites = Sites(draft)
    lopsided = 6 * np.abs(own - other)
    if symmetry.mirrored:
        aside = (symmetry.aside - symmetry.aside[grid.cell(symmetry.starts[0])] // 2) * 10 // HEX
        off_axis = OFF_AXIS * (symmetry.twins != np.arange(grid.size))
        for ideal in (0, 1 - flank, flank - 1) if breadth >= ROOMY else (0,):
            if len(draft.relays) < 3:  # where the axis has no room, a pair stands in for one
                sites.take(np.abs(aside - 10 * ideal) + lopsided + off_axis)
    else:
        out = grid.distances(symmetry.centre)
        for ideal in (3, flank) if breadth >= ROOMY else (flank,):
            sites.take(10 * np.abs(out - ideal) + lopsided)
    exposed = 6 * np.maximum(apart + 1 - other, 0)
    sites.take(4 * np.abs(own - HOME) + CRAMPED // 2 * np.maximum(np.abs(own - HOME) - 1, 0) + exposed, own < other)


class Sites:
    """The hexes where a mast can stand: off the roads, with ground to stand by it, and never in a gap."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        grid, terrain = draft.grid, draft.terrain
        inland = grid.neighbours != np.arange(grid.size)
        passable = grid.around(terrain < BUILDINGS[0]) & inland
        dry = passable & grid.around(terrain != WATER)
        self._free = (terrain < BUILDINGS[0]) & (draft.depth == 0) & (draft.roads == 0) & ~draft.bases
        self._free &= (dry.sum(axis=0) >= 4) & _unbroken(passable) & _unbroken(dry)
        awkward = ~dry | (grid.around(draft.elevation) != draft.elevation)
        self._faults = HEMMED_IN * awkward.sum(axis=0) + FELLING * ((terrain != CLEAR) & (terrain != PAVEMENT))
        self._faults += CRAMPED * grid.near(draft.symmetry.starts, BASE_ROOM)
        self._gap = grid.distances(draft.symmetry.twins)  # hexes to the nearest other relay, were one put here
        self._gap[self._gap == 0] = APART

    def take(self, astray: Field, among: Mask | None = None) -> None:
        """Put a relay on the best site and its twin, if there is any."""
        draft = self._draft
        free = self._free & (self._gap > 1)
        cells = np.flatnonzero(free if among is None else free & among)
        if not len(cells):
            return
        best = int(cells[(astray + self._faults + CRAMPED * np.maximum(APART - self._gap, 0))[cells].argmin()])
        for cell in draft.symmetry.copies(best):
            draft.relays.append(cell)
            draft.terrain[cell] = PAVEMENT if draft.terrain[cell] == PAVEMENT else CLEAR
            np.minimum(self._gap, draft.grid.distances(cell), out=self._gap)


def _unbroken(ring: Mask) -> Mask:
    """With one arc of such neighbours, any way through a hex can go round it instead."""
    single: Mask = (ring & ~np.roll(ring, 1, axis=0)).sum(axis=0) <= 1
    return single
