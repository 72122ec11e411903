"""Moves the shapes at level 0, with pymunk, in played time. It is cosmetic: no rule reads what it does."""

import logging
from collections.abc import Iterator
from math import dist

import esper
import pymunk
from pymunk.batch import BodyFields

from components.images import Point
from components.scene import Clock, Level, Position
from components.shapes import Body, Rotation, Solid, Space
from systems.scene import walls
from systems.scene.outlines import area, edges, is_convex, triangles
from systems.scene.stepping import MOTION, advance, lag, read_bodies, unpack
from systems.world import each, the

SIMULATED = 0  # the level

# pymunk 6.9 logs whatever it frees. For what is left when Python exits, each such call would fail with a traceback.
for _module in ("_callbacks", "body", "shapes", "space"):
    logging.getLogger(f"pymunk.{_module}").disabled = True


class PhysicsSystem(esper.Processor):
    """Runs each space up to the played time, and puts its entities where their bodies are."""

    def process(self) -> None:
        for _entity, space in each(Space):
            advance(space, min(the(Clock).played, space.ends))
            _place(space)


def embody(entity: int, space: Space, elasticity: float, friction: float = 0) -> Body:
    """Have a shape at level 0 simulated, with a mass of 1. pymunk multiplies both numbers by the other shape's."""
    assert esper.component_for_entity(entity, Level).level == SIMULATED
    solid, at = esper.component_for_entity(entity, Solid), esper.component_for_entity(entity, Position)
    body = pymunk.Body()
    body.position = at.x, at.y
    rotation = esper.component_for_entity(entity, Rotation)
    made = Body(entity, at, rotation, body, tuple(_parts(body, solid)), _thickness(solid))
    for part in made.parts:
        part.elasticity, part.friction = elasticity, friction
    weigh(made, 1)
    space.space.add(body, *made.parts)
    space.bodies[body.id], space.newcomers[body.id] = made, (at.x, at.y)
    esper.add_component(entity, made)
    return made


def weigh(body: Body, mass: float) -> None:
    """Spread the mass evenly, from which pymunk works out how hard the body is to turn."""
    density = mass / sum(part.area for part in body.parts)
    for part in body.parts:
        part.density = density


def place_of(body: pymunk.Body, space: Space) -> Point:
    """Where it is now."""
    x, y = body.position + body.velocity * lag(space) + space.shifts.get(body, (0, 0))
    return x, y


def throw(body: pymunk.Body, space: Space, velocity: Point) -> None:
    """Give it a velocity from now, although pymunk will move it at that one for the whole of the step."""
    space.shifts[body] = (body.velocity - velocity) * lag(space) + space.shifts.get(body, (0, 0))
    body.velocity = velocity


def fix(body: Body, space: Space) -> None:
    body.body.position, body.body.body_type = place_of(body.body, space), pymunk.Body.STATIC
    space.space.reindex_shapes_for_body(body.body)
    _let_be(body, space)
    walls.build(space.walls, body)


def disembody(body: Body, space: Space) -> None:
    space.space.remove(*body.parts, body.body)
    _let_be(body, space)
    walls.demolish(space.walls, body)
    space.newcomers.pop(body.body.id, None)
    del space.bodies[body.body.id]


def _let_be(body: Body, space: Space) -> None:
    space.thrust.pop(body.body, None)
    space.shifts.pop(body.body, None)


def _parts(body: pymunk.Body, solid: Solid) -> Iterator[pymunk.Shape]:
    points = solid.points
    if not points:
        yield pymunk.Circle(body, solid.radius)
    elif is_convex(points):
        yield pymunk.Poly(body, points)
    else:
        yield from (pymunk.Poly(body, [points[index] for index in corners]) for corners in triangles(points))


def _thickness(solid: Solid) -> float:
    """A polygon's area over its perimeter is at most the radius of the largest circle inside it, if it is convex."""
    return solid.radius or area(solid.points) / sum(dist(*edge) for edge in edges(solid.points))


def _place(space: Space) -> None:
    """Copy the bodies' places to their entities. It is `place_of` for them all at once."""
    angles = read_bodies(space, BodyFields.ANGLE)[1].tolist()  # apart, as its place in a row varies with the release
    (ids, rows), ahead = read_bodies(space, MOTION), lag(space)
    for key, (x, y, across, down), angle in zip(unpack(ids), rows.reshape(-1, 4).tolist(), angles, strict=True):
        if body := space.bodies.get(key):
            body.at.x, body.at.y, body.rotation.angle = x + across * ahead, y + down * ahead, angle
    for thrown in space.shifts:
        at = space.bodies[thrown.id].at
        at.x, at.y = place_of(thrown, space)
