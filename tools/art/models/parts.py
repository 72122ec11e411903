"""Fittings that several machines share. They point along +Y."""

from tools.art.kit import Model, Point, place
from tools.art.palette import DARK, GLASS, HAZARD, HULL, STEEL, TEAM, Paint


def gun(m: Model, at: Point, length: float, radius: float) -> None:
    with m.placed(place(at)):
        m.cyl((0, 0, 0), (0, length, 0), radius, STEEL)
        m.cyl((0, length - 0.09, 0), (0, length + 0.02, 0), radius * 1.4, DARK)


def missile_pod(m: Model, at: Point, size: Point, tubes: tuple[int, int], warhead: Paint = HULL) -> None:
    """A box launcher with `tubes` columns and rows."""
    (width, length, height), (columns, rows) = size, tubes
    front, pitch_x, pitch_z = length / 2, (width - 0.08) / columns, (height - 0.08) / rows
    with m.placed(place(at)):
        m.box((0, 0, 0), size, TEAM, 0.035)
        m.box((0, -length / 6, 0), (width + 0.016, 0.09, height + 0.016), HULL, 0.035)
        m.box((0, front - 0.005, 0), (width - 0.06, 0.04, height - 0.06), DARK, 0)
        for column in range(columns):
            for row in range(rows):
                x, z = (column - (columns - 1) / 2) * pitch_x, (row - (rows - 1) / 2) * pitch_z
                m.cyl((x, front, z), (x, front + 0.06, z), pitch_x * 0.375, warhead, end=0.015, sides=6, bevel=0)


def canopy(m: Model, at: Point, size: tuple[float, float], nose: Point, tilt: float) -> None:
    """A lit windscreen in a dark frame, sloping down to the front by `tilt` degrees."""
    (x, y, z), (width, length) = at, size
    m.box(at, (width, length, 0.1), DARK, nose=nose, rot=(-tilt, 0, 0))
    m.box((x, y + 0.015, z + 0.025), (width - 0.08, length - 0.065, 0.07), GLASS, 0.01, nose=nose, rot=(-tilt, 0, 0))


def vents(m: Model, at: Point, width: float, count: int) -> None:
    for i in range(count):
        m.box((at[0], at[1] - i * 0.065, at[2]), (width, 0.035, 0.03), DARK, 0)


def hinge(m: Model, at: Point, width: float, radius: float) -> None:
    x, y, z = at
    m.cyl((x - width / 2, y, z), (x + width / 2, y, z), radius, DARK)


def claw(m: Model, length: float, width: float) -> None:
    """A three-toed foot around the origin."""
    for turn in (-26, 26, 180):
        with m.placed(place(rot=(0, 0, turn))):
            m.box((0, length / 2, width / 2), (width, length, width), STEEL, nose=(0.6, 0.4))


def hazard_stripes(m: Model, at: Point, width: float, depth: float, count: int) -> None:
    """A level strip of yellow and black bars."""
    for i in range(count):
        x = at[0] + (i - (count - 1) / 2) * width / count
        m.box((x, at[1], at[2]), (width / count, depth, 0.02), DARK if i % 2 else HAZARD, 0)
