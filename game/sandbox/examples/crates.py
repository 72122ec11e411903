"""Crates that split on impact. A crate is seven boards that fall as one, until any of them hits something."""

from random import Random

from components.language import _
from game.shapes import Colour, Shape, at_time, box, circle, gravity, now, on_click, on_key, polygon, rgb, run, text

Corners = list[tuple[float, float]]
dice = Random(2)
steel, yellow, ink = rgb(0.36, 0.42, 0.52), rgb(1, 0.78, 0.25), rgb(0.07, 0.09, 0.13)
pale, warm, dark = rgb(0.93, 0.71, 0.42), rgb(0.82, 0.57, 0.3), rgb(0.5, 0.31, 0.16)

SIZE = 0.065  # from a crate's middle to its side
BOARDS: list[tuple[Corners, Colour]] = [  # in halves of a crate, with gaps so that they do not touch
    ([(-1, 0.72), (1, 0.72), (1, 1), (-1, 1)], pale),
    ([(-1, -1), (1, -1), (1, -0.72), (-1, -0.72)], warm),
    ([(-0.72, -0.7), (-0.72, 0.7), (-1, 0.7), (-1, -0.7)], pale),
    ([(1, -0.7), (1, 0.7), (0.72, 0.7), (0.72, -0.7)], warm),
    ([(-0.7, -0.7), (-0.48, -0.7), (0.7, 0.48), (0.7, 0.7), (0.48, 0.7), (-0.7, -0.48)], warm),
    ([(-0.7, -0.45), (0.45, 0.7), (-0.7, 0.7)], dark),
    ([(-0.45, -0.7), (0.7, -0.7), (0.7, 0.45)], dark),
]

# A loading bay: its back wall and windows, a striped floor, and things to hit.
for column in range(10):
    box(column / 10 + 0.003, 0, 0.094, 1, rgb(0.125, 0.16, 0.225), level=-2)
for pane in range(6):
    for left in (0.08, 0.58):
        box(left + pane % 3 * 0.116, 0.7 + pane // 3 * 0.1, 0.108, 0.092, rgb(0.2, 0.29, 0.42), level=-1)
box(-1, -0.2, 3, 0.28, ink).fix()
box(0, 0.055, 1, 0.025, yellow, level=1)
for stripe in range(20):
    left = stripe / 20
    polygon([(left, 0.055), (left + 0.025, 0.055), (left + 0.045, 0.08), (left + 0.02, 0.08)], ink, level=1)
polygon([(0.34, 0.08), (0.66, 0.08), (0.5, 0.27)], steel).fix()
polygon([(0.5, 0.08), (0.66, 0.08), (0.5, 0.27)], rgb(0.27, 0.32, 0.41), level=1)
for x, y in ((0.2, 0.4), (0.8, 0.33)):
    box(x - 0.008, 0.08, 0.016, y - 0.08, rgb(0.2, 0.24, 0.32), level=-1)
    circle(x, y, 0.045, steel).fix()
    circle(x, y, 0.016, ink, level=1)
text(0.03, 0.017, _("Click or press a key to drop a crate"), rgb(0.75, 0.8, 0.88), 22, 2)


def halves(corners: Corners) -> list[Corners]:
    """Cut a board from the middle of its first edge to the far side."""
    far = len(corners) // 2
    (ax, ay), (bx, by), (cx, cy), (dx, dy) = corners[0], corners[1], corners[far], corners[far + 1]
    start, end = ((ax + bx) / 2, (ay + by) / 2), (0.4 * cx + 0.6 * dx, 0.4 * cy + 0.6 * dy)
    return [[start, *corners[1 : far + 1], end], [end, *corners[far + 1 :], corners[0], start]]


def board(corners: Corners, colour: Colour, x: float, y: float) -> Shape:
    return polygon([(x + SIZE * across, y + SIZE * up) for across, up in corners], colour).bounce(0.35)


def drop(x: float, y: float) -> None:
    y = max(y, 0.08 + SIZE)
    boards = [board(corners, colour, x, y).mass(50) for corners, colour in BOARDS]
    began = boards[0].position[1]

    def split(other: Shape) -> None:
        if other in boards:
            return
        middle = y + boards[0].position[1] - began
        for whole, (corners, colour) in zip(boards, BOARDS, strict=True):
            whole.rm()
            for half in halves(corners):
                fling(board(half, colour, x, middle), x, middle)

    for whole in boards:
        whole.on_collision(split)


def fling(splinter: Shape, x: float, y: float) -> None:
    """Send it away from the crate's middle, and sweep it up later."""
    here_x, here_y = splinter.position
    splinter.velocity(6 * (here_x - x) + dice.uniform(-0.1, 0.1), 4 * (here_y - y) + dice.uniform(0.15, 0.45))
    at_time(now() + dice.uniform(3, 4.5), splinter.rm)


def deliver() -> None:
    drop(dice.choice((0.22, 0.49, 0.52, 0.78)), 1.1)
    at_time(now() + 1.5, deliver)


drop(0.5, 0.8)
at_time(0.8, deliver)
on_click(drop)
on_key(lambda _key: drop(dice.uniform(0.2, 0.8), 0.9))
gravity(-1.2)
run()
