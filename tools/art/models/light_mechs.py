"""Light and medium mechs."""

from tools.art.kit import Model, place
from tools.art.models.gait import Joints, Pose, Rig
from tools.art.models.parts import canopy, claw, gun, hinge
from tools.art.palette import BEACON, DARK, GLASS, HAZARD, HULL, LAMP, STEEL, TEAM
from tools.art.spec import SIDES


def scout(pose: Pose) -> Model:
    """A beak on bird legs, with a whip aerial."""
    m = Model(scale=0.98)
    rig = Rig(pose, Joints((0.2, 0, 0.92), (0.29, -0.3, 0.56), (0.3, 0.02, 0.1)), stagger=0.09, stride=0.34, slump=10)
    for leg in rig.legs():
        m.limb(leg.hip, leg.knee, 0.14, 0.25, TEAM, 0.6)
        m.limb(leg.knee, leg.ankle, 0.1, 0.12, HULL, 0.75)
        for joint in (leg.hip, leg.knee, leg.ankle):
            hinge(m, joint, 0.17, 0.075)
        with m.placed(leg.foot):
            claw(m, 0.26, 0.09)
    with m.placed(rig.torso):
        for s in SIDES:
            m.box((0.31 * s, 0.04, 1.1), (0.13, 0.3, 0.14), HULL)
            gun(m, (0.31 * s, 0.15, 1.1), 0.3, 0.028)
            m.box((0.15 * s, -0.31, 1.34), (0.035, 0.22, 0.26), HULL, 0.01, top=(1, 0.45), rot=(28, 18 * s, 0))
            m.cyl((0.1 * s, -0.25, 1.1), (0.1 * s, -0.42, 1.08), 0.075, DARK)
        m.box((0, 0, 0.92), (0.3, 0.24, 0.2), STEEL)
        m.box((0, -0.08, 1.15), (0.5, 0.42, 0.32), TEAM, 0.045, top=(0.78, 0.9))
        m.box((0, 0.33, 1.11), (0.45, 0.48, 0.28), TEAM, 0.035, nose=(0.4, 0.4), rot=(-7, 0, 0))
        canopy(m, (0, 0.26, 1.225), (0.29, 0.3), (0.6, 0.7), 16)
        m.box((0, -0.08, 1.31), (0.11, 0.34, 0.025), HULL, 0)
        m.cyl((-0.2, -0.15, 1.25), (-0.23, -0.24, 1.85), 0.016, DARK, bevel=0)
        m.ball((-0.23, -0.24, 1.85), 0.03, LAMP)
    return m


def trooper(pose: Pose) -> Model:
    """Upright, with a head, one long cannon and one shield."""
    m = Model(scale=0.95)
    rig = Rig(pose, Joints((0.16, 0, 0.95), (0.24, 0.1, 0.58), (0.28, 0, 0.12)), stagger=-0.09, slump=-38)
    for leg in rig.legs():
        m.limb(leg.hip, leg.knee, 0.19, 0.22, HULL, 0.85)
        m.limb(leg.knee, leg.ankle, 0.18, 0.21, TEAM, 1.3)
        with m.placed(leg.shin):
            m.box((0, 0.1, 0), (0.16, 0.12, 0.2), STEEL, top=(0.8, 0.6))
        with m.placed(leg.foot):
            m.box((0, 0.07, 0.065), (0.25, 0.44, 0.14), STEEL, nose=(0.75, 0.55))
    with m.placed(rig.torso):
        for s in SIDES:
            m.box((0.43 * s, 0, 1.47), (0.3, 0.36, 0.24), TEAM, 0.04, top=(0.8, 0.8), rot=(0, 16 * s, 0))
            m.cyl((0.13 * s, -0.3, 1.1), (0.13 * s, -0.28, 1.6), 0.085, STEEL)
            m.cyl((0.13 * s, -0.28, 1.6), (0.13 * s, -0.28, 1.61), 0.055, DARK, bevel=0)
            with m.placed(rig.arm(s, (0.43 * s, 0, 1.4))):
                m.limb((0.43 * s, 0, 1.4), (0.51 * s, -0.06, 1.08), 0.13, 0.14, DARK)
                if s > 0:
                    m.box((0.52, 0.1, 1.07), (0.2, 0.5, 0.21), HULL, 0.03)
                    m.box((0.52, 0.1, 1.18), (0.12, 0.3, 0.05), STEEL)
                    gun(m, (0.52, 0.3, 1.07), 0.6, 0.05)
                else:
                    m.box((-0.5, 0.1, 1.05), (0.16, 0.38, 0.16), STEEL)
                    m.box((-0.6, 0.2, 1.0), (0.07, 0.3, 0.56), TEAM, 0.025, top=(1, 1.4), rot=(0, 8, -32))
                    m.box((-0.61, 0.205, 1.1), (0.075, 0.39, 0.08), HULL, 0.01, rot=(0, 8, -32))
        m.box((0, 0, 0.94), (0.3, 0.28, 0.2), STEEL)
        m.cyl((0, 0, 1), (0, 0, 1.15), 0.14, DARK)
        m.box((0, 0, 1.33), (0.38, 0.3, 0.42), HULL, 0.04, top=(1.55, 1.45))
        m.box((0, 0.19, 1.34), (0.36, 0.16, 0.26), TEAM, 0.03, nose=(0.6, 0.6), rot=(-10, 0, 0))
        m.box((0, 0.04, 1.56), (0.3, 0.28, 0.06), DARK)
        m.box((0, 0.05, 1.68), (0.25, 0.28, 0.21), TEAM, 0.04, top=(0.8, 0.75))
        m.box((0, 0.16, 1.67), (0.225, 0.08, 0.07), GLASS, 0.01)
        m.box((0, 0.02, 1.8), (0.04, 0.22, 0.08), HULL, 0.01, nose=(1, 0.3))
    return m


