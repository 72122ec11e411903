"""Where the panels go, and the camera that fits the arena between them."""

from collections.abc import Callable

import esper

from components.blast.scene import Stage
from components.input import Rect
from components.scene import Camera, Viewport
from game.ui.sheet import Sheet
from systems.world import the

BAR, FOOT = 54, 36  # pixels
WIDEST = 96  # pixels across a cell
SHARP = 1.08  # below this zoom, a little more size is not worth blurring the art for


def arena_area(window: Viewport) -> Rect:
    return Rect(4, BAR + 4, window.width - 8, window.height - BAR - FOOT - 6)


def strip(window: Sheet) -> Rect:
    """Under the arena."""
    width = min(640, window.width - 12)
    return Rect((window.width - width) // 2, window.height - FOOT + 2, width, 30)


class FramingSystem(esper.Processor):
    def __init__(self, area: Callable[[Viewport], Rect] = arena_area) -> None:
        self._area = area

    def process(self) -> None:
        camera, viewport, stage = the(Camera), the(Viewport), the(Stage)
        area, arena, (width, height) = self._area(viewport), stage.briefing.arena, stage.theme.tile
        fit = min(area.width / arena.columns / width, area.height / (arena.rows + 0.2) / height)
        camera.zoom = 1 if 1 < fit < SHARP else max(1, min(WIDEST, int(fit * width))) / width
        camera.x = (arena.columns + 1) * width / 2 + (viewport.width / 2 - area.x - area.width / 2) / camera.zoom
        camera.y = (arena.rows + 0.9) * height / 2 + (viewport.height / 2 - area.y - area.height / 2) / camera.zoom
