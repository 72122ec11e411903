"""Steps a space. Its bodies alone decide how long a step is, so frames, timers and pauses change nothing that happens.

A space's `now` may lie inside its next step, where each body is on a straight line to that step's end.
"""

from math import ceil, inf

import numpy as np
import pymunk
from pymunk.batch import BodyFields, Buffer, get_space_bodies

from components.shapes import Space, Table
from systems.scene.walls import sweep

MOST_STEPS = 256  # in a tick
CALM = 0.02  # seconds for which steps stay short after the need has gone, since each change of length costs
INSTANT = 1e-9  # seconds; times closer than this are the same
MOTION = BodyFields.BODY_ID | BodyFields.POSITION | BodyFields.VELOCITY
_ANYTHING, _NOTHING = pymunk.ShapeFilter(), pymunk.ShapeFilter(mask=0)
_UNREAD = b"", np.empty(0)  # a space with no stride, as debris has, is neither hurried nor swept
_buffer = Buffer()


def read_bodies(space: Space, fields: BodyFields) -> tuple[bytes, Table]:
    """The bodies' packed ids, and their numbers, which last until the next call."""
    _buffer.clear()
    get_space_bodies(space.space, fields, _buffer)
    return bytes(_buffer.int_buf()), np.frombuffer(_buffer.float_buf())


def unpack(ids: bytes) -> memoryview:
    return memoryview(ids).cast("P")


def lag(space: Space) -> float:
    """The seconds from the latest step to now."""
    return space.now - space.time if space.now - space.time > INSTANT else 0


def advance(space: Space, until: float) -> None:
    """Take the steps that end by a played time, and call back after each and at each alarm, in the order of time."""
    while True:
        ids, numbers = read_bodies(space, MOTION) if space.stride < inf else _UNREAD
        motion = numbers.reshape(-1, 4)
        needed = _needed(space, motion)
        pace = needed if needed <= space.pace or space.time - space.hurried > CALM else space.pace
        seconds = max(pace, lag(space))  # a body that was thrown just now has not been flying since the latest step
        if space.time + seconds <= min(until, space.alarm) + INSTANT:
            if pace == needed:
                space.pace, space.hurried = pace, space.time
            _step(space, seconds, ids, motion)
            space.now = space.time = space.time + seconds
        elif space.alarm <= until + INSTANT:
            space.now = space.alarm
        else:
            space.now = max(space.now, until)
            return
        if space.call_back:
            space.call_back()


def _needed(space: Space, motion: Table) -> float:
    """The longest step that will do. pymunk looks for overlaps only between steps, so fast bodies would miss."""
    if space.stride == inf:
        return space.tick
    x, y, across, down = motion.T
    left, top, right, bottom = space.arena
    speed = float(np.hypot(across, down).max(initial=0, where=(left < x) & (x < right) & (top < y) & (y < bottom)))
    steps = max(1, ceil(min(speed * space.tick / space.stride, MOST_STEPS)))
    return space.tick / (steps + -steps % (1 << max(0, steps.bit_length() - 3)))  # 1 to 8, 10, 12, 14, 16, 20...


def _step(space: Space, seconds: float, ids: bytes, motion: Table) -> None:
    changed = space.space.current_time_step not in (0, seconds)
    if changed:
        _change_pace(space, seconds)
    for body, shift in space.shifts.items():
        body.position += shift
    if changed or space.shifts:
        motion = read_bodies(space, MOTION)[1].reshape(-1, 4)
    space.shifts.clear()
    if space.stride < inf:
        _stop_at_walls(space, ids, motion[:, :2] + motion[:, 2:] * seconds)
    for body, (across, down) in space.thrust.items():  # pymunk forgets forces after each step
        body.force = across * body.mass, down * body.mass
    space.space.step(seconds)
    space.newcomers.clear()


def _change_pace(space: Space, seconds: float) -> None:
    """Get ready for a step of another length, which would otherwise add energy or take it away.

    pymunk starts each contact from its last impulse times the ratio of the two lengths, but takes back the unscaled
    one if the bodies are parting. A step of no time in which they only sense each other makes it forget those
    impulses, though not the contacts. And a velocity is that of the middle of the coming step, which has moved.
    """
    later, gravity = (seconds - space.space.current_time_step) / 2, space.space.gravity
    settled = [body for key, body in space.bodies.items() if key not in space.newcomers]
    moving = [body for body in settled if body.body.body_type == pymunk.Body.DYNAMIC]
    touching = [part for body in moving for part in body.parts]
    new = [part for key in space.newcomers for part in space.bodies[key].parts]  # their contacts have yet to begin
    for part in touching:
        part.sensor = True
    for part in new:
        part.filter = _NOTHING
    space.space.step(INSTANT**2)
    for part in touching:
        part.sensor = False
    for part in new:
        part.filter = _ANYTHING
    for body in moving:
        if pull := gravity + space.thrust.get(body.body, (0, 0)):
            body.body.velocity += pull * later


def _stop_at_walls(space: Space, ids: bytes, ends: Table) -> None:
    """Each path starts where the last was to end, so it takes in the nudges with which pymunk parts bodies."""
    walls, keys = space.walls, unpack(ids)
    if walls.reached is None or space.newcomers or ids != walls.ids:
        earlier = () if walls.reached is None else zip(unpack(walls.ids), walls.reached, strict=True)
        known = dict(earlier) | space.newcomers
        walls.ids, walls.reached = ids, np.array([known.get(key, end) for key, end in zip(keys, ends, strict=True)])
    for row, end in sweep(walls, walls.reached, ends):
        body = space.bodies[keys[row]]
        if body.body.body_type == pymunk.Body.DYNAMIC and len(body.parts) == 1:  # a concave one's may lie outside it
            body.body.position += tuple(end - ends[row])
            ends[row] = end
    walls.reached = ends
