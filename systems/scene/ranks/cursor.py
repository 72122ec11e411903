import esper

from components.input import Input
from components.ranks.scene import Cursor
from components.scene import Camera, Viewport
from systems.scene.camera import to_world
from systems.scene.ranks.layout import HEIGHT, WIDTH, square_of
from systems.world import swap, the

LEAN = 10  # pixels; pieces stand tall, so a square reaches this far into the one behind


class CursorSystem(esper.Processor):
    """Finds the square under the pointer."""

    def process(self) -> None:
        state = the(Input)
        x, y = to_world(the(Camera), the(Viewport), state.x, state.y)
        on_board = state.inside and not (state.modal or state.over)
        swap(Cursor(square_of(round(x / WIDTH), round((y + LEAN) / HEIGHT)) if on_board else None))
