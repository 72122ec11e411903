"""A side's structures."""

import math

from tools.art.kit import Model, Point, corners, place, polar
from tools.art.models.parts import gun, hazard_stripes, hinge, vents
from tools.art.palette import BEACON, CONCRETE, DARK, GLASS, HAZARD, HULL, LAMP, STEEL, TEAM, Paint
from tools.art.spec import SIDES

IDLE_FRAMES = 4
APRON, LAMP_OFF = Paint("#7C828A"), Paint("#6B2F2C")


def hq() -> Model:
    m = _on_apron()
    m.box((0, 0.03, 0.28), (1.3, 0.98, 0.44), HULL, 0.04, top=(0.88, 0.86))
    m.box((0, 0.03, 0.52), (1.2, 0.9, 0.09), TEAM, 0.025)
    m.box((0, 0.03, 0.56), (1.02, 0.72, 0.03), STEEL, 0)
    m.box((0, -0.5, 0.24), (0.52, 0.3, 0.36), TEAM, 0.03, top=(0.85, 0.8))
    m.box((0, -0.63, 0.19), (0.3, 0.04, 0.24), DARK, 0, rot=(-5, 0, 0))
    m.box((0, -0.64, 0.33), (0.26, 0.03, 0.03), LAMP, 0)
    for s in SIDES:
        m.box((0.42 * s, -0.425, 0.34), (0.2, 0.03, 0.07), GLASS, 0, rot=(-9, 0, 0))
        for y in (-0.22, 0.28):
            m.box((0.64 * s, y, 0.24), (0.2, 0.18, 0.36), STEEL, top=(0.4, 0.9))
    with m.placed(place((-0.17, 0.1, 0))):
        m.prism((0, 0, 0.56), 0.49, 0.33, HULL, end=0.25)
        m.prism((0, 0, 1.05), 0.1, 0.27, STEEL, end=0.39)
        m.prism((0, 0, 1.15), 0.15, 0.35, GLASS, end=0.39)
        m.prism((0, 0, 1.3), 0.12, 0.43, TEAM, end=0.36)
        m.prism((0, 0, 1.42), 0.06, 0.18, HULL, end=0.15)
        m.cyl((0, 0, 1.45), (0, 0, 2.15), 0.022, DARK, bevel=0)
        m.box((0.2, 0, 2.0), (0.38, 0.02, 0.24), TEAM, 0, rot=(0, 0, -10))
    m.cyl((0.4, 0, 0.56), (0.4, 0, 0.8), 0.05, DARK)
    _dish(m, (0.4, 0, 0.8), 0.22, 35)
    vents(m, (0.3, -0.17, 0.58), 0.26, 2)
    return m


def bay(frame: int) -> Model:
    """A hangar whose roof fan turns by one blade in a loop."""
    m = _on_apron()
    m.box((0, 0.12, 0.4), (1.16, 0.86, 0.68), HULL, 0.04, top=(0.84, 1))
    m.box((0, 0.12, 0.8), (1.04, 0.92, 0.16), TEAM, 0.03, top=(0.8, 1))
    m.box((0, -0.3, 0.34), (0.62, 0.06, 0.54), DARK, 0)
    m.box((0, -0.33, 0.63), (0.56, 0.04, 0.04), LAMP, 0)
    hazard_stripes(m, (0, -0.5, 0.075), 0.7, 0.13, 7)
    m.cyl((0, 0.16, 0.88), (0, 0.16, 0.93), 0.31, STEEL, sides=16)
    m.cyl((0, 0.16, 0.93), (0, 0.16, 0.935), 0.27, DARK, sides=16, bevel=0)
    m.cyl((0, 0.16, 0.93), (0, 0.16, 0.99), 0.06, STEEL)
    for blade in range(4):
        with m.placed(place((0, 0.16, 0.955), (0, 0, 90 * (blade + frame / IDLE_FRAMES)))):
            m.box((0, 0.14, 0), (0.06, 0.22, 0.015), HULL, 0, nose=(2.3, 1), rot=(0, 12, 0))
    for y in (0.1, 0.38):
        m.cyl((0.6, y, 0.07), (0.6, y, 1.1 + y / 2), 0.09, STEEL, end=0.07)
        m.cyl((0.6, y, 1 + y / 2), (0.6, y, 1.12 + y / 2), 0.085, DARK)
    m.box((-0.62, -0.22, 0.16), (0.18, 0.24, 0.18), HAZARD)
    m.cyl((-0.31, -0.22, 0.88), (-0.31, -0.22, 0.93), 0.075, DARK)
    _blinker(m, (-0.31, -0.22, 0.97), frame)
    return m


