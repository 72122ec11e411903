"""From presses and drags on the map to changes of the draft."""

from itertools import pairwise

import esper
import numpy as np

from components.editor import TERRAIN, Cell, Cells, Dab, Draft, Hand, Kit, Reach, Stroke, Work
from components.input import Input
from components.scene import Menu
from systems.scene.cues import cue
from systems.scene.editor.drafts import holds, index, layer
from systems.scene.editor.history import remember
from systems.scene.editor.lattice import disc, finish, flood, image, images, line, mirrors
from systems.world import the

MARKER_PAGE = "marker"
GOING_ON = "zoom", "drag", "pan"  # any other action ends a stroke, so that it finds the history whole


class StrokeSystem(esper.Processor):
    def __init__(self) -> None:
        self._right = False  # the right button was down, which gives no action

    def process(self) -> None:
        state, hand = the(Input), the(Hand)
        pressed = [(state.struck, action.value) for action in state.actions if action.name == "apply"]
        pressed += [("mouse_left", False) for action in state.actions if action.name == "click"]
        was, self._right = self._right, "mouse_right" in state.held
        pressed += [("mouse_right", True)] * (self._right and not (was or state.modal or state.over))
        if stroke := hand.stroke:
            if hand.cell and hand.cell != stroke.last and not state.modal:
                _drag(stroke, hand.cell)
            if stroke.button not in state.held or any(action.name not in GOING_ON for action in state.actions):
                _end(stroke)
        if pressed and hand.cell and not hand.stroke:
            _begin(hand.cell, *pressed[0])


def _begin(cell: Cell, button: str, opposite: bool) -> None:
    kit, hand, draft = the(Kit), the(Hand), the(Work).draft
    tool = kit.tools[hand.tool]
    if tool.reach is Reach.PICK:
        hand.swatches[TERRAIN], hand.tool = kit.terrain(draft, cell), 0
        cue("select")
    elif not opposite and tool.form and (marker := tool.form.find(draft, cell, hand)):
        hand.inspected = marker
        the(Menu).pages.append(MARKER_PAGE)
    else:
        hand.stroke = Stroke(draft, button, opposite, cell, cell)
        _dab(hand.stroke, [cell])
        cue("plan")


def _drag(stroke: Stroke, cell: Cell) -> None:
    kit = the(Kit)
    path = [step for step in line(kit.lattice, stroke.last, cell) if holds(stroke.before, step)]
    match kit.tools[the(Hand).tool].reach:
        case Reach.BRUSH:
            _dab(stroke, path)
        case Reach.TRAIL:
            for came_from, step in pairwise((stroke.last, *path)):
                _dab(stroke, [step], came_from)
    stroke.last = cell


def _end(stroke: Stroke) -> None:
    hand = the(Hand)
    if the(Kit).tools[hand.tool].reach is Reach.TRAIL:
        for end in (stroke.first, stroke.last):
            _dab(stroke, [end], ending=True)
    hand.stroke = None
    remember(the(Work), stroke.before)


def _dab(stroke: Stroke, path: list[Cell], came_from: Cell | None = None, ending: bool = False) -> None:
    kit, hand, work = the(Kit), the(Hand), the(Work)
    tool, lattice, draft = kit.tools[hand.tool], kit.lattice, stroke.before
    assert tool.apply
    covered, touched = footprint(kit, hand, path), set[Cell]()
    for copy, mirror in enumerate(mirrors(lattice, draft, hand.symmetry)):
        cells, at = images(lattice, draft, mirror, covered), image(lattice, mirror, path[-1])
        source = came_from and image(lattice, mirror, came_from)
        if not cells or (source and not holds(draft, source)) or (at in touched and tool.reach is Reach.CELL):
            continue
        touched.add(at)
        reached = _region(kit, draft, at) if tool.reach is Reach.FILL else [index(draft, cell) for cell in cells]
        swatch = hand.swatches.get(tool.palette, "")
        dab = Dab(np.asarray(reached), at, swatch, hand.seat, stroke.opposite, source, ending, copy, mirror.flips)
        work.draft = tool.apply(work.draft, dab, stroke)


def footprint(kit: Kit, hand: Hand, path: list[Cell]) -> list[Cell]:
    radius = hand.radius if kit.tools[hand.tool].reach is Reach.BRUSH else 0
    return list({cell for middle in path for cell in disc(kit.lattice, middle, radius)})


def _region(kit: Kit, draft: Draft, at: Cell) -> Cells:
    terrain = layer(draft, TERRAIN)
    return np.flatnonzero(finish(flood(kit.lattice, draft, at, terrain == terrain[index(draft, at)])))
