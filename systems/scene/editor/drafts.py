"""Making one draft from another."""

from collections.abc import Callable

import numpy as np
from msgspec.structs import replace
from numpy.typing import ArrayLike, NDArray

from components.editor import Cell, Cells, Draft, Kit, Marker


def holds(draft: Draft, cell: Cell) -> bool:
    return 0 <= cell[0] < draft.columns and 0 <= cell[1] < draft.rows


def index(draft: Draft, cell: Cell) -> int:
    return cell[1] * draft.columns + cell[0]


def cell_of(draft: Draft, at: int | np.intp) -> Cell:
    return int(at) % draft.columns, int(at) // draft.columns


def layer(draft: Draft, name: str) -> NDArray[np.uint8]:
    return np.frombuffer(draft.layers[name], np.uint8)


def painted(draft: Draft, name: str, cells: Cells | list[int], values: ArrayLike) -> Draft:
    """The very same draft, if nothing changes."""
    if (layer(draft, name)[cells] == values).all():
        return draft
    grid = layer(draft, name).copy()
    grid[cells] = values
    return replace(draft, layers=draft.layers | {name: grid.tobytes()})


def marked(draft: Draft, gone: Callable[[Marker], bool]) -> Draft:
    """Without the markers that are gone."""
    return replace(draft, markers=tuple(marker for marker in draft.markers if not gone(marker)))


def added(draft: Draft, marker: Marker) -> Draft:
    return replace(draft, markers=(*draft.markers, marker))


def resized(kit: Kit, draft: Draft, size: Cell, anchor: Cell) -> Draft:
    """The old map laid on a blank one. An anchor is 0, 1 or 2 each way: its start, its middle or its end stays put."""
    blank = kit.blank(*size)
    east, south = (int((size[0] - draft.columns) * anchor[0] / 2), int((size[1] - draft.rows) * anchor[1] / 2))
    if kit.lattice.staggered:  # an odd shift would change which hexes touch
        east = 2 * int(east / 2)
    left, right = max(0, east), min(blank.columns, draft.columns + east)
    top, bottom = max(0, south), min(blank.rows, draft.rows + south)
    layers = {}
    for name in draft.layers:
        old, new = layer(draft, name).reshape(draft.rows, -1), layer(blank, name).reshape(blank.rows, -1).copy()
        new[top:bottom, left:right] = old[top - south : bottom - south, left - east : right - east]
        layers[name] = new.tobytes()
    shifted = (replace(marker, cell=(marker.cell[0] + east, marker.cell[1] + south)) for marker in draft.markers)
    markers = tuple(marker for marker in shifted if holds(blank, marker.cell))
    return kit.moved(replace(draft, columns=size[0], rows=size[1], layers=layers, markers=markers), (east, south))
