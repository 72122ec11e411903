"""Someone who does only what the coach's pointer says."""

from components.frontline.scene import Cursor, Ground, Knowledge
from components.input import Input
from components.scene import Camera, Menu, Sprite, Viewport
from game.frontline.tutorial.arrows import FIGURES
from game.frontline.tutorial.coach import Coaching
from game.frontline.tutorial.lessons import open_lesson
from systems.scene.camera import to_window
from systems.scene.frontline.layout import centre
from systems.scene.input import spot_for
from systems.world import each, the
from tests.game.frontline.kit import Player, is_waiting


def is_over():
    return the(Menu).pages == ["result"]


def arrow():
    """Its tip, if it is showing."""
    layers = (layer for _entity, sprite in each(Sprite) for layer in sprite.layers)
    return next(((layer.x, layer.y) for layer in layers if layer.image in FIGURES.values()), None)


def is_pointing():
    """A button may have no room beside it for the arrow."""
    advice = the(Coaching).advice
    marked = arrow() or (advice and spot_for(advice.action))
    return is_over() or bool(is_waiting() and not the(Knowledge).view.outcome and marked)


def pointed():
    """The middle of what the coach means."""
    advice = the(Coaching).advice
    if advice.hex:
        return to_window(the(Camera), the(Viewport), *centre(the(Ground), advice.hex))
    x, y, width, height = spot_for(advice.action).rect
    return x + width / 2, y + height / 2


def obey(player):
    """One click, having checked that nothing is in its way."""
    advice, point = player.the(Coaching).advice, player.ask(pointed)
    player.move_to(*point)
    if player.the(Coaching).advice == advice:  # or else the pointer has left an enemy, whose odds covered something
        over = player.the(Input).over
        assert (player.the(Cursor).hex, over and over.action) == (advice.hex, advice.action), advice
        assert not advice.hex or player.ask(arrow)[1] - 15 > player.the(Coaching).card_bottom
        player.click_at(*point)


def finish(player, most=150):
    """Obey until the lesson is won. Returns the number of clicks."""
    for clicks in range(most):
        player.until(is_pointing)
        if player.ask(is_over):
            assert player.view.outcome.winners == (0,)
            return clicks
        obey(player)
    raise AssertionError(f"still going: {player.the(Coaching)}")


def in_lesson(lesson, size=(1280, 720), hands=Player):
    player = hands(size)
    open_lesson(player.app, lesson)
    player.frames(3)
    player.until(is_pointing)
    return player
