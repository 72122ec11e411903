"""Moves the shapes at level 0, with pymunk, in played time. It is cosmetic: no rule reads what it does."""

import logging
from collections.abc import Iterator
from math import ceil, dist, floor, inf

import esper
import numpy as np
import pymunk
from pymunk.batch import BodyFields, Buffer, get_space_bodies

from components.scene import Clock, Level, Position
from components.shapes import Body, Rotation, Solid, Space
from systems.scene.outlines import area, edges, is_convex, triangles
from systems.world import each, the

SIMULATED = 0  # the level
MOST_STEPS = 256  # in a tick
INSTANT = 1e-9  # seconds; times closer than this are the same
_MOTION = BodyFields.POSITION | BodyFields.VELOCITY
_PLACE = BodyFields.BODY_ID | BodyFields.POSITION | BodyFields.ANGLE | BodyFields.VELOCITY
_buffer = Buffer()

# pymunk logs whatever it frees. For what is left when Python exits, each such call would fail with a traceback.
for _module in ("_callbacks", "body", "shapes", "space"):
    logging.getLogger(f"pymunk.{_module}").disabled = True


class PhysicsSystem(esper.Processor):
    """Runs each space for the whole ticks that are due, and puts its entities where their bodies are."""

    def process(self) -> None:
        for _entity, space in each(Space):
            played = min(the(Clock).played, space.ends)
            advance(space, floor((played + INSTANT) / space.tick) * space.tick)
            _place(space, max(0, played - space.time))


def embody(entity: int, space: Space, elasticity: float, friction: float = 0) -> Body:
    """Have a shape at level 0 simulated, with a mass of 1. pymunk multiplies both numbers by the other shape's."""
    assert esper.component_for_entity(entity, Level).level == SIMULATED
    solid, at = esper.component_for_entity(entity, Solid), esper.component_for_entity(entity, Position)
    body = pymunk.Body()
    body.position = at.x, at.y
    made = Body(body, tuple(_parts(body, solid)), _thickness(solid))
    for part in made.parts:
        part.elasticity, part.friction = elasticity, friction
    weigh(made, 1)
    space.space.add(body, *made.parts)
    space.entities[body.id] = entity
    esper.add_component(entity, made)
    return made


def weigh(body: Body, mass: float) -> None:
    """Spread the mass evenly, from which pymunk works out how hard the body is to turn."""
    density = mass / sum(part.area for part in body.parts)
    for part in body.parts:
        part.density = density


def disembody(body: Body, space: Space) -> None:
    space.space.remove(*body.parts, body.body)
    space.thrust.pop(body.body, None)
    del space.entities[body.body.id]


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


def advance(space: Space, until: float) -> None:
    """Step to a played time. Steps end on whole ticks, so the frame rate does not change what happens."""
    while until - space.time > INSTANT:
        alarm = space.alarm if space.alarm - space.time > INSTANT else inf
        end = min(until, alarm, (floor((space.time + INSTANT) / space.tick) + 1) * space.tick)
        steps = max(1, ceil((end - space.time) / _longest_step(space) - INSTANT))
        seconds = (end - space.time) / steps
        for body, (across, down) in space.thrust.items():  # pymunk forgets forces after each step
            body.force = across * body.mass, down * body.mass
        space.space.step(seconds)
        space.time = end if steps == 1 else space.time + seconds
        if space.after_step:
            space.after_step()


def _longest_step(space: Space) -> float:
    """pymunk looks for overlaps only between steps, so a fast body would jump over a thin one."""
    if space.stride == inf:
        return space.tick
    _buffer.clear()
    get_space_bodies(space.space, _MOTION, _buffer)
    x, y, across, down = np.frombuffer(_buffer.float_buf()).reshape(-1, 4).T
    left, top, right, bottom = space.arena
    speed = float(np.hypot(across, down).max(initial=0, where=(left < x) & (x < right) & (top < y) & (y < bottom)))
    return max(space.stride / speed, space.tick / MOST_STEPS) if speed else space.tick


def _place(space: Space, ahead: float) -> None:
    """Copy the bodies' places to their entities, `ahead` seconds into the next step so that motion is even."""
    ahead = min(ahead, space.space.current_time_step)
    _buffer.clear()
    get_space_bodies(space.space, _PLACE, _buffer)
    rows = np.frombuffer(_buffer.float_buf()).reshape(-1, 5).tolist()
    for body, (x, y, angle, across, down) in zip(
        np.frombuffer(_buffer.int_buf(), np.uintp).tolist(), rows, strict=True
    ):
        if entity := space.entities.get(body):
            at = esper.component_for_entity(entity, Position)
            at.x, at.y = x + across * ahead, y + down * ahead
            esper.component_for_entity(entity, Rotation).angle = angle
