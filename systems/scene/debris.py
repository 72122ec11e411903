"""Shards that fly from whatever breaks. A scene needs `AnimationSystem` and `PhysicsSystem` to show them."""

from collections.abc import Sequence
from math import cos, sin, tau
from random import Random

import esper
import pymunk

from components.images import Point
from components.scene import Level, Lifetime
from components.shapes import Body, Space
from systems.scene.effects import is_calm
from systems.scene.physics import SIMULATED, embody
from systems.scene.shapes import polygon

LASTS = 1.7  # seconds
TICK = 1 / 120
GRAVITY = 1100  # pixels a second, each second
LANES = (-11.0, -4.0, 4.0, 11.0)  # the ground is seen from above, so shards land at these distances from `feet`
CROWD, MOST = 40, 200  # past so many shards in the scene a burst has a third of its pieces, and then none


def shatter(
    feet: Point, colours: Sequence[str], when: float, pieces: int = 10, size: float = 1, depth: float | None = None
) -> None:
    """Throw shards up from `feet` at a played time. They are drawn among things of this depth, by default its y."""
    flying = len(esper.get_component(Body))
    pieces = min(pieces if flying < CROWD else -(-pieces // 3), MOST - flying)
    if pieces <= 0 or is_calm():
        return
    dice, life = Random(f"{feet} {when}"), Lifetime(when, LASTS, fades=True)
    space = Space(pymunk.Space(), when, TICK)
    space.space.gravity = 0, GRAVITY
    esper.create_entity(space, life, Level(SIMULATED))  # so that it is deleted with its shards
    for lane, south in enumerate(LANES):
        _lay_ground(space, (feet[0], feet[1] + south * size), lane)
    for piece in range(pieces):
        lane, side = piece % len(LANES), dice.uniform(-1, 1)
        south = LANES[lane] * size
        at = feet[0] + 14 * side * size, feet[1] + south - dice.uniform(10, 28) * size
        level = Level(SIMULATED, (feet[1] if depth is None else depth) + south, opacity=0)
        entity = polygon(_shard(at, dice.uniform(3.5, 7.5) * size, dice), dice.choice(colours), level)
        esper.add_component(entity, life)
        shard = embody(entity, space, elasticity=0.42, friction=0.8)
        shard.body.velocity = (70 * side + dice.uniform(-25, 25)) * size, -dice.uniform(170, 350) * size**0.5
        shard.body.angular_velocity = dice.uniform(-14, 14)
        for part in shard.parts:
            part.filter = pymunk.ShapeFilter(group=1, mask=1 << lane)  # it meets its own lane, and no other shard


def _lay_ground(space: Space, middle: Point, lane: int) -> None:
    (x, y), reach = middle, 2000
    corners = (x - reach, y), (x + reach, y), (x + reach, y + reach), (x - reach, y + reach)
    ground = pymunk.Poly(space.space.static_body, corners)
    ground.elasticity, ground.friction, ground.filter = 1, 1, pymunk.ShapeFilter(categories=1 << lane)
    space.space.add(ground)


def _shard(at: Point, radius: float, dice: Random) -> list[Point]:
    """Three or four corners on a flattened circle, which makes it convex."""
    corners, flat, tilt = dice.choice((3, 4, 4)), dice.uniform(0.45, 0.9), dice.uniform(0, tau)
    angles = (tau * (corner + dice.uniform(-0.25, 0.25)) / corners for corner in range(corners))
    upright = ((radius * cos(angle), radius * flat * sin(angle)) for angle in angles)
    return [(at[0] + x * cos(tilt) - y * sin(tilt), at[1] + x * sin(tilt) + y * cos(tilt)) for x, y in upright]
