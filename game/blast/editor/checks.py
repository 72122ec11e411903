"""What is wrong with an arena."""

import numpy as np

from components.blast.arena import HOLE, WALL
from components.editor import TERRAIN, Check, Draft, Problem
from components.language import _
from components.match import SIDE_NAMES
from game.blast.editor.drafts import SQUARES, arena_of
from resources.themes import theme_names
from resources.typed_files import as_key
from systems.blast.rules.layout import layout_of
from systems.blast.rules.starts import has_cover
from systems.scene.editor.drafts import index, layer
from systems.scene.editor.lattice import flood

MOST_LISTED = 12


def check(draft: Draft) -> Check:
    spawns, problems = [marker.cell for marker in draft.markers], []
    if not spawns:
        return [Problem(_("There is no spawn."), blocks=True)]
    if len(spawns) < len(SIDE_NAMES):
        problems.append(Problem(_("With fewer than four spawns, players may have to share one."), spawns[0]))
    if as_key(theme := draft.details["theme"]) not in map(as_key, theme_names()):
        problems.append(Problem(_("The theme {name!r} is not installed.").format(name=theme)))
    reached = yield from flood(SQUARES, draft, spawns[0], ~np.isin(layer(draft, TERRAIN), [ord(WALL), ord(HOLE)]))
    layout = layout_of(arena_of(draft))
    yield
    for spawn, cell in zip(spawns, layout.spawns, strict=True):
        if not reached[index(draft, spawn)]:
            problems.append(Problem(_("Walls or holes cut this spawn off from the first."), spawn))
        if not has_cover(layout, cell, 1):
            problems.append(Problem(_("A mech here has nowhere to hide from its first bomb."), spawn))
    return problems[:MOST_LISTED]
