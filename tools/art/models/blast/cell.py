"""A cell of the arena, in which a step along any axis is one screen pixel: X to the right, Y and Z up."""

import math

from mathutils import Matrix

from tools.art.kit import Model
from tools.art.models.board import NORTH
from tools.art.spec import CELL_H, CELL_W, PITCH, PIXEL

HALF_W, HALF_H = CELL_W / 2, CELL_H / 2
STRETCH = Matrix.Diagonal((PIXEL, PIXEL * NORTH, PIXEL / math.cos(PITCH), 1))


def in_pixels(m: Model) -> Model:
    return m.moved(STRETCH)
