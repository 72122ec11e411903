"""Someone who does only what the coach's pointer says."""

import esper

from components.frontline.scene import Cursor, Ground, Knowledge
from components.input import Hotspots, Input
from components.scene import Camera, Menu, Sprite, Viewport
from game.frontline.tutorial.coach import Coaching, spot_for
from game.frontline.tutorial.lessons import open_lesson
from game.frontline.tutorial.panels import CoachCard, Pointer
from systems.scene.camera import to_window
from systems.scene.frontline.layout import centre
from systems.world import the
from tests.game.frontline.kit import Player, is_waiting


def is_over():
    return the(Menu).pages == ["result"]


def pointed():
    """The middle of what the coach means."""
    advice = the(Coaching).advice
    if advice.hex:
        return to_window(the(Camera), the(Viewport), *centre(the(Ground), advice.hex))
    x, y, width, height = spot_for(advice.action).rect
    return x + width / 2, y + height / 2


class Pupil(Player):
    def __init__(self, lesson, size=(1280, 720)):
        super().__init__(size)
        self.clicks = []
        open_lesson(self.app, lesson)
        self.frames(3)

    def part(self, panel, kind):
        system = next(system for system in self.app.scene.schedule if isinstance(system, panel))
        return self.ask(esper.component_for_entity, system.entity, kind)

    def wait_for_pointer(self):
        def is_pointing():
            return is_over() or (is_waiting() and not the(Knowledge).view.outcome and self.part(Pointer, Sprite).layers)

        self.frames(2)
        self.until(is_pointing)

    def obey(self):
        """One click, having checked that nothing is in its way."""
        advice, point = self.the(Coaching).advice, self.ask(pointed)
        self.move_to(*point)
        if self.the(Coaching).advice != advice:  # the pointer left an enemy, whose odds had covered something
            return
        over, card = self.the(Input).over, self.part(CoachCard, Hotspots).spots[0].rect
        assert (self.the(Cursor).hex, over and over.action) == (advice.hex, advice.action), advice
        assert point[1] - 36 > card.y + card.height or over.rect == card or point[0] > card.x + card.width
        self.clicks.append(advice)
        self.click_at(*point)

    def finish(self, most=150):
        for _click in range(most):
            self.wait_for_pointer()
            if self.ask(is_over):
                return self.view.outcome.winners
            self.obey()
        raise AssertionError(f"still going: {self.clicks[-6:]}")
