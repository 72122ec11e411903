"""Where the panels go, and the camera that fits the board between them."""

from typing import NamedTuple

import esper

from components.input import Rect
from components.ranks.pieces import SIDE
from components.scene import Camera, Viewport
from game.ui.sheet import Sheet
from systems.scene.ranks.layout import EXTENT, HEIGHT, WIDTH
from systems.world import the


class Layout(NamedTuple):
    compact: bool
    bar: Rect
    board: Rect
    strip: Rect  # under the board
    far_tray: Rect
    near_tray: Rect
    buttons: Rect
    log: Rect


def layout(window: Sheet | Viewport) -> Layout:
    width, height = window.width, window.height
    if width < 1100 or height < 620:
        x, tray = width - 176, min(190, (height - 192) // 2)
        trays = Rect(x, 42, 170, tray - 6), Rect(x, 42 + tray, 170, tray - 6)
        board, strip = Rect(0, 38, x - 2, height - 78), Rect(6, height - 36, x - 12, 30)
        return Layout(
            True,
            Rect(0, 0, width, 36),
            board,
            strip,
            *trays,
            Rect(x, height - 146, 170, 140),
            Rect(6, 42, 300, height - 90),
        )
    x, tray, span = width - 212, min(300, (height - 80) // 2), min(640, width - 460)
    trays = Rect(12, 56, 200, tray), Rect(12, height - 12 - tray, 200, tray)
    board, strip = Rect(214, 46, width - 428, height - 82), Rect((width - span) // 2, height - 36, span, 30)
    return Layout(
        False,
        Rect(0, 0, width, 44),
        board,
        strip,
        *trays,
        Rect(x, height - 182, 200, 170),
        Rect(x, 56, 200, height - 250),
    )


def frame_board(area: Rect) -> None:
    camera, viewport = the(Camera), the(Viewport)
    camera.zoom = max(0.2, min(1.5, int(50 * min(area.width / EXTENT[0], area.height / EXTENT[1])) / 50))
    camera.x = (SIDE - 1) * WIDTH / 2 + (viewport.width / 2 - area.x - area.width / 2) / camera.zoom
    camera.y = (SIDE - 1) * HEIGHT / 2 - 6 + (viewport.height / 2 - area.y - area.height / 2) / camera.zoom


class FramingSystem(esper.Processor):
    def process(self) -> None:
        frame_board(layout(the(Viewport)).board)
