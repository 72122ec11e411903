"""A cursor that the keys move over a map's cells. It stands in for the pointer until the mouse moves."""

from abc import ABC, abstractmethod

import esper

from components.images import Figure, Point
from components.input import Action, Bindings, Input
from components.language import _
from components.palette import INK, WHITE
from components.scene import Camera, Clock, Layer, Level, Position, Sprite, Tier, Viewport
from systems.scene.camera import to_window
from systems.scene.drawing import figure, polygon
from systems.scene.focus import BUTTONS
from systems.scene.keys import key_for
from systems.scene.notices import notify
from systems.world import put, the

type Cell = tuple[int, int]

POINT = Action("point")
PATIENCE, REPEAT = 0.3, 0.07  # seconds before a held key moves it again, and between moves from then on


def cursor_outline(corners: list[Point]) -> Figure:
    """Light on dark, so that it shows on any ground."""
    return figure(polygon(corners, line=INK, width=7), polygon(corners, line=WHITE, width=3.5))


def cursor_hint() -> str:
    words = _("{point} clicks where the cursor is. {panels} goes to the panels, and back.")
    return words.format(point=key_for(POINT), panels=key_for(BUTTONS))


class KeyCursorSystem(esper.Processor, ABC):
    """A mode's cursor system says what its cells are, and calls `steer`."""

    outline: Figure
    scrolls = False  # while the mouse is the pointer, its keys are left to the camera
    shy = False  # and so they are with no mouse too, until `POINT` brings it out; a pad has a stick to scroll with

    def __init__(self) -> None:
        self.cell: Cell | None = None
        self._entity: int | None = None
        self._asked: object = None
        self._due = 0.0

    @abstractmethod
    def centre(self, cell: Cell) -> Point | None:
        """In the world. None off the map."""

    @abstractmethod
    def home(self) -> Cell:
        """Where it comes out."""

    @abstractmethod
    def asking(self) -> object:
        """What the game wants a place for, if anything. A button that makes it ask hands the keys back to the map."""

    def steer(self) -> Cell | None:
        """Returns its cell while it is out. `POINT` becomes a click there."""
        state, asked, self._asked = the(Input), self._asked, self.asking()
        if state.inside:
            self.cell = None
        if state.focus and not state.modal and self._asked and self._asked != asked:
            state.focus = state.over = None
            self._bring_out()
        for action in (*state.actions, *self._repeats()):
            if (
                action.name == "nudge"
                and self.scrolls
                and (state.inside or (self.shy and not (self.cell or state.on_pad)))
            ):
                continue
            if action.name in ("nudge", "measure", POINT.name) and not self.cell:
                self._bring_out()
            elif action == POINT:
                state.actions.append(Action("click"))
            elif action.name == "nudge" and self.cell:
                beside = self.cell[0] + action.value[0], self.cell[1] + action.value[1]
                self.cell = beside if self.centre(beside) else self.cell
        state.cursor_out = self.cell is not None
        at = self.centre(self.cell) if self.cell and not (state.modal or state.focus) else None
        if at:
            state.x, state.y = to_window(the(Camera), the(Viewport), *at)
        if self._entity is not None:
            put(self._entity, Sprite((Layer(self.outline, *at),) if at else ()))
        return self.cell if at else None

    def _repeats(self) -> list[Action]:
        """The nudges of keys that are being held. A pad has no repeating of its own."""
        state, now = the(Input), the(Clock).now
        held = [it for it in map(the(Bindings).keys.get, state.held) if it and it.name == "nudge"]
        if not held or state.modal or state.focus or any(it in state.actions for it in held):
            self._due = now + PATIENCE
        if now < self._due:
            return []
        self._due = now + REPEAT
        return held

    def _bring_out(self) -> None:
        state = the(Input)
        self.cell, state.inside, state.over = self.home(), False, None
        if self._entity is None:
            self._entity = esper.create_entity(Position(0, 0), Level(Tier.MARKS))
            notify(cursor_hint())
