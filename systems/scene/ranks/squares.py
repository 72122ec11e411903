"""The board and the landscape round it, as tile entities in the cached backdrop."""

from collections.abc import Iterator
from itertools import product
from math import ceil, floor
from random import Random

import esper

from components.images import Lettering
from components.input import Rect
from components.palette import SEATS
from components.ranks.pieces import LAKES, SIDE
from components.ranks.scene import Knowledge, Tile
from components.scene import Label, Layer, Position, Sprite, Text
from systems.ranks.rules.board import name_of
from systems.scene.chunks import Cell, ChunkSystem
from systems.scene.ranks.layout import HEIGHT, WIDTH, square_of
from systems.world import the

REACH = 170  # pixels from a tile's centre that its images may cover
PROPS = ("light_woods", "light_woods", "heavy_woods", "heavy_woods", "rough")
LAST = SIDE - 1


class SquareSystem(ChunkSystem):
    def changed(self) -> set[Cell]:
        return set()

    def tiles_in(self, rect: Rect) -> Iterator[Cell]:
        columns = range(ceil((rect.x - REACH) / WIDTH), floor((rect.x + rect.width + REACH) / WIDTH) + 1)
        rows = range(ceil((rect.y - REACH / 2) / HEIGHT), floor((rect.y + rect.height + REACH) / HEIGHT) + 1)
        return product(columns, rows)

    def spawn(self, place: Cell) -> list[tuple[float, int]]:
        (column, row), square, pick = place, square_of(*place), Random(str(place))
        parts: list[tuple[float, Sprite | Text]]
        if square is None:
            parts = [(row - 2000, Sprite((Layer(f"ranks/verge_{pick.randrange(3)}"),))), *_props(column, row, pick)]
        else:
            parts = [*_ground(column, row, square, pick), *_kerb(column, row, square)]
        at = Position(column * WIDTH, row * HEIGHT)
        return [(depth, esper.create_entity(Tile(column, row), at, drawn)) for depth, drawn in parts]


def _ground(column: int, row: int, square: int, pick: Random) -> Iterator[tuple[float, Sprite]]:
    if square not in LAKES:
        yield row - 1000, Sprite((Layer(f"ranks/square_{2 * pick.randrange(3) + (column + row) % 2}"),))
    elif row % 2 and column % 2:  # a lake is one image, drawn from its south-east square
        yield row - 1001.5, Sprite((Layer(f"ranks/lake_{column // 5}", -WIDTH / 2, -HEIGHT / 2),))


def _kerb(column: int, row: int, square: int) -> Iterator[tuple[float, Sprite | Text]]:
    sides = [
        side for side, outer in zip("nswe", (row == 0, row == LAST, column == 0, column == LAST), strict=True) if outer
    ]
    if sides:
        yield row - 500, Sprite(tuple(Layer(f"ranks/kerb_{side}") for side in sides))
    marks = {"s": (name_of(square)[0], 0, HEIGHT / 2 + 5), "w": (name_of(square)[1:], -WIDTH / 2 - 7, -4)}
    for words, x, y in (marks[side] for side in sides if side in marks):
        yield row - 400, Text((Label(Lettering(words, 16, "Bold", 0.5, outlined=True), x, y),))
    if len(sides) == 2:
        x, y = WIDTH / 2 * (1 if column else -1), HEIGHT / 2 * (1 if row else -1)
        colour = SEATS[(max(0, the(Knowledge).view.seat) + (not row)) % 2]
        post = Layer("ranks/post.shadow", x, y), Layer("ranks/post", x, y), Layer("ranks/post.team", x, y, colour)
        yield row, Sprite(post)


def _props(column: int, row: int, pick: Random) -> Iterator[tuple[float, Sprite]]:
    """Thicker further out, and never so near that they or their shadows lie on the board."""
    away = max(-column - 1, column - SIDE, -row, row - SIDE - 1)
    if away > 0 and pick.random() < 0.25 + 0.15 * away and (column + row) % 2:
        image, x, y = f"terrain/{pick.choice(PROPS)}_{pick.randrange(3)}", pick.randint(-14, 14), pick.randint(-10, 10)
        yield row, Sprite((Layer(f"{image}.shadow", x, y), Layer(image, x, y)))
