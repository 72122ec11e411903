"""Components of circles, boxes and polygons, and of the physics that moves them. World pixels, with y running down."""

from collections.abc import Callable
from dataclasses import dataclass, field
from math import inf
from typing import TYPE_CHECKING

from msgspec import Struct

from components.images import Point

if TYPE_CHECKING:
    import pymunk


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

    body: "pymunk.Body"
    parts: tuple["pymunk.Shape", ...]  # each convex
    thickness: float  # from its middle to its nearest side


@dataclass(slots=True, eq=False)
class Space:
    """Bodies that can meet one another."""

    space: "pymunk.Space"
    time: float  # the played time that it has reached
    tick: float  # seconds
    entities: dict[int, int] = field(default_factory=dict)  # by pymunk's id of the body
    thrust: dict["pymunk.Body", Point] = field(default_factory=dict)  # accelerations besides gravity
    stride: float = inf  # the furthest that a body may move in one step; a faster one has the tick divided
    arena: tuple[float, float, float, float] = (-inf, -inf, inf, inf)  # outside it no stride is kept to
    ends: float = inf  # it waits at this time
    alarm: float = inf  # a time at which a step must end
    after_step: Callable[[], None] | None = None
