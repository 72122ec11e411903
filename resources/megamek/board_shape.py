"""Brings a board's size, relief and roads within what a map can have. Grids are indexed by row, then column."""

import numpy as np
from numpy.typing import NDArray

from components.frontline.board import MAX_HEXES, MAX_SIDE, MIN_SIDE
from components.language import _, grouped, ngettext

type Grid = NDArray[np.int64]
type Mask = NDArray[np.bool_]

HIGHEST = 9  # levels, up or down
CLIFF, TALL = 3, 6  # levels that no mech climbs, and past which a cliff hides rows of hexes behind it
RARE = 0.02  # of the hexes: so few peaks and pits are cut off, rather than flatten all the rest
_STEPS = ((0, -1, -1), (1, -1, 0), (1, 0, 1), (0, 1, 1), (-1, 0, 1), (-1, -1, 0))  # across; down from even and odd


def fit_size(layers: Grid, warnings: list[str]) -> Grid:
    """A huge board keeps its middle. A small one's edge is continued, but for its roads, the last two layers."""
    rows, columns = layers.shape[1:]
    width, height = (min(max(side, MIN_SIDE), MAX_SIDE) for side in (columns, rows))
    while width * height > MAX_HEXES:
        width, height = (width - 1, height) if width > height else (width, height - 1)
    if (width, height) == (columns, rows):
        return layers
    left, top = max(0, columns - width) // 4 * 2, max(0, rows - height) // 2  # odd columns stay odd
    kept = layers[:, top : top + height, left : left + width]
    margins = (0, 0), (0, height - kept.shape[1]), (0, width - kept.shape[2])
    message = (
        _("a map cannot be {read}, so its middle is played, as {played}")
        if kept.size < layers.size
        else _("a map cannot be as small as {read}, so its edges are continued to make {played}")
    )
    warnings.append(message.format(read=f"{columns}x{rows}", played=f"{width}x{height}"))
    return np.concatenate((np.pad(kept[:-2], margins, "edge"), np.pad(kept[-2:], margins)))


def fit_levels(levels: Grid, warnings: list[str]) -> Grid:
    """By the least harmful means that is enough: move them all, shorten cliffs, cut off rare extremes, or scale."""
    low, high, span, cut = int(levels.min()), int(levels.max()), 2 * HIGHEST, 0
    if -HIGHEST <= low <= high <= HIGHEST:
        return levels
    message = _("levels run from {low} to {high}, so all are moved to lie within -9 to 9; the relief is the same")
    if high - low > span:
        message = _("levels run from {low} to {high}, so cliffs are lowered to fit -9 to 9; every slope is the same")
        used, which = np.unique(levels, return_inverse=True)
        steps = np.diff(used)
        cap = next((cap for cap in range(TALL, CLIFF, -1) if np.minimum(steps, cap).sum() <= span), CLIFF)
        levels = np.cumsum([0, *np.minimum(steps, cap)])[which]
    if np.ptp(levels) > span:
        ordered = np.sort(levels, None)
        held = np.searchsorted(ordered, ordered + span, "right") - np.arange(levels.size)
        floor, cut = ordered[held.argmax()], int(levels.size - held.max())
        if cut <= RARE * levels.size:
            levels = levels.clip(floor, floor + span)
            message = ngettext(
                "levels run from {low} to {high}, so {count} peak or pit is cut off to fit -9 to 9",
                "levels run from {low} to {high}, so {count} hexes of peaks and pits are cut off to fit -9 to 9",
                cut,
            )
        else:
            levels = np.rint(levels * span / np.ptp(levels)).astype(np.int64)
            message = _("levels run from {low} to {high}, so the relief is scaled to fit -9 to 9; slopes are gentler")
    warnings.append(message.format(low=low, high=high, count=grouped(cut)))
    return levels - min(max(int(np.median(levels)), int(levels.max()) - HIGHEST), int(levels.min()) + HIGHEST)


def joined_roads(road: Mask, masks: Grid, paved: Mask) -> Grid:
    """Each hex's exits. A mask of -1 joins all the roads and pavement around it.

    A road here runs from the middle of one hex to the middle of the next, so an exit that nothing meets is dropped.
    """
    automatic, exits = road & (masks < 0), np.zeros_like(masks)
    given = [road & ~automatic & (masks >> facing & 1 > 0) for facing in range(6)]
    for facing in range(6):
        inside, meets, pavement = (_beside(grid, facing) for grid in (np.ones_like(road), road, paved))
        leads = given[facing] & (meets | pavement | ~inside) | automatic & (meets | pavement & ~paved)
        exits |= leads.astype(np.int64) << facing
        exits |= _beside(leads, (facing + 3) % 6).astype(np.int64) << (facing + 3) % 6
    return exits


def _beside(grid: Mask, facing: int) -> Mask:
    """For each hex, the value of its neighbour that way. Beyond the edge it is False."""
    (rows, columns), (across, *downs) = grid.shape, _STEPS[facing]
    padded = np.pad(grid, 1)
    even, odd = (padded[1 + down : 1 + down + rows, 1 + across : 1 + across + columns] for down in downs)
    return np.where(np.arange(columns) & 1, odd, even)
