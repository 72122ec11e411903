"""Where the editor's camera starts, and how far it may go."""

from collections.abc import Callable

import esper

from components.editor import Hand, Kit, Work
from components.input import Input, Rect
from components.scene import Camera, Viewport
from systems.scene.camera import ZOOMS
from systems.world import the

LARGEST_FIT, LARGE_MAP = 1.0, 0.5  # zooms; the second is for a map that fits at none


class FramingSystem(esper.Processor):
    """Shows the whole map whenever its size is new, and lets its every edge be scrolled clear of the panels."""

    def __init__(self, area: Callable[[Viewport], Rect], framed: bool) -> None:
        self._area = area
        self._size = (the(Work).draft.columns, the(Work).draft.rows) if framed else None

    def process(self) -> None:
        camera, viewport, draft = the(Camera), the(Viewport), the(Work).draft
        area, (left, top, width, height) = self._area(viewport), the(Kit).surface.bounds()
        if self._size != (draft.columns, draft.rows) or any(action.name == "frame" for action in the(Input).actions):
            self._size, fit = (draft.columns, draft.rows), min(LARGEST_FIT, area.width / width, area.height / height)
            the(Hand).cell = None  # it may be off the map now
            small = ZOOMS[0] if fit > ZOOMS[0] / 2 else LARGE_MAP
            camera.zoom, camera.heading = max((zoom for zoom in ZOOMS if zoom <= fit), default=small), None
            camera.x = left + width / 2 + (viewport.width / 2 - area.x - area.width / 2) / camera.zoom
            camera.y = top + height / 2 + (viewport.height / 2 - area.y - area.height / 2) / camera.zoom
        for action in the(Input).actions:
            if action.name == "minimap":
                camera.x, camera.y = left + action.value[0] * width, top + action.value[1] * height
                camera.heading = None
        east, south = viewport.width / 3 / camera.zoom, viewport.height / 4 / camera.zoom
        camera.bounds = left - east, top - south, left + width + east, top + height + south
