"""What is left of mechs and structures."""

from collections.abc import Callable

from mathutils import Matrix, Vector, noise

from tools.art.kit import Face, Model, place
from tools.art.models.buildings import broken_wall, debris
from tools.art.models.gait import Pose
from tools.art.palette import CONCRETE, DARK, EMBER, HULL, STEEL, TEAM, Paint

CHARRED = Paint("#2B2B30", edge=0.05)
BURNT = {TEAM: Paint("#705E53", edge=0.08), HULL: Paint("#908D88", edge=0.08), CONCRETE: Paint("#77736C", edge=0.05)}
BURNT_STEEL = Paint("#44464D", edge=0.06)


def fallen_mech(mech: Callable[[Pose], Model]) -> Model:
    m = mech(Pose(fallen=True)).facing(2.2).moved(Matrix.Diagonal((0.84, 0.84, 0.76, 1)))
    debris(m, 7, 0.72, (HULL, TEAM, STEEL))
    return burnt(m)


def ruined_structure() -> Model:
    m = Model(4)
    m.prism((0, 0, 0), 0.06, 0.7, STEEL, end=0.66)
    broken_wall(m, (-0.4, 0.32), 0, (0.56, 0.62, 0.42, 0.2, 0.34), HULL)
    broken_wall(m, (-0.46, 0.18), -90, (0.44, 0.3, 0.16), HULL)
    broken_wall(m, (0.44, -0.3), 90, (0.24, 0.14), HULL)
    m.box((0.02, 0.04, 0.26), (0.66, 0.46, 0.07), TEAM, rot=(20, 18, -12))
    with m.placed(place((0.3, 0.2, 0), (6, 20, 0))):
        m.cyl((0, 0, 0), (0, 0, 0.62), 0.085, STEEL)
        m.cyl((0, 0, 0.62), (0, 0, 0.63), 0.06, DARK, bevel=0)
    for foot, tip in (((-0.2, 0.1, 0), (-0.3, 0.16, 0.78)), ((-0.1, -0.4, 0.05), (0.3, -0.2, 0.3))):
        m.limb(foot, tip, 0.045, 0.045, STEEL)
    debris(m, 16, 0.72, (HULL, TEAM, CONCRETE))
    return burnt(m)


def burnt(m: Model) -> Model:
    """Char every face, flatten whatever is under the ground and leave a few embers."""
    m.faces = [_charred(face) for face in m.faces if any(point.z > 0 for point in face.points)]
    perches = [point for point in m.points if 0.05 < point.z < 0.4 and point.y < 0.1 and point.xy.length < 0.6]
    for point in m.rng.sample(perches, 9):
        m.lump(point, (0.035, 0.035, 0.03), EMBER)
    return m


def _charred(face: Face) -> Face:
    points = [Vector((point.x, point.y, max(point.z, 0))) for point in face.points]
    paint = CHARRED if face.paint.glow or face.paint == DARK else BURNT.get(face.paint, BURNT_STEEL)
    soot = noise.noise(sum(points, Vector()) / len(points) * 3.5)
    return Face(points, paint, max(0.3, 0.9 + 1.1 * soot), face.bevel)
