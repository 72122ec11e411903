"""Flames: billowing layers, each hotter and narrower than the last. Billows repeat every cell, so flames join."""

from functools import cache
from typing import NamedTuple

import numpy as np
from PIL import Image

from tools.art.painted.canvas import Field, X, Y, framed, mixed, step
from tools.art.spec import CELL_H, CELL_W, rgb

U, V = X / (CELL_W / 2), Y / (CELL_H / 2)  # 1 at the cell's sides
ARMS = (0, -1), (1, 0), (0, 1), (-1, 0)  # by bit
# Each layer's colour at its edge and further in.
LAYERS = (
    ("#8E1610", "#C42814"),
    ("#D42E12", "#F65E16"),
    ("#FF7A18", "#FFA828"),
    ("#FFC030", "#FFE468"),
    ("#FFF4B4", "#FFFFF4"),
)


class Stage(NamedTuple):
    widths: tuple[float, ...]  # of each layer, as shares of the cell
    billow: float  # how ragged the inner layers are


STAGES = (
    Stage((0.96, 0.91, 0.85, 0.74, 0.6), 0.2),
    Stage((0.96, 0.9, 0.79, 0.61, 0.4), 0.28),
    Stage((0.96, 0.9, 0.77, 0.58, 0.37), 0.3),
    Stage((0.96, 0.83, 0.6, 0.33, -0.06), 0.42),
)
RIM_BILLOW = 0.14  # any more, and puffs at the edge float free as specks
SWAY, RELIEF = 0.03, 0.7


def flame(arms: int, frame: int) -> Image.Image:
    stage, away = STAGES[frame], _away(arms)
    # Where arms meet or end, the fire wells up.
    swell = 0 if arms in (5, 10) else np.clip(1 - U**2, 0, 1) ** 2 * np.clip(1 - V**2, 0, 1) ** 2
    colour, cover = np.zeros((*X.shape, 3)), np.zeros_like(X)
    for layer, (width, (edge, middle)) in enumerate(zip(stage.widths, LAYERS, strict=True)):
        outer = layer < 2  # these two share their billows, so that the first outlines the second
        hollows = _hollows(frame * 10 + max(layer, 1), 3 if layer == 4 else 4)
        inside = width - away - hollows * (RIM_BILLOW if outer else stage.billow) + swell * 0.05 * layer
        # The upper left of each puff is brighter, as on everything that the sun lights.
        relief = np.roll(hollows, (2, 2), (0, 1)) - np.roll(hollows, (-2, -2), (0, 1))
        glow = np.clip(inside / 0.22 + RELIEF * relief, 0, 1)
        fill = mixed(np.array(rgb(edge), float), np.array(rgb(middle), float), glow)
        if layer:
            colour = mixed(colour, fill, step(inside, 0.03))
        else:
            colour, cover = fill, step(inside, 0.035)
    # A joined side runs on for a pixel, which hides the seam at any zoom.
    return framed(colour, cover * (abs(X) < CELL_W / 2 + 1) * (abs(Y) < CELL_H / 2 + 1))


def _away(arms: int) -> Field:
    """How far each pixel is from the flame's spine. Ends are blunter than a circle, to fill their cell."""
    away = (abs(U) ** 2.5 + abs(V) ** 2.5) ** 0.4
    for bit, (x, y) in enumerate(ARMS):
        if arms >> bit & 1:
            away = np.where(U * x + V * y > 0, np.minimum(away, abs(U * y - V * x)), away)
    return np.asarray(away)


@cache
def _hollows(seed: int, count: int) -> Field:
    """0 in the middle of each puff and about 1 between them, with `count` puffs to a cell's side."""
    rng, nearest = np.random.RandomState(seed), np.full_like(X, np.inf)
    # Swaying the ground under the puffs draws them out into tongues.
    phase = rng.uniform(0, 2 * np.pi, 2)
    across, down = U + SWAY * np.sin(3 * np.pi * V + phase[0]), V + SWAY * np.sin(3 * np.pi * U + phase[1])
    for column, row in np.ndindex(count, count):
        u, v = (np.array([column + row % 2 / 2, row]) + rng.uniform(-0.3, 0.3, 2)) * 2 / count
        nearest = np.minimum(nearest, ((across - u + 1) % 2 - 1) ** 2 + ((down - v + 1) % 2 - 1) ** 2)
    return np.asarray(np.minimum(nearest * count**2 / 1.8, 1))
