"""Seeded monkeys at the mouse and keyboard. Any exception fails the test."""

from random import Random

import pytest

from components.input import Bindings, Signal
from components.scene import Camera, Viewport
from systems.scene.camera import ZOOMS
from tests.game.frontline.kit import at_title, in_battle, live_spots, options, staged
from tests.systems.frontline.kit import NORTH, SOUTH, mech

BUTTONS = "mouse_left", "mouse_left", "mouse_right", "mouse_middle", "mouse_other"
OTHER_KEYS = ["ENTER", "ESCAPE", "TAB", "user_key(1f)"]
WAYS_OUT = {"title", "again", "resign", "quit"}
STREET = """
. . . . . . .
. L . t . .1 .
. . w . . .2 .
. . . . L . .
. T . . . . .
. . . . . . .
"""


def brawl(**changes):
    designs = enumerate(("battery", "jumper", "killer"))
    sides = (0, 4, NORTH), (1, 0, SOUTH)
    mechs = [mech(seat, (2 + n, row), way, design) for n, design in designs for seat, row, way in sides]
    return staged(STREET, *mechs, screens=None, **changes)


def front():
    player = at_title()
    player.app.options = options()
    return player


STARTS = {
    "title": front,
    "battle": in_battle,
    "watching": lambda: in_battle(seats=("random", "normal")),
    "brawl": lambda: brawl(seats=("human", "normal"), debug=True),
    "two people": brawl,
}


def somewhere(random, player):
    """A button, a place near the middle where the mechs are, or anywhere in or near the window."""
    viewport, roll = player.the(Viewport), random.random()
    spots = [spot for spot in player.ask(live_spots) if spot.action]
    spots = [spot for spot in spots if spot.action.name not in WAYS_OUT or random.random() < 0.1]
    if spots and roll < 0.4:
        x, y, width, height = random.choice(spots).rect
        return x + random.random() * width, y + random.random() * height
    if roll < 0.9:
        return random.gauss(viewport.width / 2, 130), random.gauss(viewport.height * 0.45, 110)
    return random.uniform(-900, viewport.width + 900), random.uniform(-900, viewport.height + 900)


def fidget(random, player):
    point, button = somewhere(random, player), random.choice(BUTTONS)
    key = random.choice([*player.the(Bindings).keys, *OTHER_KEYS])
    click = [Signal("press", "mouse_left", *point), Signal("release", "mouse_left", *point)]
    drag = [Signal("press", button, *point), Signal("move", "", *somewhere(random, player))]
    choices = [
        (8, click),
        (3, click * 2),
        (6, [Signal("press", key), Signal("release", key)]),
        (3, [Signal("move", "", *point)]),
        (1, [Signal("press", key)]),
        (1, drag),
        (2, [Signal("release", button, *point)]),
        (1, [Signal("scroll", y=random.choice((-1, 1, 0.3, -7)))]),
        (2, [Signal(random.choice(("blur", "leave")))]),
    ]
    return random.choices([signals for _weight, signals in choices], [weight for weight, _signals in choices])[0]


def run_wild(start, seed, deeds):
    random, player = Random(seed), STARTS[start]()
    for _deed in range(deeds):
        if random.random() < 0.02:
            player.resize(random.randint(640, 1400), random.randint(480, 900))
        player.app.input.signals.extend(fidget(random, player))
        while player.app.input.signals:
            player.app.frame(random.choice((0, 0.016, 0.1)))
        assert player.the(Camera).zoom in ZOOMS
    player.app.close()


@pytest.mark.parametrize("start", STARTS)
def test_no_run_of_clicks_keys_drags_resizes_and_blurs_raises(start):
    run_wild(start, seed=1, deeds=150)
