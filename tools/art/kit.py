"""Modelling kit: bevelled primitives collected into one list of painted faces."""

import math
import random
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple, Self

import bpy  # noqa: F401  (puts bmesh and mathutils on the import path)

# isort: split
import bmesh
from mathutils import Euler, Matrix, Vector, geometry

from tools.art.palette import Paint
from tools.art.spec import PITCH

Point = Sequence[float]
ORIGIN = (0, 0, 0)


def place(at: Point = ORIGIN, rot: Point = ORIGIN) -> Matrix:
    """Turn by degrees about X, Y and Z, then move."""
    return Matrix.Translation(at) @ Euler([math.radians(angle) for angle in rot]).to_matrix().to_4x4()


def pivot(about: Point, rot: Point) -> Matrix:
    """Turn by degrees around a point."""
    return place(about, rot) @ Matrix.Translation(-Vector(about))


def polar(radius: float, degrees: float, z: float = 0) -> Vector:
    return Vector((radius * math.cos(math.radians(degrees)), radius * math.sin(math.radians(degrees)), z))


def corners(radius: float, z: float = 0) -> list[Vector]:
    """A hexagon that lies like a map hex, anticlockwise from its east corner."""
    return [polar(radius, 60 * i, z) for i in range(6)]


# In this frame +X is right on the screen, +Y is up and +Z points at the viewer.
SCREEN = place(rot=(90 - math.degrees(PITCH), 0, 0))


class Face(NamedTuple):
    points: list[Vector]
    paint: Paint
    gain: float  # brightness, so that facets of one paint differ
    bevel: bool


