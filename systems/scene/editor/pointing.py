"""Which cell the hand is on, by mouse or by keys, and how that shows."""

from collections.abc import Callable
from math import inf

import esper

from components.editor import Cell, Hand, Kit, Work
from components.input import Action, Input, Rect
from components.palette import GOLD, WHITE
from components.scene import Camera, Layer, Level, Position, Sprite, Tier, Viewport
from systems.scene.camera import to_window, to_world
from systems.scene.editor.drafts import holds
from systems.scene.editor.lattice import images, mirrors
from systems.scene.editor.strokes import footprint
from systems.world import put, the

MARGIN = 60  # window pixels between the keyboard's cell and the panels


class PointingSystem(esper.Processor):
    """Only a move changes the cell, so that ground which rises under a still pointer stays in hand."""

    def __init__(self, area: Callable[[Viewport], Rect]) -> None:
        """`area` is the part of the window that the panels leave free."""
        self._area = area
        self._seen: object = None
        self._pointer = the(Input).x, the(Input).y
        self._by_keys = True

    def process(self) -> None:
        state, hand, draft, camera, viewport = the(Input), the(Hand), the(Work).draft, the(Camera), the(Viewport)
        state.cursor_out = True  # so that the arrows never scroll
        if self._pointer != (state.x, state.y) or Action("click") in state.actions or "mouse_right" in state.held:
            self._pointer, self._by_keys = (state.x, state.y), False
        off_map = state.modal or state.over or state.pressed or not state.inside
        seen = None if self._by_keys or off_map else to_world(camera, viewport, state.x, state.y)
        if not self._by_keys and (seen is None or seen != self._seen):
            hand.cell = seen and the(Kit).surface.cell_at(*seen)
        self._seen = seen
        for action in list(state.actions):
            if action.name == "nudge" or (action.name == "apply" and not hand.cell):
                state.actions.remove(action)  # a key that finds no brush only brings it out
                east, south = action.value if hand.cell else (0, 0)
                column, row = hand.cell or self._middle()
                self._go((min(max(column + east, 0), draft.columns - 1), min(max(row + south, 0), draft.rows - 1)))
        goal, hand.bound_for = hand.bound_for, None
        if goal and holds(draft, goal):
            self._go(goal, inf)

    def _middle(self) -> Cell:
        (x, y, width, height), draft = self._area(the(Viewport)), the(Work).draft
        point = to_world(the(Camera), the(Viewport), x + width / 2, y + height / 2)
        return the(Kit).surface.cell_at(*point) or (draft.columns // 2, draft.rows // 2)

    def _go(self, cell: Cell, margin: float = MARGIN) -> None:
        """The camera moves no further than it takes to have the cell that far inside the free area."""
        camera, viewport = the(Camera), the(Viewport)
        the(Hand).cell, self._by_keys = cell, True
        (x, y), area = to_window(camera, viewport, *the(Kit).surface.centre(cell)), self._area(viewport)
        east, south = _beyond(x - area.x, area.width, margin), _beyond(y - area.y, area.height, margin)
        if east or south:
            camera.heading = camera.x + east / camera.zoom, camera.y + south / camera.zoom


def _beyond(at: float, length: float, margin: float) -> float:
    margin = min(margin, length / 2)
    return at - min(max(at, margin), length - margin)


class FootprintSystem(esper.Processor):
    """Outlines what a click would touch, with symmetry's copies in gold."""

    def __init__(self) -> None:
        self._entity = esper.create_entity(Position(0, 0), Level(Tier.MARKS), Sprite())
        self._drawn: object = None

    def process(self) -> None:
        kit, hand, draft = the(Kit), the(Hand), the(Work).draft
        wanted = hand.cell, hand.tool, hand.radius, hand.symmetry, draft
        if wanted == self._drawn:
            return
        self._drawn, outline = wanted, kit.surface.outline()
        covered = footprint(kit, hand, [hand.cell] if hand.cell else [])
        tints = {
            cell: GOLD if any(mirror.flips) else WHITE
            for mirror in reversed(mirrors(kit.lattice, draft, hand.symmetry))
            for cell in images(kit.lattice, draft, mirror, covered)
        }
        layers = (Layer(outline, *kit.surface.centre(cell), tint) for cell, tint in sorted(tints.items()))
        put(self._entity, Sprite(tuple(layers)))
