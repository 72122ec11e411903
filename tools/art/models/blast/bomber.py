"""The mech of Blast, its wreck and its bomb."""

import itertools
import math

from mathutils import Matrix

from tools.art.kit import SCREEN, Model, place, polar
from tools.art.models.buildings import debris
from tools.art.models.gait import Joints, Pose, Rig
from tools.art.models.wrecks import burnt
from tools.art.palette import DARK, GLASS, HAZARD, HULL, LAMP, STEEL, TEAM, Paint, unlit
from tools.art.spec import PIXEL, SIDES

PULSE = 1, 1.05, 1.1, 1.04  # a bomb's size in each frame
BOMB_RADIUS = 16.5  # pixels
IRON = Paint("#2A3040", edge=0.05)


def standing(facing: float, phase: float | None = None) -> Model:
    """`facing` counts quarter turns."""
    return _mech(Pose(phase)).moved(place(rot=(0, 0, -90 * facing)))


def leaning(facing: float, phase: float | None = None, degrees: float = 15) -> Model:
    """Tipped away from the camera, which would otherwise see little but the top of its head."""
    return standing(facing, phase).moved(place(rot=(-degrees, 0, 0)))


def portrait() -> Model:
    return leaning(2, degrees=27).moved(Matrix.Scale(2, 4))


def wreck() -> Model:
    m = _mech(Pose(fallen=True)).moved(place((0, -0.08, 0), (0, 0, -160)))
    debris(m, 4, 0.36, (HULL, TEAM, STEEL))
    return burnt(m).moved(Matrix.Scale(0.86, 4))


def bomb(frame: int) -> Model:
    m, sides = Model(frame, PIXEL), 24
    with m.placed(place((0, -5, 13)) @ Matrix.Scale(PULSE[frame], 4)):
        with m.placed(place(rot=(-24, 16, 0))):
            latitudes = [math.radians(degrees) for degrees in (-90, -70, -52, -34, -16, 0, 16, 30, 44, 58, 74, 90)]
            rings = [
                [polar(BOMB_RADIUS * math.cos(up), 360 * i / sides, BOMB_RADIUS * math.sin(up)) for i in range(sides)]
                for up in latitudes
            ]
            for i, (lower, upper) in enumerate(itertools.pairwise(rings)):
                m.band(upper, lower, TEAM if i in (4, 5) else IRON)
            m.cyl((0, 0, 15), (0, 0, 19.5), 5, Paint("#9AA3B0"), bevel=0.8)
            m.cyl((0, 0, 19), (2, 0, 24), 1.5, Paint("#D8C08A"), bevel=0)
        with m.placed(SCREEN):
            gleam = [polar(1, 30 * i) for i in range(12)]
            with m.placed(place((-7, 8, 14), (0, 0, 40))):
                m.face([(spot.x * 3.8, spot.y * 2, 0) for spot in gleam], unlit("#B4C2DC"))
            for z, size, code in ((0, 1, "#FF7A22"), (0.2, 0.62, "#FFF6C0")):
                with m.placed(place((8.5, 20.5, 20 + z), (0, 0, 17 * frame))):
                    reach = size * (5.5, 7, 6, 7.5)[frame]
                    m.face([polar(reach * (1, 0.5)[i % 2], 30 * i) for i in range(12)], unlit(code))
    return m


def _mech(pose: Pose) -> Model:
    """Mostly head: two bright eyes in a visor, over big fists and boots."""
    m = Model()
    rig = Rig(pose, Joints((0.12, 0, 0.32), (0.14, 0.04, 0.21), (0.15, 0, 0.1)), stride=0.16, slump=-30)
    for leg in rig.legs():
        m.limb(leg.hip, leg.knee, 0.11, 0.12, DARK)
        m.limb(leg.knee, leg.ankle, 0.13, 0.14, HULL, 1.15)
        with m.placed(leg.foot):
            m.box((0, 0.04, 0.075), (0.21, 0.31, 0.12), TEAM, 0.03, nose=(0.9, 0.7))
            m.box((0, 0.04, 0.015), (0.22, 0.32, 0.04), DARK, 0.008)
    with m.placed(rig.torso):
        m.box((0, 0, 0.3), (0.3, 0.22, 0.1), STEEL)
        m.box((0, 0, 0.43), (0.36, 0.3, 0.22), HULL, 0.035, top=(1.12, 1.1))
        m.cyl((0, 0.14, 0.41), (0, 0.175, 0.41), 0.062, DARK)
        m.cyl((0, 0.14, 0.41), (0, 0.182, 0.41), 0.04, LAMP, bevel=0)
        m.box((0, -0.22, 0.45), (0.33, 0.16, 0.26), STEEL, 0.03)
        m.box((0, -0.3, 0.43), (0.2, 0.03, 0.06), HAZARD, 0.005)
        for s in SIDES:
            m.cyl((0.1 * s, -0.27, 0.5), (0.1 * s, -0.3, 0.66), 0.052, HULL)
            m.cyl((0.1 * s, -0.3, 0.66), (0.1 * s, -0.301, 0.665), 0.034, DARK, bevel=0)
            shoulder = 0.25 * s, 0, 0.5
            with m.placed(rig.arm(s, shoulder) @ rig.arm(s, shoulder)):  # short arms need twice the swing to show it
                m.limb(shoulder, (0.31 * s, 0.02, 0.34), 0.09, 0.1, DARK)
                m.box((0.275 * s, 0, 0.49), (0.16, 0.2, 0.12), HULL, 0.03, rot=(0, 22 * s, 0))
                m.box((0.305 * s, 0.05, 0.32), (0.15, 0.2, 0.17), TEAM, 0.035)
        _head(m)
    return m


def _head(m: Model) -> None:
    m.box((0, 0.02, 0.71), (0.54, 0.44, 0.35), TEAM, 0.075, top=(0.92, 0.92))
    m.box((0, 0.02, 0.875), (0.11, 0.34, 0.05), HULL, 0.015)
    m.box((0, 0.19, 0.68), (0.46, 0.15, 0.22), HULL, 0.04)
    m.box((0, 0.21, 0.685), (0.39, 0.14, 0.16), DARK, 0.03)
    for s in SIDES:
        m.box((0.09 * s, 0.275, 0.688), (0.075, 0.03, 0.1), GLASS, 0.012)
        m.cyl((0.24 * s, 0, 0.7), (0.3 * s, 0, 0.7), 0.095, HULL)
        m.cyl((0.24 * s, 0, 0.7), (0.31 * s, 0, 0.7), 0.05, STEEL, bevel=0)
    m.cyl((0.285, 0, 0.76), (0.3, -0.03, 0.96), 0.014, DARK, bevel=0)
    m.ball((0.3, -0.03, 0.97), 0.035, LAMP)
