"""What lies below an arena: the face of its edge, and the land far down."""

import itertools
import random
from collections.abc import Callable

from tools.art.kit import Model, place, polar
from tools.art.models.blast.cell import HALF_H, in_pixels
from tools.art.models.board import rectangle
from tools.art.palette import DARK, HAZARD, STEEL, Paint, unlit
from tools.art.spec import ANCHOR, BAKE, CELL_H, CELL_W, FRAME

LAND_W, LAND_H = 4 * CELL_W, 4 * CELL_H
LAND_ANCHOR = FRAME[0] // 2, FRAME[1] // 2  # the land is as wide as the frame, so it is moved to the middle
DROP = 32  # pixels of an edge's face that show

Part = Callable[[Model], None]


def rim(face: Part) -> Model:
    """A face is built at Y = 0, down from Z = 0. It repeats to both sides, so that its ends are shaded alike."""
    m = Model()
    for column in (-1, 0, 1):
        m.rng.seed(4)
        with m.placed(place((column * CELL_W, HALF_H + 1, 0))):
            face(m)
    return in_pixels(m)


def land(part: Part) -> Model:
    """Repeated all round, so that whatever leaves by one side comes in by the other."""
    m = Model()
    with m.placed(place(((LAND_ANCHOR[0] - ANCHOR[0]) / BAKE, (ANCHOR[1] - LAND_ANCHOR[1]) / BAKE, 0))):
        for column, row in itertools.product((-1, 0, 1), repeat=2):
            m.rng.seed(6)
            with m.placed(place((column * LAND_W, row * LAND_H, 0))):
                part(m)
    return in_pixels(m)


def girders(m: Model) -> None:
    _backing(m, Paint("#2C333F"))
    m.box((0, 2, -3.5), (CELL_W, 4, 7), DARK, 0)
    for x in range(-32, 32, 16):
        m.face([(x, -0.1, -6.5), (x + 8, -0.1, -6.5), (x + 13, -0.1, -1), (x + 5, -0.1, -1)], HAZARD)
    m.box((0, 2, -9), (CELL_W, 4, 4), STEEL, 0)
    for x in (-16, 16):
        m.box((x, 2, -24), (6, 3, 28), STEEL, 0.8)
        m.box((x + 16, 2.6, -22), (36, 2, 3), STEEL, 0.5, rot=(0, 2.4 * x, 0))


def earth(m: Model) -> None:
    _courses(m, ("#8F7658", "#9E8666", "#7E684E"), Paint("#5F8845"))


def crag(m: Model) -> None:
    _courses(m, ("#5674A4", "#6484B2", "#4A6594"), Paint("#D0DAEA"))
    for x, length in ((-25, 9), (-19, 5), (-4, 12), (11, 6), (23, 10)):
        m.cyl((x, -0.8, -3), (x, -0.8, -4 - length), 2, Paint("#BFE2F4"), end=0, sides=5, bevel=0)


def works(m: Model) -> None:
    """Sheds, tanks and pipes, with a gutter of melt between them."""
    _bed(m, Paint("#39404C"))
    m.box((0, -70, 0), (LAND_W, 3, 0.4), unlit("#B4501E"), 0)
    for y in (-74, -66, 30, 35):
        m.cyl((-LAND_W / 2, y, 2), (LAND_W / 2, y, 2), 1.8, STEEL, bevel=0)
    for x in (-68, -62, 63):
        m.cyl((x, -LAND_H / 2, 5), (x, LAND_H / 2, 5), 2, STEEL, bevel=0)
    for x, y in itertools.product(range(-112, 128, 32), (-92, -48, -18, 10, 54, 82)):
        kind, height = m.rng.random(), m.rng.uniform(3, 9)
        if kind < 0.3:
            m.cyl((x, y, 0), (x, y, height), 9, STEEL, sides=14, bevel=1)
            m.cyl((x, y, 0), (x, y, height + 0.6), 4, DARK, bevel=0)
        elif kind < 0.8:
            m.box((x, y, height / 2), (m.rng.uniform(16, 25), 15, height), STEEL, 0.8)
            for slot in (-4, 0, 4):
                m.box((x + slot, y, height), (1.6, 8, 0.6), DARK, 0)


def forest(m: Model) -> None:
    _bed(m, Paint("#31553C"))
    for x, y in _spots(m.rng, 16, 13):
        size = m.rng.uniform(6, 10.5)
        crown = Paint(m.rng.choice(("#4F8448", "#417548", "#5C8E48")))
        m.lump((x, y, m.rng.uniform(3, 8)), (size, size * 0.7, size * 0.65), crown, 0.12, 2 if size > 9 else 1)


def sea(m: Model) -> None:
    _bed(m, Paint("#24486C"))
    for x, y in _spots(m.rng, 8, 7):
        size, kind = m.rng.uniform(3, 10), m.rng.random()
        if kind < 0.5:
            with m.placed(place((x, y, 0))):
                corners = [polar(size * m.rng.uniform(0.75, 1.2), 60 * i + m.rng.uniform(0, 30)) for i in range(6)]
                m.slab([(corner.x, corner.y * 0.7) for corner in corners], 1.6, Paint("#6C90B4", edge=0.03), 0.4)
        else:
            m.box((x, y, 0), (size + 5, 1, 0.1), Paint("#3E6A92"), 0)
            m.box((x + 6, y - 3, 0), (5, 1, 0.1), Paint("#3E6A92"), 0)


def _bed(m: Model, paint: Paint) -> None:
    m.face(rectangle(LAND_W / 2, LAND_H / 2, 0), paint)


def _spots(rng: random.Random, columns: int, rows: int) -> list[tuple[float, float]]:
    """One somewhere in each box of a grid over the land."""
    return [
        (((column + rng.uniform(0.1, 0.9)) / columns - 0.5) * LAND_W, ((row + rng.random()) / rows - 0.5) * LAND_H)
        for column, row in itertools.product(range(columns), range(rows))
    ]


def _backing(m: Model, paint: Paint) -> None:
    m.box((0, 4, -DROP / 2 - 4), (CELL_W, 2, DROP + 8), paint, 0)


def _courses(m: Model, stones: tuple[str, ...], lip: Paint) -> None:
    _backing(m, Paint(stones[-1]))
    for course, widths in enumerate(((20, 26, 18), (24, 16, 24), (18, 22, 24))):
        for end, width in zip(itertools.accumulate(widths), widths, strict=True):
            at = end - width / 2 - 32 + 9 * course, m.rng.uniform(2, 3.2), -8.5 - 11 * course
            m.box(at, (width - 0.6, 5, 10.6), Paint(m.rng.choice(stones), edge=0.04), 1.4)
    for x in range(-28, 32, 8):
        length = m.rng.uniform(3.5, 6)
        m.box((x, 1, -length / 2 + 1), (8, 4, length), lip, 0)
