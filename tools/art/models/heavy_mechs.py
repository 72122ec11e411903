"""Heavy mechs, and the engineer."""

from tools.art.kit import Model, pivot, place
from tools.art.models.gait import Joints, Leg, Pose, Rig
from tools.art.models.parts import canopy, claw, gun, hazard_stripes, hinge, missile_pod, vents
from tools.art.palette import BEACON, DARK, GLASS, HAZARD, HULL, LAMP, STEEL, TEAM, WARHEAD
from tools.art.spec import SIDES


def assault(pose: Pose) -> Model:
    """A headless slab with two missile racks and paired guns."""
    m = Model(scale=0.95)
    rig = Rig(pose, Joints((0.27, -0.03, 0.9), (0.37, 0.1, 0.55), (0.41, -0.02, 0.14)), stagger=0.05, stride=0.26)
    for leg in rig.legs():
        _pillar_leg(m, leg)
    with m.placed(rig.torso):
        for s in SIDES:
            m.cyl((0.4 * s, -0.03, 1.27), (0.72 * s, -0.03, 1.27), 0.13, DARK)
            with m.placed(rig.arm(s, (0.69 * s, -0.03, 1.27))):
                m.box((0.69 * s, -0.03, 1.27), (0.24, 0.38, 0.26), TEAM, 0.04, top=(0.7, 0.8))
                m.box((0.71 * s, 0.06, 1.02), (0.28, 0.52, 0.25), HULL, 0.035)
                for t in SIDES:
                    gun(m, (0.71 * s + t * 0.065, 0.25, 1.0), 0.42, 0.046)
            m.box((0.38 * s, -0.12, 1.52), (0.2, 0.26, 0.16), DARK)
            missile_pod(m, (0.41 * s, -0.1, 1.73), (0.4, 0.48, 0.34), (3, 2))
            m.cyl((0.17 * s, -0.4, 1.2), (0.17 * s, -0.56, 1.2), 0.12, DARK)
            m.cyl((0.17 * s, -0.5, 1.2), (0.17 * s, -0.565, 1.2), 0.06, LAMP, bevel=0)
        m.box((0, -0.02, 0.85), (0.46, 0.42, 0.26), DARK)
        m.box((0, -0.06, 1.24), (0.8, 0.66, 0.54), HULL, 0.06, top=(1.2, 1.1))
        m.box((0, 0.36, 1.23), (0.62, 0.42, 0.48), TEAM, 0.05, nose=(0.62, 0.5))
        canopy(m, (0, 0.45, 1.36), (0.4, 0.2), (0.8, 1), 18)
        vents(m, (0, 0.02, 1.51), 0.26, 5)
    return m


def brawler(pose: Pose) -> Model:
    """Hunched behind round shoulders, with a siege cannon for one arm and a fist for the other."""
    m = Model(scale=0.92)
    rig = Rig(pose, Joints((0.22, -0.12, 0.76), (0.33, 0.06, 0.48), (0.37, -0.1, 0.14)), stagger=-0.08, stride=0.25)
    for leg in rig.legs():
        _pillar_leg(m, leg)
    with m.placed(rig.torso):
        m.box((0, -0.12, 0.8), (0.42, 0.38, 0.28), DARK)
        with m.placed(place((0, -0.04, 1.17), (-24, 0, 0))):
            m.box((0, 0, 0), (0.56, 0.5, 0.56), HULL, 0.07, top=(1.4, 1.3))
            m.box((0, -0.06, 0.33), (0.56, 0.52, 0.16), TEAM, 0.04, top=(0.65, 0.75))
            vents(m, (0, 0.04, 0.41), 0.22, 4)
            for s in SIDES:
                m.cyl((0.17 * s, -0.33, -0.1), (0.2 * s, -0.45, 0.42), 0.085, STEEL)
                m.cyl((0.2 * s, -0.45, 0.42), (0.201 * s, -0.453, 0.432), 0.055, DARK, bevel=0)
        m.box((0, 0.48, 1.16), (0.32, 0.38, 0.26), STEEL, 0.04, nose=(0.8, 0.7))
        m.box((0, 0.62, 1.23), (0.23, 0.12, 0.08), GLASS, 0.01)
        for s in SIDES:
            with m.placed(rig.arm(s, (0.55 * s, 0.04, 1.3))):
                m.cyl((0.52 * s, 0.04, 1.16), (0.62 * s, 0.04, 1.42), 0.29, TEAM, end=0.26, sides=8)
                m.cyl((0.62 * s, 0.04, 1.42), (0.66 * s, 0.04, 1.52), 0.26, TEAM, end=0.13, sides=8)
                m.limb((0.58 * s, 0.04, 1.25), (0.68 * s, 0.04, 0.85), 0.2, 0.22, DARK)
                with m.placed(place((0.68 * s, 0.1, 0.84))):
                    (_siege_cannon if s > 0 else _fist)(m)
    return m


