"""Components of circles, boxes and polygons, and of the physics that moves them. World pixels, with y running down."""

from collections.abc import Callable
from dataclasses import dataclass, field
from math import inf
from typing import TYPE_CHECKING

from msgspec import Struct

from components.images import Point
from components.scene import Position

if TYPE_CHECKING:
    import numpy as np
    import pymunk
    from numpy.typing import NDArray

type Table = NDArray[np.float64]


class Solid(Struct, frozen=True, cache_hash=True):
    """A polygon round its entity's position or, with no points, a circle. It is geometry, and needs no image.

    Its points run clockwise. An entity that has one shows no `Sprite` or `Text`.
    """

    colour: str
    points: tuple[Point, ...] = ()
    radius: float = 0
    line: float = 0  # the width of its outline, which is then all that shows


@dataclass(slots=True)
class Rotation:
    """Turns an entity's `Solid` about its position."""

    angle: float = 0  # radians, clockwise


@dataclass(slots=True, eq=False)
class Body:
    """A shape that is simulated."""

    entity: int
    at: Position  # the entity's own, as is the next, kept here since each is set in every frame
    rotation: Rotation
    body: pymunk.Body
    parts: tuple[pymunk.Shape, ...]  # each convex
    thickness: float  # from its middle to its nearest side


@dataclass(slots=True, eq=False)
class Walls:
    """The sides of fixed polygons, and how far the bodies have got without going in by one.

    A side's row is the x and y of its way out, its distance in that direction, and its two ends across it.
    """

    of_body: dict[int, Table] = field(default_factory=dict)
    sides: Table | None = None  # all of those in one table, unless they have just changed
    ids: bytes = b""  # as pymunk packs them
    reached: Table | None = None  # the x and y of each of those bodies


@dataclass(slots=True, eq=False)
class Space:
    """Bodies that can meet one another."""

    space: pymunk.Space
    time: float  # the played time at which its latest step ended
    tick: float  # seconds; the longest step
    now: float = 0  # the played time that it has reached, which may be part of a step later
    bodies: dict[int, Body] = field(default_factory=dict)  # by pymunk's id
    newcomers: dict[int, Point] = field(default_factory=dict)  # where those made since the latest step were put
    thrust: dict[pymunk.Body, Point] = field(default_factory=dict)  # accelerations besides gravity
    shifts: dict[pymunk.Body, Point] = field(default_factory=dict)  # make up for velocities set inside this step
    walls: Walls = field(default_factory=Walls)
    stride: float = inf  # the furthest that a body may move in one step; a faster one has the tick divided
    arena: tuple[float, float, float, float] = (-inf, -inf, inf, inf)  # outside it no stride is kept to
    pace: float = inf  # seconds; the length that steps have for the present
    hurried: float = 0  # when they last had to be that short
    ends: float = inf  # it waits at this time
    alarm: float = inf  # a time at which to call back, which must then move it on
    call_back: Callable[[], None] | None = None  # also after each step