def jumper(pose: Pose) -> Model:
    """A slim runner under two jet engines and swept wings."""
    m = Model(scale=0.95)
    rig = Rig(pose, Joints((0.13, 0, 0.88), (0.21, 0.16, 0.55), (0.25, -0.04, 0.11)), stagger=0.08, slump=40)
    for leg in rig.legs():
        m.limb(leg.hip, leg.knee, 0.14, 0.18, STEEL, 0.85)
        m.limb(leg.knee, leg.ankle, 0.17, 0.22, HULL, 0.65)
        with m.placed(leg.shin):
            m.box((0, 0.07, 0.04), (0.15, 0.13, 0.28), TEAM, top=(0.4, 0.4), rot=(-18, 0, 0))
        with m.placed(leg.foot):
            m.box((0, 0.08, 0.055), (0.18, 0.4, 0.12), STEEL, nose=(0.4, 0.4))
    with m.placed(rig.torso):
        for s in SIDES:
            with m.placed(place((0.25 * s, -0.3, 1.3), (-22, -5 * s, 0))):
                m.cyl((0, 0, -0.22), (0, 0, 0.26), 0.17, HULL)
                m.cyl((0, 0, 0.26), (0, 0, 0.42), 0.175, TEAM, end=0.12)
                m.cyl((0, 0, 0.42), (0, 0, 0.425), 0.095, DARK, bevel=0)
                m.cyl((0, 0, 0.42), (0, 0, 0.52), 0.05, HULL, end=0.01)
                m.cyl((0, 0, -0.22), (0, 0, -0.42), 0.11, DARK, end=0.18)
                m.cyl((0, 0, -0.42), (0, 0, -0.58), 0.13, GLASS, end=0.03, bevel=0)
            with m.placed(place((0.36 * s, -0.26, 1.4), (0, 62 * s, -24 * s))):
                m.box((0, 0, 0.24), (0.05, 0.44, 0.52), TEAM, 0.015, top=(0.8, 0.42))
                m.box((0, -0.05, 0.52), (0.07, 0.34, 0.06), HULL, 0.015, nose=(0.5, 0.5))
            m.box((0.29 * s, 0.1, 1.32), (0.18, 0.24, 0.16), HULL, 0.035, rot=(0, 20 * s, 0))
            with m.placed(rig.arm(s, (0.3 * s, 0.1, 1.3))):
                m.limb((0.3 * s, 0.1, 1.3), (0.38 * s, 0.08, 1.02), 0.09, 0.1, DARK)
                m.box((0.38 * s, 0.2, 1.0), (0.14, 0.34, 0.14), TEAM, nose=(0.75, 0.75))
                gun(m, (0.38 * s, 0.35, 1.0), 0.2, 0.03)
        m.box((0, 0, 0.9), (0.24, 0.22, 0.18), DARK)
        m.box((0, -0.18, 1.28), (0.24, 0.24, 0.34), STEEL)
        m.box((0, 0.07, 1.2), (0.24, 0.24, 0.42), TEAM, 0.04, top=(1.75, 1.6), rot=(-10, 0, 0))
        m.box((0, 0.2, 1.48), (0.23, 0.36, 0.18), HULL, 0.03, nose=(0.5, 0.5), rot=(-10, 0, 0))
        m.box((0, 0.28, 1.51), (0.18, 0.2, 0.08), GLASS, 0.01, nose=(0.6, 0.6), rot=(-18, 0, 0))
    return m


