"""From a size and a seed to a board."""

from hashlib import shake_128

import numpy as np

from components.frontline.board import Board
from systems.frontline.rules.hexes import within

LEGEND = ("clear", "rough", "light_woods", "heavy_woods", "water", "light_building")


def generate(columns: int, rows: int, seed: int) -> Board:
    dice = np.frombuffer(shake_128(hex(seed).encode()).digest(rows * columns), np.uint8).reshape(rows, columns)
    terrain = np.digitize(dice, (170, 190, 225, 240, 250)).astype(np.uint8)
    start = (min(3, columns // 4 - 1), rows // 2)
    for column, row in within(start, 2):
        terrain[row, max(column, 0)] = 0
    twins = terrain[:, ::-1] if columns % 2 else terrain[::-1, ::-1]
    terrain = np.where(np.arange(columns) < columns // 2, terrain, twins)
    rival = (columns - 1 - start[0], start[1] if columns % 2 else rows - 1 - start[1])
    flat, depth = bytes(rows * columns), (terrain == LEGEND.index("water")).tobytes()
    return Board(columns, rows, LEGEND, terrain.tobytes(), flat, depth, flat, (start, rival))