class Model:
    def __init__(self, seed: int = 0, scale: float = 1) -> None:
        self.faces: list[Face] = []
        self.rng = random.Random(seed)
        self._frame = Matrix.Scale(scale, 4)

    @property
    def points(self) -> list[Vector]:
        return [point for face in self.faces for point in face.points]

    @contextmanager
    def placed(self, frame: Matrix) -> Iterator[None]:
        """Parts added in the block are given in this frame. Blocks nest."""
        outer = self._frame
        self._frame = outer @ frame
        yield
        self._frame = outer

    def moved(self, matrix: Matrix) -> Self:
        self.faces = [face._replace(points=[matrix @ point for point in face.points]) for face in self.faces]
        return self

    def facing(self, facing: float) -> Self:
        return self.moved(place(rot=(0, 0, -60 * facing)))

    def scatter(self, count: int, radius: float, gap: float) -> list[Vector]:
        """Up to `count` random ground spots in a circle, at least `gap` apart."""
        spots: list[Vector] = []
        for _ in range(400):
            spot = polar(1, self.rng.uniform(0, 360)).xy * radius * math.sqrt(self.rng.random())
            if len(spots) < count and all((spot - other).length > gap for other in spots):
                spots.append(spot)
        return spots

    def face(self, points: Iterable[Point], paint: Paint, vary: float = 0, bevel: bool = False) -> None:
        gain = 1 + self.rng.uniform(-vary, vary)
        self.faces.append(Face([self._frame @ Vector(point) for point in points], paint, gain, bevel))

    def band(self, upper: Sequence[Point], lower: Sequence[Point], paint: Paint, bevel: bool = False) -> None:
        """Quads between two closed rings of equally many points."""
        for i in range(len(upper)):
            self.face([upper[i - 1], lower[i - 1], lower[i], upper[i]], paint, bevel=bevel)

    def box(
        self,
        at: Point,
        size: Point,
        paint: Paint,
        bevel: float = 0.022,
        top: Point = (1, 1),
        nose: Point = (1, 1),
        rot: Point = ORIGIN,
    ) -> None:
        """`top` scales the upper face in (x, y); `nose` scales the front face in (x, z)."""
        mesh = bmesh.new()
        for vertex in bmesh.ops.create_cube(mesh, size=1)["verts"]:
            x, y, z = vertex.co
            top_x, top_y = top if z > 0 else (1, 1)
            nose_x, nose_z = nose if y > 0 else (1, 1)
            vertex.co = x * size[0] * top_x * nose_x, y * size[1] * top_y, z * size[2] * nose_z
        self._add(mesh, place(at, rot), paint, min(bevel, min(size) * 0.3))

    def limb(self, a: Point, b: Point, width: float, depth: float, paint: Paint, taper: float = 1) -> None:
        """A box from joint `a` to joint `b`; `taper` scales the `b` end."""
        start, end = Vector(a), Vector(b)
        if end.z <= start.z:
            start, end, width, depth, taper = end, start, width * taper, depth * taper, 1 / taper
        with self.placed(_along(start, end)):
            self.box(ORIGIN, (width, depth, (end - start).length), paint, top=(taper, taper))

    def cyl(
        self,
        a: Point,
        b: Point,
        radius: float,
        paint: Paint,
        end: float | None = None,
        sides: int = 10,
        bevel: float = 0.012,
        spin: float = 0,
        vary: float = 0,
    ) -> None:
        """A cylinder from `a` to `b`; another `end` radius makes a cone. `spin` is in radians."""
        length = (Vector(b) - Vector(a)).length
        mesh = bmesh.new()
        far = radius if end is None else end
        bmesh.ops.create_cone(mesh, cap_ends=True, segments=sides, radius1=radius, radius2=far, depth=length)
        self._add(mesh, _along(a, b) @ Matrix.Rotation(spin, 4, "Z"), paint, min(bevel, radius * 0.25), vary)

    def prism(self, at: Point, height: float, radius: float, paint: Paint, end: float | None = None) -> None:
        """An upright six-sided block that lies like a map hex."""
        self.cyl(at, (at[0], at[1], at[2] + height), radius, paint, end, sides=6, spin=math.pi / 6)

    def slab(self, outline: Sequence[Point], height: float, paint: Paint, bevel: float = 0.9) -> None:
        """A flat shape that rises from Z = 0, with a chamfer round its top. The outline may run either way."""
        ring = [Vector((x, y, 0)) for x, y in outline]
        if geometry.normal(ring).z < 0:
            ring.reverse()
        up, top = Vector((0, 0, 1)), []
        for before, point, after in zip(ring[-1:] + ring[:-1], ring, ring[1:] + ring[:1], strict=True):
            first, second = up.cross(point - before).normalized(), up.cross(after - point).normalized()
            # The floor keeps the mitre of a sharp tip from crossing the shape.
            top.append(point + (first + second) * bevel / max(1 + first.dot(second), 0.3) + up * height)
        shoulder = [point + up * (height - bevel) for point in ring]
        self.band(shoulder, ring, paint)
        self.band(top, shoulder, paint, bevel=True)
        self.face(top, paint)

    def lump(self, at: Point, size: Point, paint: Paint, rough: float = 0.18, detail: int = 1) -> None:
        """A faceted blob: a rock, a tree crown or a puff."""
        mesh = bmesh.new()
        for vertex in bmesh.ops.create_icosphere(mesh, subdivisions=detail, radius=1)["verts"]:
            vertex.co *= 1 + self.rng.uniform(-rough, rough)
        turn = Euler([self.rng.uniform(0, 6) for _ in range(3)]).to_matrix().to_4x4()
        self._add(mesh, Matrix.Translation(at) @ Matrix.Diagonal((*size, 1)) @ turn, paint, vary=0.08)

    def ball(self, at: Point, radius: float, paint: Paint) -> None:
        self.lump(at, (radius, radius, radius), paint, rough=0, detail=2)

    def _add(self, mesh: bmesh.types.BMesh, matrix: Matrix, paint: Paint, bevel: float = 0, vary: float = 0) -> None:
        mesh.normal_update()
        bevels = set()
        if bevel:
            sharp = [edge for edge in mesh.edges if edge.calc_face_angle(0) > 0.9]
            cut = bmesh.ops.bevel(
                mesh, geom=sharp, offset=bevel, affect="EDGES", segments=1, profile=0.5, clamp_overlap=True
            )
            bevels = set(cut["faces"])
        for face in mesh.faces:
            self.face([matrix @ vertex.co for vertex in face.verts], paint, vary, face in bevels)
        mesh.free()


def _along(a: Point, b: Point) -> Matrix:
    """The frame midway between two points whose Z axis runs from one to the other."""
    start, end = Vector(a), Vector(b)
    turn = Vector((0, 0, 1)).rotation_difference(end - start).to_matrix().to_4x4()
    return Matrix.Translation((start + end) / 2) @ turn