def relay(frame: int) -> Model:
    """A mast whose dish sweeps from side to side."""
    m = Model()
    m.prism((0, 0, 0), 0.08, 0.55, CONCRETE)
    m.prism((0, 0, 0.08), 0.04, 0.44, TEAM, end=0.41)
    for angle in (30, 150, 270):
        m.limb(polar(0.36, angle, 0.05), polar(0.06, angle, 1), 0.09, 0.09, STEEL, 0.7)
    m.prism((0, 0, 0.5), 0.08, 0.29, TEAM)
    m.prism((0, 0, 0.95), 0.2, 0.14, TEAM)
    m.cyl((0, 0, 1.15), (0, 0, 1.8), 0.025, DARK, bevel=0)
    _blinker(m, (0, 0, 1.82), frame)
    _dish(m, (0, 0, 1.25), 0.33, -8 + 38 * math.sin(frame / IDLE_FRAMES * math.tau))
    return m


def turret(facing: int) -> Model:
    m = Model()
    m.prism((0, 0, 0), 0.22, 0.55, CONCRETE, end=0.42)
    m.cyl((0, 0, 0.2), (0, 0, 0.36), 0.24, DARK)
    m.box((0, 0, 0.5), (0.58, 0.6, 0.32), TEAM, 0.04, top=(0.8, 0.8), nose=(0.8, 0.7))
    m.box((0, -0.06, 0.67), (0.2, 0.26, 0.07), HULL)
    m.box((0, 0.08, 0.67), (0.14, 0.04, 0.05), GLASS, 0)
    for s in SIDES:
        m.cyl((0.22 * s, -0.06, 0.48), (0.36 * s, -0.06, 0.48), 0.13, HULL)
        gun(m, (0.1 * s, 0.25, 0.5), 0.5, 0.042)
    return m.facing(facing)


def repair_pad() -> Model:
    """A flat deck. Its cranes stand at the back and sides, where a mech drawn over it belongs in front."""
    m = Model()
    m.prism((0, 0, 0), 0.04, 0.9, APRON, end=0.88)
    m.band(corners(0.68, 0.045), corners(0.8, 0.045), TEAM)
    m.face(corners(0.68, 0.044), STEEL)
    m.box((0, 0, 0.05), (0.62, 0.2, 0.01), HULL, 0)
    m.box((0, 0, 0.051), (0.2, 0.62, 0.012), HULL, 0)
    hazard_stripes(m, (0, -0.68, 0.045), 0.7, 0.14, 7)
    for angle in (0, 60, 120, 180):
        with m.placed(place(polar(0.76, angle), (0, 0, angle + 90))):
            if angle % 180:
                m.box((0, 0, 0.13), (0.26, 0.16, 0.2), HULL)
                m.box((0, 0.02, 0.24), (0.16, 0.08, 0.03), GLASS, 0)
            else:
                _crane(m)
    return m


def mine() -> Model:
    m = Model()
    for angle in range(0, 360, 60):
        m.box(polar(0.26, angle, 0.025), (0.14, 0.08, 0.05), HAZARD, 0.01, rot=(0, 0, angle))
    m.cyl((0, 0, 0), (0, 0, 0.08), 0.25, DARK, sides=12)
    m.cyl((0, 0, 0.08), (0, 0, 0.14), 0.22, TEAM, end=0.15, sides=12)
    m.cyl((0, 0, 0.14), (0, 0, 0.16), 0.085, DARK)
    m.ball((0, 0, 0.17), 0.055, BEACON)
    return m


def _on_apron() -> Model:
    m = Model()
    m.prism((0, 0, 0), 0.07, 0.93, APRON, end=0.9)
    return m


def _blinker(m: Model, at: Point, frame: int) -> None:
    m.ball(at, 0.06, BEACON if frame < IDLE_FRAMES / 2 else LAMP_OFF)


def _dish(m: Model, at: Point, radius: float, turn: float) -> None:
    """A hollow dish that looks south and up, turned east by `turn` degrees."""
    with m.placed(place(at, (62, 0, turn))):
        profile = ((0.3, 0.5), (0.62, 0.6), (0.88, 0.78), (1, 0.78), (0.4, 0.2))
        rings = [[polar(radius * r, angle, radius * z) for angle in range(0, 360, 30)] for r, z in profile]
        m.face(rings[0], STEEL)
        for i, paint in enumerate((HULL, HULL, TEAM, STEEL)):
            m.band(rings[i], rings[i + 1], paint)
        m.cyl((0, 0, 0), (0, 0, radius * 1.25), 0.022, DARK, bevel=0)
        m.ball((0, 0, radius * 1.25), radius * 0.12, STEEL)


def _crane(m: Model) -> None:
    elbow, wrist = (0, -0.04, 0.46), (0, 0.24, 0.56)
    m.cyl((0, 0, 0.03), (0, 0, 0.16), 0.12, TEAM, end=0.1)
    m.limb((0, 0, 0.14), elbow, 0.09, 0.09, HAZARD)
    m.limb(elbow, wrist, 0.075, 0.075, HAZARD)
    hinge(m, elbow, 0.12, 0.06)
    m.cyl(wrist, (0, 0.3, 0.42), 0.045, DARK, end=0.02)
    m.ball((0, 0.31, 0.4), 0.03, GLASS)
