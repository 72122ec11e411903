"""The tools that shape the ground. Each leaves water, roads and bridges in agreement."""

import numpy as np

from components.editor import TERRAIN, Cells, Dab, Draft, Stroke
from components.frontline.tables import Tables
from game.frontline.editor.roads import laid, lifted
from game.frontline.editor.words import DEPTH, ELEVATION, ROADS
from systems.frontline.rules.hexes import within
from systems.scene.editor.drafts import holds, index, layer, painted

HIGHEST = 9  # and deepest, as in a map file
PLAIN, WATER, BRIDGE = "clear", "water", "bridge"


def paint(tables: Tables, draft: Draft, dab: Dab, _stroke: Stroke) -> Draft:
    """Water under a road makes a bridge, and a building cuts the road."""
    key, cells = PLAIN if dab.opposite else dab.swatch, dab.cells
    kind = tables.terrain[key]
    draft = painted(draft, TERRAIN, cells, draft.legend.index(key))
    draft = painted(draft, DEPTH, cells, np.maximum(layer(draft, DEPTH)[cells], 1) * kind.wet)
    if kind.strength:
        return _without_road(tables, draft, cells)
    return _bridged(tables, draft, cells)


def deepen(tables: Tables, draft: Draft, dab: Dab, stroke: Stroke) -> Draft:
    """Dry ground is flooded first."""
    wet = np.array([kind.wet for kind in tables.terrain.values()])[layer(draft, TERRAIN)[dab.cells]]
    if dab.opposite:
        return paint(tables, draft, dab._replace(cells=dab.cells[wet]), stroke)
    draft = paint(tables, draft, dab._replace(cells=dab.cells[~wet], swatch=WATER), stroke)
    return painted(draft, DEPTH, dab.cells, int(dab.swatch))


def shape(draft: Draft, dab: Dab, stroke: Stroke) -> Draft:
    """A stroke moves a hex by one level, however often it passes."""
    before = layer(stroke.before, ELEVATION).view(np.int8)
    if dab.swatch == "level":
        level = 0 if dab.opposite else before[index(draft, stroke.first)]
        return painted(draft, ELEVATION, dab.cells, np.int8(level).view(np.uint8))
    step = 1 if (dab.swatch == "raise") != dab.opposite else -1
    levels = np.clip(before[dab.cells].astype(np.int16) + step, -HIGHEST, HIGHEST)
    return painted(draft, ELEVATION, dab.cells, levels.astype(np.uint8))


def pave(tables: Tables, draft: Draft, dab: Dab, _stroke: Stroke) -> Draft:
    near = np.array([index(draft, place) for place in within(dab.at, 1) if holds(draft, place)])
    if dab.opposite:
        return _without_road(tables, draft, dab.cells)
    draft = laid(draft, dab.at, dab.came_from, dab.ending)
    if tables.terrain[draft.legend[draft.layers[TERRAIN][index(draft, dab.at)]]].strength:
        draft = painted(draft, TERRAIN, dab.cells, draft.legend.index(PLAIN))
    return _bridged(tables, draft, near)


def _bridged(tables: Tables, draft: Draft, cells: Cells) -> Draft:
    wades = np.array([kind.wades for kind in tables.terrain.values()])[layer(draft, TERRAIN)[cells]]
    return painted(draft, TERRAIN, cells[wades & (layer(draft, ROADS)[cells] > 0)], draft.legend.index(BRIDGE))


def _without_road(tables: Tables, before: Draft, cells: Cells) -> Draft:
    """A bridge that has lost its road is water again."""
    if (draft := lifted(before, cells)) is before:
        return draft
    lost = np.flatnonzero((layer(before, ROADS) > 0) & (layer(draft, ROADS) == 0))
    spans = np.array([kind.wet and not kind.wades for kind in tables.terrain.values()])[layer(draft, TERRAIN)[lost]]
    return painted(draft, TERRAIN, lost[spans], draft.legend.index(WATER))
