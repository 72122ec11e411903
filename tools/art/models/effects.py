"""Fire, smoke, ripples and the game's emblem. All are built in the screen's frame, around their own centre."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from mathutils import geometry

from tools.art.kit import SCREEN, Model, Point, corners, place, polar
from tools.art.palette import HULL, STEEL, WARHEAD, Paint, unlit

# Facet colours, from the side that is turned away to the side that faces the light.
WHITE_HOT = ("#FFB42E", "#FFD95A", "#FFF0A0", "#FFFDE8")
YELLOW = ("#F2701C", "#FF9E28", "#FFC83E", "#FFE680")
ORANGE = ("#B92F1A", "#E6501B", "#FF7C20", "#FFA634")
RED = ("#45282A", "#7C2C22", "#BE3F1C", "#EE6A20")
SOOT = ("#26252B", "#37353B", "#4C494E", "#666163")
ASH = ("#4A494F", "#5F5D62", "#79767A", "#959193")
STEAM = ("#8D8F96", "#A9AAAF", "#C6C6C8", "#E2E1DF")
GLINT_FRAMES = 4
# Each frame of a clash: the length of its crossed streaks, their width, and how far the sparks have flown.
CLASH = (
    (0.42, 0.08, 0.2),
    (0.7, 0.125, 0.32),
    (0.74, 0.1, 0.44),
    (0.68, 0.065, 0.53),
    (0.46, 0.035, 0.59),
    (0, 0, 0.63),
)


class Stage(NamedTuple):
    """One frame of an explosion: a ring of puffs around a core."""

    spread: float
    puff: float
    puff_colours: Sequence[str]
    core: float
    core_colours: Sequence[str]
    sparks: float = 0  # how far they have flown
    lift: float = 0
    opacity: float = 1


BLAST = (
    Stage(0.08, 0.08, YELLOW, 0.14, WHITE_HOT, sparks=0.2),
    Stage(0.2, 0.15, YELLOW, 0.26, WHITE_HOT, sparks=0.4),
    Stage(0.31, 0.2, ORANGE, 0.33, WHITE_HOT, sparks=0.54),
    Stage(0.38, 0.23, ORANGE, 0.34, YELLOW, sparks=0.62, lift=0.02),
    Stage(0.41, 0.22, RED, 0.3, ORANGE, lift=0.05),
    Stage(0.41, 0.22, SOOT, 0.28, RED, lift=0.09, opacity=0.95),
    Stage(0.42, 0.21, ASH, 0.27, ASH, lift=0.14, opacity=0.7),
    Stage(0.44, 0.17, STEAM, 0.2, STEAM, lift=0.19, opacity=0.35),
)


def blast(stage: Stage) -> Model:
    m = Model(5)  # every frame draws the same numbers, so each puff keeps its course
    between = m.rng.uniform
    with m.placed(place((0, stage.lift, 0))):
        for i in range(9):
            at = polar(stage.spread * between(0.75, 1.05), 40 * i + between(-12, 12), between(-0.05, 0.05))
            _puff(m, at, stage.puff * between(0.72, 1.12), stage.puff_colours)
        for i in range(4):
            at = polar(stage.spread * 0.42, 90 * i + between(0, 40), between(0.12, 0.24))
            _puff(m, at, stage.core * between(0.6, 0.8), stage.core_colours)
    for i in range(8 if stage.sparks else 0):
        with m.placed(place((0, 0, -0.3), (0, 0, 45 * i + between(0, 30)))):
            tip = stage.sparks * between(0.95, 1.15)
            shard = [(tip - 0.26, 0, 0), (tip - 0.14, -0.025, 0), (tip, 0, 0), (tip - 0.14, 0.025, 0)]
            m.face(shard, unlit(YELLOW[-1]))
    return m.moved(SCREEN)


def smoke(variant: int) -> Model:
    m = Model(variant, scale=1.08)
    _puff(m, (0, 0, 0.03), 0.12, STEAM)
    for i in range(4):
        _puff(m, polar(0.1, 90 * i + m.rng.uniform(0, 60)), m.rng.uniform(0.06, 0.095), STEAM)
    return m.moved(SCREEN)


def flash() -> Model:
    m = Model()
    for layer, (size, code) in enumerate(((1, ORANGE[2]), (0.76, YELLOW[2]), (0.48, WHITE_HOT[3]))):
        star = [polar(size * (0.23, 0.085, 0.16, 0.085)[i % 4], 22.5 * i, 0.01 * layer) for i in range(16)]
        m.face(star, unlit(code))
    return m.moved(SCREEN)


def clash(frame: int) -> Model:
    m, (length, width, flown) = Model(2), CLASH[frame]
    for i in range(14):
        with m.placed(place(rot=(0, 0, 360 / 14 * i + m.rng.uniform(-9, 9)))):
            tip, tail = flown * m.rng.uniform(0.72, 1), 0.26 - 0.028 * frame
            for z, size, code in ((0, 0.04, ORANGE[1]), (0.005, 0.026, WHITE_HOT[2 - frame // 3])):
                spark = [(tip - tail, 0, z), (tip - 0.04, -size, z), (tip, 0, z), (tip - 0.04, size, z)]
                m.face(spark, unlit(code))
    for layer, (size, code) in enumerate(((1, ORANGE[1]), (0.8, YELLOW[2]), (0.55, WHITE_HOT[3])) if length else ()):
        reach = (width * 2.6, width * 1.5, length, width * 1.5)
        m.face([polar(size * reach[i % 4], 22.5 * i, 0.01 + 0.01 * layer) for i in range(16)], unlit(code))
    return m.moved(SCREEN)


def missile() -> Model:
    m = Model()
    m.cyl((-0.04, 0, 0), (0.08, 0, 0), 0.027, HULL._replace(glow=0.3), bevel=0)
    m.cyl((0.08, 0, 0), (0.135, 0, 0), 0.027, WARHEAD._replace(glow=0.4), end=0, bevel=0)
    m.face([(-0.05, 0.056, 0), (-0.05, -0.056, 0), (0.035, 0, 0)], STEEL)
    for z, length, width, code in ((0.01, 0.1, 0.034, ORANGE[2]), (0.02, 0.065, 0.019, WHITE_HOT[2])):
        m.face([(-0.035, 0, z), (-0.065, width, z), (-0.04 - length, 0, z), (-0.065, -width, z)], unlit(code))
    return m.moved(SCREEN)


def glint(frame: int) -> Model:
    """Ripples that swell, drift and shrink, each a step behind the last."""
    m = Model()
    for i, (x, y) in enumerate(((-0.23, 0.04), (0.04, -0.11), (0.19, 0.11), (0.24, -0.03))):
        age = (frame + i) % GLINT_FRAMES
        swell = math.sin((age + 0.5) / GLINT_FRAMES * math.pi)
        half, thickness = 0.12 * swell, 0.008 + 0.008 * swell
        with m.placed(place((x + 0.012 * age, y, 0))):
            m.face([(-half, 0, 0), (0, -thickness, 0), (half, 0, 0), (0, thickness, 0)], unlit("#CDEFEA"))
    return m.moved(SCREEN)


def emblem() -> Model:
    """A bevelled ember hexagon around a dark well, with a faceted flame in it."""
    m = Model()
    with m.placed(place(rot=(0, 0, 30))):
        rings = [corners(radius, z) for radius, z in ((0.33, 0), (0.375, 0.05), (0.445, 0.05), (0.505, 0))]
        m.face(rings[0], unlit("#1B1519"))
        for i in range(3):
            m.band(rings[i], rings[i + 1], HULL)
            _shade(m, len(m.faces) - 6, ("#8F2412", "#C93C14", "#F2641A", "#FF8A24", "#FFC04D", "#FFE08A"))
    outline = (
        *((0, -0.25), (0.13, -0.19), (0.18, -0.06), (0.14, 0.1), (0.09, 0.04)),
        *((0.01, 0.27), (-0.08, 0.12), (-0.09, 0.02), (-0.15, 0.06), (-0.18, -0.07), (-0.13, -0.19)),
    )
    for size, z, colours in ((1, 0.01, (*ORANGE[1:], YELLOW[2])), (0.52, 0.2, WHITE_HOT)):
        first = len(m.faces)
        rim = [(x * size, (y + 0.21) * size - 0.21, z) for x, y in outline]
        m.band([(0, 0.12 * size - 0.21, z + 0.13 * size)] * len(rim), rim, HULL)
        _shade(m, first, colours)
    return m.moved(SCREEN)


def _puff(m: Model, at: Point, radius: float, colours: Sequence[str]) -> None:
    first = len(m.faces)
    m.lump(at, (radius, radius, radius), Paint(colours[0]), rough=0.1, detail=2)
    _shade(m, first, colours)


def _shade(m: Model, first: int, colours: Sequence[str]) -> None:
    """Repaint the faces from `first` on in flat colours, by how squarely each meets a light at the upper left."""
    light = polar(0.72, 125, 0.69)
    for i, face in enumerate(m.faces[first:], first):
        share = max(0, geometry.normal(face.points).dot(light))
        m.faces[i] = face._replace(paint=unlit(colours[min(int(share * len(colours)), len(colours) - 1)]))
