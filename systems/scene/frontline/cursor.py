from math import dist

from components.frontline.scene import Aids, Cursor, Ground, Knowledge, Plan, Preview
from components.images import Point
from components.input import Action, Input
from components.scene import Camera, Viewport
from systems.frontline.rules.bases import sites
from systems.frontline.rules.land import on_map
from systems.scene.camera import in_window, look_at, to_world
from systems.scene.frontline.layout import centre, hex_at, hexagon
from systems.scene.key_cursor import Cell, KeyCursorSystem, cursor_outline
from systems.world import the

HALF_WIDTH = 22  # pixels, of the part of a unit that picks it
LEGS, HEAD = 58, 92  # up to its head, unless the selected mech could go to the hex behind: that then keeps its centre


class CursorSystem(KeyCursorSystem):
    """Finds the hex under the pointer, or the one that the keys are on."""

    outline = cursor_outline([*hexagon(1)])
    scrolls = shy = True

    def __init__(self) -> None:
        super().__init__()
        self._pointed: object = None
        self._mech: int | None = None

    def process(self) -> None:
        state, cursor, was = the(Input), the(Cursor), self.cell
        at = self.cell and self.centre(self.cell)
        if self._mech != the(Plan).mech and self.cell and self.cell != self._selected():
            self.cell = was = self._selected() or self.cell
        elif at and not in_window(at) and not the(Camera).heading:
            self.cell = None  # the map has been scrolled away from it
        self._mech = the(Plan).mech
        if not (cell := self.steer()):
            self._follow_pointer()
            return
        if cell != was:
            look_at(centre(the(Ground), cell))
        cursor.hex, self._pointed = cell, None
        cursor.ranging = cursor.ranging != (Action("measure") in state.actions) and Action("click") not in state.actions

    def centre(self, cell: Cell) -> Point | None:
        return centre(the(Ground), cell) if on_map(the(Ground).land, cell) else None

    def home(self) -> Cell:
        """On the nearest site to build on, or else on the selected mech unless that is out of sight."""
        known, ground, camera = the(Knowledge), the(Ground), the(Camera)
        if the(Aids).placing and (free := sites(known.land, known.view)):
            return min(free, key=lambda site: (dist(centre(ground, site), (camera.x, camera.y)), site))
        if (place := self._selected()) and (camera.heading or in_window(centre(ground, place))):
            return place
        return hex_at(ground, camera.x, camera.y) or place or (0, 0)

    def asking(self) -> object:
        return the(Aids).placing or the(Plan).jumping or the(Plan).sapping

    def _selected(self) -> Cell | None:
        return next((unit.hex for unit in the(Knowledge).view.units if unit.handle == the(Plan).mech), None)

    def _follow_pointer(self) -> None:
        state, cursor, ground, view = the(Input), the(Cursor), the(Ground), the(Knowledge).view
        cursor.ranging = "mouse_right" in state.held and not state.modal
        pointing = cursor.ranging or (state.inside and not state.modal and not state.over and not state.pressed)
        x, y = to_world(the(Camera), the(Viewport), state.x, state.y)
        asked = pointing and (x, y, view)
        if asked == self._pointed:
            return
        self._pointed, cursor.hex = asked, hex_at(ground, x, y) if pointing else None
        behind = cursor.hex in the(Preview).paths or any(unit.hex == cursor.hex for unit in view.units)
        height = LEGS if behind or the(Aids).placing or the(Plan).sapping else HEAD
        for unit in view.units if pointing else ():
            feet = centre(ground, unit.hex)
            if unit.handle != the(Plan).mech and abs(x - feet[0]) < HALF_WIDTH and 0 < feet[1] - y < height:
                cursor.hex = unit.hex