def missile_boat(pose: Pose) -> Model:
    """A low cockpit slung between two raised box launchers."""
    m = Model(scale=0.95)
    rig = Rig(pose, Joints((0.27, 0, 0.8), (0.37, -0.26, 0.5), (0.39, 0.03, 0.12)), stagger=0.05, stride=0.26, slump=16)
    for leg in rig.legs():
        m.limb(leg.hip, leg.knee, 0.22, 0.34, HULL, 0.7)
        m.limb(leg.knee, leg.ankle, 0.17, 0.2, STEEL, 0.85)
        for joint in (leg.knee, leg.ankle):
            hinge(m, joint, 0.25, 0.1)
        with m.placed(leg.foot):
            claw(m, 0.32, 0.15)
    with m.placed(rig.torso):
        m.box((0, 0, 0.8), (0.44, 0.34, 0.2), DARK)
        m.box((0, -0.06, 1.0), (0.5, 0.62, 0.32), HULL, 0.06, top=(0.85, 0.9))
        m.box((0, 0.42, 0.97), (0.44, 0.42, 0.3), HULL, 0.05, nose=(0.55, 0.5), rot=(-6, 0, 0))
        canopy(m, (0, 0.4, 1.09), (0.32, 0.32), (0.65, 0.8), 16)
        m.cyl((0, -0.16, 1.15), (0, -0.16, 1.3), 0.05, DARK)
        m.cyl((0, -0.16, 1.3), (0, -0.16, 1.37), 0.16, STEEL, end=0.1)
        hinge(m, (0, -0.06, 1.08), 0.8, 0.12)
        for s in SIDES:
            with m.placed(pivot((0.57 * s, -0.06, 1.1), (20, 0, 0))):
                missile_pod(m, (0.57 * s, 0, 1.24), (0.56, 0.84, 0.54), (3, 3), WARHEAD)
                m.box((0.57 * s, -0.44, 1.24), (0.44, 0.1, 0.42), STEEL)
                hazard_stripes(m, (0.57 * s, 0.3, 1.51), 0.44, 0.09, 5)
    return m


