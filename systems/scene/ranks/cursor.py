from components.images import Point
from components.input import Action, Input
from components.ranks.pieces import SIDE
from components.ranks.scene import Cursor, Hand
from components.scene import Camera, Viewport
from systems.scene.camera import to_world
from systems.scene.key_cursor import Cell, KeyCursorSystem, cursor_outline
from systems.scene.ranks.layout import HEIGHT, WIDTH, square_of
from systems.world import swap, the

LEAN = 10  # pixels; pieces stand tall, so a square reaches this far into the one behind


class CursorSystem(KeyCursorSystem):
    """Finds the square under the pointer, or the one that the keys are on."""

    outline = cursor_outline([(x * WIDTH / 2, y * HEIGHT / 2) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))])

    def process(self) -> None:
        state, cell = the(Input), self.steer()
        if state.inside and not (state.modal or state.over):
            x, y = to_world(the(Camera), the(Viewport), state.x, state.y)
            cell = round(x / WIDTH), round((y + LEAN) / HEIGHT)
        swap(Cursor(square_of(*cell) if cell else None))

    def centre(self, cell: Cell) -> Point | None:
        return None if square_of(*cell) is None else (cell[0] * WIDTH, cell[1] * HEIGHT)

    def home(self) -> Cell:
        """In the middle of one's own front row."""
        return self.cell or (SIDE // 2 - 1, SIDE - 4)

    def asking(self) -> object:
        return any(action.name == "guess" for action in the(Input).actions) or (
            the(Hand).rank is not None and the(Hand)
        )


def lets_go(state: Input) -> bool:
    return "mouse_right" in state.held or Action("put_down") in state.actions
