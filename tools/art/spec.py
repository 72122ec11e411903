"""The projection that sprites are baked in. One model unit is one hex radius; +Y is north and +Z is up."""

import math

HEX_W, HEX_H = 112, 70  # screen pixels at zoom 1
SQUARE_W, SQUARE_H = 80, 58  # a square of the Ranks board, likewise
CELL_W, CELL_H = 64, 52  # a cell of a Blast arena, likewise
PIXEL = 2 / HEX_W  # one screen pixel, in model units
LEVEL_PX, WATER_PX = 20, 8  # rise of one elevation level; drop of a water surface
BAKE = 2  # sprite pixels per screen pixel
PITCH = math.asin(HEX_H / (HEX_W / 2 * math.sqrt(3)))  # 46.2 degrees above the horizon
LEVEL = LEVEL_PX / (HEX_W / 2 * math.cos(PITCH))  # one level, in model units
WATER = LEVEL * WATER_PX / LEVEL_PX
APOTHEM = math.sqrt(3) / 2  # from the hex centre to the middle of an edge
PPU = HEX_W // 2 * BAKE  # sprite pixels per model unit
FRAME, ANCHOR = (512, 448), (208, 304)  # an untrimmed render: its size and its hex-centre pixel
FACINGS = range(6)
SIDES = (-1, 1)


def rgb(code: str) -> tuple[int, int, int]:
    red, green, blue = bytes.fromhex(code.lstrip("#"))
    return red, green, blue


def heading(facing: float) -> tuple[float, float]:
    """Ground direction of a facing: 0 is north, counted clockwise."""
    return math.sin(facing * math.pi / 3), math.cos(facing * math.pi / 3)
