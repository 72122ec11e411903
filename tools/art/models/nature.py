"""Woods and boulders."""

from tools.art.kit import Model
from tools.art.palette import Paint
from tools.art.spec import SIDES


def broadleaf(m: Model, x: float, y: float, size: float) -> None:
    paint = Paint(m.rng.choice(("#6FA046", "#86AE4A", "#5C9548")))
    m.cyl((x, y, 0), (x, y, 0.35 * size), 0.04, Paint("#6A4E38"), sides=5, bevel=0)
    m.lump((x, y, 0.5 * size), (0.25 * size, 0.25 * size, 0.27 * size), paint, 0.1, 2)
    m.lump((x + m.rng.choice(SIDES) * 0.16 * size, y - 0.08, 0.36 * size), (0.16 * size,) * 3, paint, 0.1)


def conifer(m: Model, x: float, y: float, size: float) -> None:
    paint = Paint(m.rng.choice(("#2F6B50", "#3B7A52", "#2B604F")))
    m.cyl((x, y, 0), (x, y, 0.2), 0.04, Paint("#5A4232"), sides=5, bevel=0)
    for z, radius, height in ((0.13, 0.27, 0.42), (0.37, 0.21, 0.38), (0.6, 0.145, 0.36)):
        foot, tip = (x, y, z * size), (x, y, (z + height) * size)
        m.cyl(foot, tip, radius * size, paint, end=0, sides=7, bevel=0, spin=m.rng.random(), vary=0.1)


def light_woods(variant: int) -> Model:
    m = Model(variant + 1)
    for x, y in m.scatter(4, 0.6, 0.55):
        broadleaf(m, x, y, m.rng.uniform(0.8, 1.12))
    for x, y in m.scatter(3, 0.7, 0.4):
        m.lump((x, y, 0.04), (0.1, 0.1, 0.09), Paint("#5C9548"))
    return m


def heavy_woods(variant: int) -> Model:
    m = Model(variant + 1)
    for x, y in m.scatter(10, 0.7, 0.35):
        conifer(m, x, y, m.rng.uniform(0.78, 1.2))
    return m


def rough(variant: int) -> Model:
    m = Model(variant + 1)
    for i, (x, y) in enumerate(m.scatter(9, 0.62, 0.3)):
        r = m.rng.uniform(0.26, 0.34) if i < 2 else m.rng.uniform(0.08, 0.16)
        m.lump((x, y, r * 0.35), (r * 1.1, r, r * 1.05), Paint("#9A9C9A"), 0.22)
    return m