def sniper(pose: Pose) -> Model:
    """A small body on stilts, carrying a rail gun longer than it is tall."""
    m = Model(scale=0.95)
    rig = Rig(pose, Joints((0.14, 0, 1.28), (0.22, 0.14, 0.76), (0.3, -0.04, 0.1)), stagger=0.13, stride=0.34, slump=6)
    for leg in rig.legs():
        m.limb(leg.hip, leg.knee, 0.13, 0.19, HULL, 0.7)
        m.limb(leg.knee, leg.ankle, 0.085, 0.1, STEEL, 0.75)
        m.limb(leg.knee, leg.knee.lerp(leg.ankle, 0.55), 0.14, 0.18, TEAM, 0.7)
        hinge(m, leg.knee, 0.17, 0.07)
        with m.placed(leg.foot):
            m.box((0, 0.05, 0.045), (0.15, 0.42, 0.1), STEEL, nose=(0.45, 0.45))
    with m.placed(rig.torso):
        hinge(m, (0, 0, 1.28), 0.42, 0.1)
        m.box((0, 0, 1.54), (0.2, 0.24, 0.42), TEAM, 0.035, top=(1.7, 1.5))
        m.box((-0.08, 0.04, 1.86), (0.24, 0.4, 0.2), TEAM, 0.04, top=(0.75, 0.8), nose=(0.9, 0.8))
        m.cyl((-0.08, 0.2, 1.85), (-0.08, 0.31, 1.85), 0.085, DARK)
        m.ball((-0.08, 0.3, 1.85), 0.062, GLASS)
        m.box((-0.17, -0.18, 2.05), (0.03, 0.14, 0.36), HULL, 0.008, top=(1, 0.3), rot=(20, -10, 0))
        m.cyl((-0.17, -0.03, 1.58), (-0.32, -0.03, 1.58), 0.14, HULL)
        with m.placed(place((0.22, 0, 1.72))):
            m.box((0, -0.08, 0), (0.2, 0.72, 0.22), HULL, 0.035)
            m.box((0, -0.48, 0), (0.24, 0.28, 0.27), TEAM, 0.035)
            m.box((0, -0.06, 0.12), (0.09, 0.36, 0.04), STEEL, 0.01)
            m.box((0, 0.72, 0), (0.06, 1.0, 0.045), GLASS, 0)
            for s in SIDES:
                m.box((0.055 * s, 0.84, 0), (0.05, 1.2, 0.11), STEEL, 0.012, nose=(0.8, 0.6))
            for y in (0.42, 0.72, 1.02):
                m.box((0, y, 0), (0.19, 0.08, 0.15), TEAM, 0.015)
    return m


def decoy(pose: Pose) -> Model:
    """A battery on rods, holding up a corner reflector."""
    m = Model(scale=0.95)
    rig = Rig(pose, Joints((0.15, 0, 0.72), (0.27, -0.2, 0.44), (0.25, 0.02, 0.05)), stagger=0.08, slump=42)
    for leg in rig.legs():
        m.cyl(leg.hip, leg.knee, 0.036, HULL, sides=6, bevel=0)
        m.cyl(leg.knee, leg.ankle, 0.028, STEEL, sides=6, bevel=0)
        hinge(m, leg.knee, 0.1, 0.055)
        with m.placed(leg.foot):
            m.box((0, 0.04, 0.03), (0.13, 0.26, 0.06), STEEL, nose=(0.6, 0.6))
    with m.placed(rig.torso):
        hinge(m, (0, 0, 0.72), 0.38, 0.06)
        m.box((0, 0.03, 0.83), (0.3, 0.4, 0.2), TEAM, 0.03, nose=(0.7, 0.7))
        m.box((0, -0.22, 0.83), (0.2, 0.13, 0.17), HAZARD)
        m.ball((0, 0.24, 0.84), 0.055, GLASS)
        m.cyl((0, 0, 0.9), (0, 0, 1.85), 0.022, DARK, sides=6, bevel=0)
        m.ball((0, 0, 1.87), 0.04, BEACON)
        with m.placed(place((0, 0, 1.44), (0, 0, 45))):
            for axis, paint in (((0.012, 0, 0), HULL), ((0, 0.012, 0), HULL), ((0, 0, 0.012), TEAM)):
                m.cyl([-part for part in axis], axis, 0.38, paint, sides=4, bevel=0.005)
    return m