def sapper(pose: Pose) -> Model:
    """A four-legged digger with a plough, a drill arm and a rack of mines."""
    m = Model(scale=0.95)
    fore = Joints((0.27, 0.16, 0.52), (0.52, 0.24, 0.5), (0.56, 0.27, 0.08))
    hind = Joints((0.27, -0.3, 0.52), (0.5, -0.42, 0.5), (0.54, -0.46, 0.08))
    rig = Rig(pose, fore, hind, stride=0.17, slump=4)
    for leg in rig.legs():
        m.cyl(leg.hip, leg.knee, 0.075, DARK)
        m.limb(leg.knee, leg.ankle, 0.17, 0.19, HULL, 0.7)
        with m.placed(leg.shin):
            m.box((0, 0, 0.02), (0.21, 0.23, 0.2), TEAM, 0.04, top=(0.75, 0.75))
        with m.placed(leg.foot):
            m.cyl((0, 0, 0), (0, 0, 0.09), 0.14, STEEL, end=0.1, sides=8)
    with m.placed(rig.torso):
        m.box((0, -0.08, 0.58), (0.58, 0.92, 0.28), HULL, 0.05)
        m.box((-0.07, 0.18, 0.86), (0.44, 0.42, 0.3), TEAM, 0.04, top=(0.85, 0.7))
        m.box((-0.07, 0.345, 0.89), (0.3, 0.05, 0.14), GLASS, 0.01, rot=(12, 0, 0))
        m.cyl((-0.16, 0.12, 1), (-0.16, 0.12, 1.09), 0.05, LAMP)
        m.box((0, -0.33, 0.74), (0.62, 0.5, 0.07), DARK)
        for s in SIDES:
            for y in (-0.21, -0.47):
                m.cyl((0.15 * s, y, 0.77), (0.15 * s, y, 0.88), 0.125, HAZARD, end=0.105)
                m.cyl((0.15 * s, y, 0.88), (0.15 * s, y, 0.91), 0.05, DARK)
            m.limb((0.18 * s, 0.3, 0.5), (0.18 * s, 0.62, 0.3), 0.08, 0.08, DARK)
            with m.placed(place((0.22 * s, 0.66, 0.28), (22, 0, -20 * s))):
                m.box((0, 0, 0), (0.5, 0.07, 0.34), HULL)
                hazard_stripes(m, (0, 0, 0.175), 0.48, 0.11, 5)
        with m.placed(rig.arm(1, (0.24, 0.04, 0.72))):
            m.limb((0.24, 0.04, 0.7), (0.2, 0.08, 1.34), 0.11, 0.13, HULL)
            hinge(m, (0.2, 0.08, 1.34), 0.18, 0.085)
            with m.placed(place((0.2, 0.08, 1.34), (2, 0, 6))):
                m.box((0, 0.22, 0), (0.18, 0.38, 0.18), TEAM, 0.03)
                m.ball((0, 0.3, 0.1), 0.03, BEACON)
                for i, paint in enumerate((STEEL, HULL, STEEL, HULL)):
                    y, radius = 0.42 + i * 0.11, 0.16 - i * 0.036
                    m.cyl((0, y, 0), (0, y + 0.11, 0), radius, paint, end=radius - 0.05, sides=8, bevel=0)
    return m


def _pillar_leg(m: Model, leg: Leg) -> None:
    m.limb(leg.hip, leg.knee, 0.27, 0.32, STEEL)
    m.limb(leg.knee, leg.ankle, 0.3, 0.33, HULL, 1.15)
    with m.placed(leg.shin):
        m.box((0.01 * leg.side, 0.15, -0.05), (0.27, 0.14, 0.32), TEAM, 0.03, top=(0.8, 0.6))
    with m.placed(leg.foot):
        m.box((0, 0.05, 0.08), (0.4, 0.52, 0.17), STEEL, 0.03, top=(0.85, 0.85))
        for s in SIDES:
            m.box((0.1 * s, 0.36, 0.055), (0.14, 0.18, 0.12), DARK, nose=(0.8, 0.45))


def _siege_cannon(m: Model) -> None:
    m.cyl((0, -0.3, 0), (0, 0.22, 0), 0.235, HULL, bevel=0.03)
    m.cyl((0, 0.05, 0), (0, 0.15, 0), 0.25, TEAM)
    m.cyl((0, 0.22, 0), (0, 0.52, 0), 0.18, DARK)
    m.cyl((0, 0.48, 0), (0, 0.68, 0), 0.24, STEEL, bevel=0.025)
    m.cyl((0, 0.68, 0), (0, 0.685, 0), 0.17, DARK, bevel=0)


def _fist(m: Model) -> None:
    m.box((0, 0.04, 0), (0.26, 0.46, 0.26), HULL, 0.04, nose=(1.25, 1.25))
    m.box((0, 0.4, 0), (0.42, 0.3, 0.38), TEAM, 0.05)
    for x in (-0.14, 0, 0.14):
        m.box((x, 0.58, 0.02), (0.125, 0.18, 0.38), STEEL, 0.035)
    m.box((0.24, 0.46, -0.04), (0.12, 0.24, 0.15), STEEL, 0.03)
