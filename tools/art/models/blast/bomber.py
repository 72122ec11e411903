"""The mech of Blast, its wreck and its bomb."""

import itertools
import math

from mathutils import Matrix

from tools.art.kit import SCREEN, Model, place, polar
from tools.art.models.buildings import debris
from tools.art.models.gait import Joints, Pose, Rig
from tools.art.models.wrecks import burnt
from tools.art.palette import DARK, GLASS, HULL, LAMP, STEEL, TEAM, Paint, unlit
from tools.art.spec import PIXEL, SIDES

PULSE = 1, 1.05, 1.1, 1.04  # a bomb's size in each frame
# Degrees by facing. Going sideways, the body and then the head turn a little to the camera, to show the eyes.
HEADINGS, GLANCES = (0, 108, 180, 252), (0, -14, 0, 14)
BOMB_RADIUS = 16.5  # pixels
PLATE = TEAM._replace(edge=0.1, glow=0.12)  # on so small a mech, pale bevels would wash the colour out
IRON = Paint("#2A3040", edge=0.05)


def standing(facing: int, phase: float | None = None) -> Model:
    return _mech(Pose(phase), GLANCES[facing]).moved(place(rot=(0, 0, -HEADINGS[facing])))


def leaning(facing: int, phase: float | None = None, degrees: float = 15) -> Model:
    """Tipped away from the camera, which would otherwise see little but the top of its head."""
    return standing(facing, phase).moved(place(rot=(-degrees, 0, 0)))


def portrait() -> Model:
    return leaning(2, degrees=27).moved(Matrix.Scale(2, 4))


def wreck() -> Model:
    """Its head and a boot, lying low enough not to be taken for something in the way."""
    m = Model(1)
    with m.placed(place((-0.04, 0, 0.14), (34, 12, -172)) @ place((0, 0, -0.71))):
        _head(m, HULL, HULL)
    m.box((0.34, -0.3, 0.06), (0.21, 0.31, 0.12), HULL, 0.03, rot=(0, 20, -50))
    debris(m, 6, 0.45, (HULL, TEAM, STEEL))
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
                m.band(upper, lower, PLATE if i in (4, 5) else IRON)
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


def bomb_caster() -> Model:
    """Without the spark, which would throw a shadow."""
    m = Model(scale=PIXEL)
    m.ball((0, -8, 13), BOMB_RADIUS, IRON)
    return m


def _mech(pose: Pose, glance: float = 0) -> Model:
    """Mostly head: two bright eyes in a visor, over big fists and boots."""
    m = Model()
    rig = Rig(pose, Joints((0.12, 0, 0.32), (0.14, 0.04, 0.21), (0.15, 0, 0.1)), stride=0.14)
    for leg in rig.legs():
        m.limb(leg.hip, leg.knee, 0.11, 0.12, DARK)
        m.limb(leg.knee, leg.ankle, 0.13, 0.14, HULL, 1.15)
        with m.placed(leg.foot):
            m.box((0, 0.04, 0.075), (0.21, 0.31, 0.12), PLATE, 0.03, nose=(0.9, 0.7))
            m.box((0, 0.04, 0.015), (0.22, 0.32, 0.04), DARK, 0.008)
    with m.placed(rig.torso):
        m.box((0, 0, 0.3), (0.3, 0.22, 0.1), STEEL)
        m.box((0, 0, 0.43), (0.36, 0.3, 0.22), HULL, 0.035, top=(1.12, 1.1))
        m.cyl((0, 0.14, 0.41), (0, 0.175, 0.41), 0.062, DARK)
        m.cyl((0, 0.14, 0.41), (0, 0.182, 0.41), 0.04, LAMP, bevel=0)
        m.box((0, -0.23, 0.43), (0.33, 0.18, 0.22), STEEL, 0.03)
        m.cyl((-0.16, -0.29, 0.44), (0.16, -0.29, 0.44), 0.09, HULL, bevel=0.02)
        m.cyl((-0.04, -0.29, 0.44), (0.04, -0.29, 0.44), 0.096, STEEL, bevel=0)
        for s in SIDES:
            shoulder = 0.25 * s, 0, 0.5
            with m.placed(rig.arm(s, shoulder) @ rig.arm(s, shoulder)):  # short arms need twice the swing to show it
                m.limb(shoulder, (0.31 * s, 0.02, 0.34), 0.09, 0.1, DARK)
                m.box((0.275 * s, 0, 0.49), (0.16, 0.2, 0.12), PLATE, 0.03, rot=(0, 22 * s, 0))
                m.box((0.305 * s, 0.05, 0.32), (0.15, 0.2, 0.17), PLATE, 0.035)
        with m.placed(place(rot=(0, 0, glance))):
            _head(m, PLATE, GLASS)
    return m


def _head(m: Model, shell: Paint, eyes: Paint) -> None:
    m.box((0, 0.02, 0.71), (0.58, 0.5, 0.37), shell, 0.07, top=(0.92, 0.92))
    m.box((0, 0.02, 0.885), (0.08, 0.38, 0.05), HULL, 0.015)
    m.box((0, 0.22, 0.685), (0.47, 0.15, 0.2), DARK, 0.035)
    for s in SIDES:
        m.box((0.1 * s, 0.29, 0.688), (0.095, 0.03, 0.115), eyes, 0.012)
        m.cyl((0.24 * s, -0.02, 0.7), (0.32 * s, -0.02, 0.7), 0.08, HULL)
        m.cyl((0.24 * s, -0.02, 0.7), (0.33 * s, -0.02, 0.7), 0.04, STEEL, bevel=0)
    m.box((0, -0.215, 0.71), (0.08, 0.05, 0.24), HULL, 0.015)
    m.cyl((0.3, -0.02, 0.76), (0.31, -0.03, 0.93), 0.014, DARK, bevel=0)
    m.ball((0.31, -0.03, 0.94), 0.035, LAMP)
