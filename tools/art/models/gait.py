"""Poses a walker. A model gives its legs at rest; the rig says where its joints and torso are in a pose."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from mathutils import Matrix, Vector

from tools.art.kit import Point, pivot, place
from tools.art.spec import SIDES

WALK_FRAMES = 4
FALLEN_HIP = 0.1  # height of a collapsed machine's hips


class Pose(NamedTuple):
    phase: float | None = None  # through the walk cycle, from 0 (right foot ahead) to 1; None stands still
    fallen: bool = False


class Joints(NamedTuple):
    """The right leg of a pair, at rest."""

    hip: Point
    knee: Point
    ankle: Point


class Leg(NamedTuple):
    side: int
    hip: Vector
    knee: Vector
    ankle: Vector
    shin: Matrix  # at the knee, turning with the shin
    foot: Matrix  # at the sole, under the ankle


class Rig:
    def __init__(self, pose: Pose, *pairs: Joints, stagger: float = 0, stride: float = 0.3, slump: float = 24) -> None:
        """Standing, the right foot is `stagger` ahead; walking, each foot swings `stride` either way.

        Fallen, the torso pitches forward by `slump` degrees. Pairs of legs step in turn, so four legs trot.
        """
        self._pose, self._pairs, self._stagger, self._stride = pose, pairs, stagger, stride
        self._swing = self._rise = 0.0  # the right foot's lead and the left foot's lift, from -1 to 1
        waist = 0, 0, pairs[0].hip[2]
        self.torso = Matrix.Identity(4)
        if pose.fallen:
            self.torso = place((0, -0.08, FALLEN_HIP - waist[2])) @ pivot(waist, (-slump, 20, 0))
        elif pose.phase is not None:
            self._swing, self._rise = math.cos(pose.phase * math.tau), math.sin(pose.phase * math.tau)
            bob = stride * (0.1 - 0.3 * self._swing**2)
            lean = -4, 2.5 * self._rise, -4 * self._swing
            self.torso = place((0.02 * self._rise, 0, bob)) @ pivot(waist, lean)

    def arm(self, side: int, shoulder: Point) -> Matrix:
        """Within the torso's frame: an arm that swings against the leg on its side."""
        if self._pose.fallen:
            return pivot(shoulder, (24, -6 * side, -8 * side))
        return pivot(shoulder, (-11 * side * self._swing, 0, 0))

    def legs(self) -> Iterator[Leg]:
        for index, pair in enumerate(self._pairs):
            for side in SIDES:
                hip, knee, ankle = (Vector((x * side, y, z)) for x, y, z in pair)
                yield self._leg(side, side * (-1) ** index, hip, knee, ankle)

    def _leg(self, side: int, beat: int, rest_hip: Vector, rest_knee: Vector, rest_ankle: Vector) -> Leg:
        hip = self.torso @ rest_hip
        foot_turn: Point
        if self._pose.fallen:
            sprawl = Vector((0.2 * side, -0.45 * beat, 0))
            ankle, foot_turn = rest_ankle + sprawl, (-35 * beat, 30 * side, -35 * side)
        elif self._pose.phase is None:
            ankle, foot_turn = rest_ankle + Vector((0, self._stagger * beat, 0)), (0, 0, 0)
        else:
            lead, lift = self._swing * beat, max(0, -self._rise * beat)
            heel = max(0, -lead)
            ankle = rest_ankle + Vector((0, lead, 0.75 * lift + 0.2 * heel)) * self._stride
            foot_turn = (8 * max(0, lead) - 20 * heel - 14 * lift, 0, 0)
        knee = _knee(hip, ankle, rest_hip, rest_knee, rest_ankle)
        knee.z = max(knee.z, rest_ankle.z)
        shin_turn = (rest_ankle - rest_knee).rotation_difference(ankle - knee).to_matrix().to_4x4()
        foot = place(ankle, foot_turn) @ place((0, 0, -rest_ankle.z))
        return Leg(side, hip, knee, ankle, place(knee) @ shin_turn, foot)


def _knee(hip: Vector, ankle: Vector, rest_hip: Vector, rest_knee: Vector, rest_ankle: Vector) -> Vector:
    """Two-bone inverse kinematics that bends the way the resting leg does, and stretches rather than lock straight."""
    thigh, shin = rest_knee - rest_hip, rest_ankle - rest_knee
    rest, line = rest_ankle - rest_hip, ankle - hip
    bend = thigh - thigh.project(rest)
    along = (thigh.length_squared - shin.length_squared + line.length_squared) / (2 * line.length)
    out = math.sqrt(max(thigh.length_squared - along**2, bend.length_squared / 4))
    return hip + line.normalized() * along + rest.rotation_difference(line) @ bend.normalized() * out
