"""The bubble of a shield, and the darkness of a pit."""

import numpy as np
from PIL import Image

from tools.art.painted.canvas import X, Y, framed, mixed, step
from tools.art.spec import CELL_H, CELL_W, rgb

RADIUS, LIFT = 35, 19  # of the bubble, and of its centre above a mech's feet


def shield() -> Image.Image:
    away, angle = np.hypot(X, Y + LIFT), np.degrees(np.arctan2(-Y - LIFT, X))
    skin = 0.1 + 0.62 * np.minimum(away / RADIUS, 1) ** 6
    ring = step(0.7 - abs(away - RADIUS + 1.8), 0.8)
    gleam = step(2.2 * (1 - ((angle - 128) / 24) ** 2) - abs(away - RADIUS + 7.5), 0.8)
    bounce = 0.6 * step(1.2 * (1 - ((angle + 50) / 30) ** 2) - abs(away - RADIUS + 6), 0.8)
    light, edge = np.maximum.reduce([ring, gleam, bounce]), step(away - RADIUS + 1, 0.8)
    colour = mixed(np.array(rgb("#48D8F4"), float), np.array(rgb("#F0FEFF"), float), light)
    colour = mixed(colour, np.array(rgb("#1478A8"), float), edge)  # a dark edge, for snow
    return framed(colour, np.maximum.reduce([skin, 0.9 * light, 0.85 * edge]) * step(RADIUS - away, 0.8))


def hole(colour: str) -> Image.Image:
    return framed(np.array(rgb(colour), float), 1.0 * (abs(X) < CELL_W / 2 + 1) * (abs(Y) < CELL_H / 2 + 1))
