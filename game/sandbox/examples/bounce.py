"""A ball that bounces in front of a backdrop and behind an overlay. Only level 0 is simulated."""

from itertools import cycle
from math import sin
from random import Random

from components.language import _
from game.shapes import Colour, Shape, box, circle, gravity, on_click, on_key, polygon, rgb, run, text

dice = Random(4)
night, dusk, cream, ink = rgb(0.09, 0.11, 0.27), rgb(1, 0.58, 0.36), rgb(1, 0.93, 0.76), rgb(0.04, 0.05, 0.11)


def mix(first: Colour, second: Colour, share: float) -> Colour:
    return rgb(*(a + (b - a) * share for a, b in ((first.r, second.r), (first.g, second.g), (first.b, second.b))))


# The backdrop, at negative levels: the sky, the stars and the sun, and then three ridges.
for band in range(60):
    box(0, 0.25 + band / 80, 1, 0.015, mix(night, dusk, (1 - band / 60) ** 1.7), level=-3)
for _star in range(45):
    circle(dice.random(), dice.uniform(0.66, 1), dice.uniform(0.001, 0.0025), cream, level=-3)
circle(0.66, 0.43, 0.12, cream, level=-2)
for height, haze in ((0.37, 0.5), (0.29, 0.26), (0.2, 0.08)):
    crest = [(x / 12, height + 0.04 * sin(x + 40 * height) + dice.uniform(-0.025, 0.025)) for x in range(13)]
    polygon([*crest, (1, 0.09), (0, 0.09)], mix(night, rgb(0.8, 0.36, 0.48), haze), level=-1)

# Level 0: the ground, a wall out of sight on each side, and the balls.
box(0, -0.1, 1, 0.2, rgb(0.07, 0.08, 0.18)).fix()
box(-0.1, 0, 0.1, 3, ink).fix()
box(1, 0, 0.1, 3, ink).fix()
balls: list[Shape] = []
colours = cycle([rgb(0.24, 0.85, 1), rgb(1, 0.84, 0.4), rgb(0.44, 0.9, 0.63), rgb(1, 0.4, 0.5)])


def throw(x: float, y: float) -> None:
    x, y = min(max(x, 0.05), 0.95), max(y, 0.15)
    balls.append(circle(x, y, 0.04, next(colours)).velocity(dice.choice((-0.3, 0.3)), 0).bounce(1))
    if len(balls) > 12:
        balls.pop(0).rm()


# The overlay, at positive levels: pines that the balls pass behind, and the words.
for x, height in ((0.06, 0.56), (0.19, 0.38), (0.52, 0.3), (0.84, 0.42), (0.96, 0.62)):
    box(x - 0.008, 0, 0.016, 0.1, ink, level=1)
    for tier in range(5):
        foot, half = 0.07 + tier * height / 6.5, height * (0.21 - 0.033 * tier)
        polygon([(x - half, foot), (x + half, foot), (x, foot + height / 2.8)], ink, level=1)
text(0.05, 0.9, _("Bounce"), cream, 48, 2)
text(0.05, 0.855, _("Click or press a key to throw in a ball"), rgb(0.75, 0.78, 0.92), 22, 2)

throw(0.35, 0.75)
on_click(throw)
on_key(lambda _key: throw(dice.random(), 0.75))
gravity(-2)
run()
