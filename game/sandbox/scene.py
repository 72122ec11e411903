"""A stage on the screen: its keys and clicks, the camera, and the frame round the unit square."""

from collections.abc import Callable

import esper

from components.input import Action, Bindings, Input, Rect
from components.language import _
from components.palette import INK, LINE, MUTED, ORANGE
from components.scene import Camera, Clock, Viewport
from components.settings import Settings
from game.sandbox.keys import KEYS
from game.sandbox.stage import HIGHEST_LEVEL, UNIT, Stage, to_units
from game.ui.panel import Panel
from game.ui.sheet import Sheet
from game.ui.widgets import button
from systems.scene.animation import ClockSystem
from systems.scene.camera import to_world
from systems.scene.input import InputSystem
from systems.scene.physics import PhysicsSystem
from systems.world import the

Square = Callable[[int, int], Rect]  # where the unit square goes in a window of this size
LEAVING_KEYS = "ESCAPE", *(f"PAD{pad}_{name}" for pad in "1234" for name in ("B", "START"))
ROOMY = 220  # pixels beside the square from which words fit there


def whole_window(width: int, height: int) -> Rect:
    side = min(width, height)
    return Rect((width - side) // 2, (height - side) // 2, side, side)


def stage_systems(square: Square, *menus: esper.Processor) -> list[esper.Processor]:
    the(Clock).hurry = 1 / the(Settings).animation_speed  # a script's seconds are real ones
    return [ClockSystem(), InputSystem(), *menus, FramingSystem(square), ListenerSystem(), PhysicsSystem()]


def bind_keys(leave: Action) -> None:
    the(Bindings).keys = {key: Action("key", name) for key, name in KEYS.items()} | dict.fromkeys(LEAVING_KEYS, leave)


class FramingSystem(esper.Processor):
    def __init__(self, square: Square) -> None:
        self._square = square

    def process(self) -> None:
        camera, viewport = the(Camera), the(Viewport)
        x, y, side, _side = self._square(viewport.width, viewport.height)
        camera.zoom = side / UNIT
        camera.x, camera.y = (viewport.width / 2 - x) / camera.zoom, (viewport.height / 2 - y) / camera.zoom


class ListenerSystem(esper.Processor):
    """Passes keys and clicks on to the script."""

    def process(self) -> None:
        stage, state = the(Stage), the(Input)
        stage.held = set() if state.modal else {KEYS[key] for key in state.held & KEYS.keys()}
        for action in state.actions:
            if action.name == "key":
                for on_key in tuple(stage.key_listeners):
                    on_key(action.value)
            elif action.name == "click":
                for on_click in tuple(stage.click_listeners):
                    on_click(*to_units(*to_world(the(Camera), the(Viewport), state.x, state.y)))


def paint_frame(sheet: Sheet, square: Rect) -> None:
    """Cover all that lies outside the square, and keep clicks there from the script."""
    x, y, side, _side = square
    for bar in (
        Rect(0, 0, x, sheet.height),
        Rect(x + side, 0, sheet.width - x - side, sheet.height),
        Rect(x, 0, side, y),
        Rect(x, y + side, side, sheet.height - y - side),
    ):
        sheet.box(bar, INK)
        sheet.spot(bar)
    for edge in (
        Rect(x - 1, y, 1, side),
        Rect(x + side, y, 1, side),
        Rect(x, y - 1, side, 1),
        Rect(x, y + side, side, 1),
    ):
        sheet.box(edge, LINE)


class FramePanel(Panel):
    """Names what is running, and has the way out."""

    tier = HIGHEST_LEVEL + 1

    def __init__(self, title: str, about: str, way_out: str, leave: Action) -> None:
        super().__init__()
        self._title, self._about, self._way_out, self._leave = title, about, way_out, leave

    def paint(self, sheet: Sheet) -> None:
        square = whole_window(sheet.width, sheet.height)
        paint_frame(sheet, square)
        if square.x >= ROOMY:
            x, room = square.x - min(square.x, 280) + 28, min(square.x, 280) - 56
            sheet.caption(x, 40, _("Sandbox"))
            sheet.text(x, 70, self._title, 28, weight="Bold", room=room)
            sheet.box(Rect(x, 94, 48, 3), ORANGE)
            sheet.paragraph(x, 122, self._about, room, 15, MUTED)
            words = _("{action} (Esc)").format(action=self._way_out)
            button(sheet, Rect(x, sheet.height - 64, room, 36), words, self._leave, size=16)
        elif square.x >= 72:
            button(sheet, Rect(square.x - 68, sheet.height - 44, 56, 32), self._way_out, self._leave)
