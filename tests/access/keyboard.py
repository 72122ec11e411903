"""A player who has no mouse."""

import esper

from components.input import Input
from components.palette import GOLD
from components.scene import Level, Position, Sprite
from systems.scene.focus import BUTTONS, focused, stops
from systems.scene.key_cursor import POINT, KeyCursorSystem
from systems.world import the
from tests.game.frontline.kit import ANY, Player, is_still, live_spots


def ringed():
    """Whether the control that has the focus has the ring round it."""
    x, y, width, height = focused(the(Input), live_spots()).rect
    for _entity, (at, _level, sprite) in esper.get_components(Position, Level, Sprite):
        for layer in sprite.layers[-2:-1]:
            if (shapes := getattr(layer.image, "shapes", ())) and shapes[0].line == GOLD:
                (left, top), (right, bottom) = shapes[0].points
                middle = layer.x + (left + right + layer.grow[0]) / 2, layer.y + (top + bottom + layer.grow[1]) / 2
                if abs(middle[0] - x - width / 2) < 4 and abs(middle[1] - y - height / 2) < 4 and not (at.x or at.y):
                    return True
    return False


def tab_round(player):
    """Yields each action that the focus comes to."""
    state = player.app.input
    if not (state.modal or state.focus):
        player.key(BUTTONS.name)
    for _stop in range(len(stops(player.ask(live_spots))) + 8):  # more may come meanwhile
        yield from filter(None, [state.focus])
        player.press("TAB")


class Typist(Player):
    def send(self, *signals):
        assert all(it.kind in ("press", "release", "text", "edit") and "mouse" not in it.name for it in signals)
        super().send(*signals)

    def click(self, name, value=ANY):
        """By Tab and Enter."""
        self.focus_on(name, value)
        self.press("ENTER")
        self.frames(2)

    def focus_on(self, name, value=ANY):
        for action in tab_round(self):
            if action.name == name and value in (ANY, action.value):
                return
        raise AssertionError(f"the focus never comes to {name} {value}")

    @property
    def cell(self):
        return next(it.cell for it in self.app.scene.schedule if isinstance(it, KeyCursorSystem))

    def steer_to(self, cell):
        self.until(is_still)
        if self.app.input.focus:
            self.press("ESCAPE")
        if not self.cell:
            self.key(POINT.name)
        for axis, keys in enumerate((("LEFT", "RIGHT"), ("UP", "DOWN"))):
            for _step in range(abs(cell[axis] - self.cell[axis])):
                self.press(keys[cell[axis] > self.cell[axis]])
        assert self.cell == cell

    def click_hex(self, place):
        self.steer_to(place)
        self.key(POINT.name)


def at_title(size=(1280, 720)):
    typist = Typist(size)
    typist.app.open_title()
    typist.frames(2)
    if typist.spots("decline"):
        typist.click("decline")
    return typist
