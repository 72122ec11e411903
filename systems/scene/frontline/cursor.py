import esper

from components.frontline.scene import Aids, Cursor, Ground, Knowledge, Plan, Preview
from components.input import Input
from components.scene import Camera, Viewport
from systems.scene.camera import to_world
from systems.scene.frontline.layout import centre, hex_at
from systems.world import the

HALF_WIDTH = 22  # pixels, of the part of a unit that picks it
LEGS, HEAD = 58, 92  # up to its head, unless the selected mech could go to the hex behind: that then keeps its centre


class CursorSystem(esper.Processor):
    """Finds the hex under the pointer."""

    def __init__(self) -> None:
        self._asked: object = None

    def process(self) -> None:
        state, cursor, ground, view = the(Input), the(Cursor), the(Ground), the(Knowledge).view
        cursor.ranging = "mouse_right" in state.held and not state.modal
        on_map = cursor.ranging or (state.inside and not state.modal and not state.over and not state.pressed)
        x, y = to_world(the(Camera), the(Viewport), state.x, state.y)
        asked = on_map and (x, y, view)
        if asked == self._asked:
            return
        self._asked, cursor.hex = asked, hex_at(ground, x, y) if on_map else None
        behind = cursor.hex in the(Preview).paths or any(unit.hex == cursor.hex for unit in view.units)
        height = LEGS if behind or the(Aids).placing or the(Plan).sapping else HEAD
        for unit in view.units if on_map else ():
            feet = centre(ground, unit.hex)
            if unit.handle != the(Plan).mech and abs(x - feet[0]) < HALF_WIDTH and 0 < feet[1] - y < height:
                cursor.hex = unit.hex
