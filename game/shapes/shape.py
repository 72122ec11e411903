from collections.abc import Callable
from typing import Self

import esper

from components.images import Point
from components.language import N_, _
from components.scene import Level, Position
from game.sandbox.stage import UNIT, Actor, Stage, to_units
from game.shapes import checks
from game.shapes.checks import ShapeError
from systems.scene.physics import SIMULATED, place_of, throw, weigh

_CALLS = {  # what a script might assign to, and the call that does it
    "fix": "fix()",
    "fixed": "fix()",
    "mass": "mass(m)",
    "velocity": "velocity(vx, vy)",
    "accel": "accel(ax, ay)",
    "acceleration": "accel(ax, ay)",
    "bounce": "bounce(e)",
    "on_collision": "on_collision(f)",
    "rm": "rm()",
}
_GIVEN_ONCE = "position", "x", "y", "colour", "color"
_GIVEN_TO_TEXT = "text", "string"


class Shape:
    """What `circle`, `box`, `polygon` and `text` return.

    At level 0 it starts at rest, with mass 1 and bounce 0.8, and nothing damps it: there is no friction and no air.
    `position` and `rm` work at any level. The other methods are for level 0 only, and each returns the shape, so that
    they can be chained: `circle(0.5, 0.5, 0.1, red).mass(2).velocity(1, 0)`.

    Assigning to a method, or to `position`, `x`, `y` or `colour`, is a mistake. Other names are the script's own, as in
    `brick.points = 3`, and do nothing to the shape.
    """

    def __init__(self, kind: str, stage: Stage, entity: int, given: Point | None) -> None:
        """@private"""
        at, self._level = esper.component_for_entity(entity, Position), esper.component_for_entity(entity, Level).level
        self._kind, self._stage, self._entity = kind, stage, entity
        self._start, self._given = (at.x, at.y), given or to_units(at.x, at.y)
        self._actor = stage.enlist(entity, self) if self._level == SIMULATED else None
        self._pushed: dict[str, float] = {}  # when it was given a velocity, and an acceleration
        stage.entities.add(entity)

    def __setattr__(self, name: str, value: object) -> None:
        if name in _CALLS:
            message = _("Expected a call such as shape.{call}, but got an assignment to {name}.")
            raise ShapeError(message.format(call=_CALLS[name], name=name))
        if name in _GIVEN_ONCE or (name in _GIVEN_TO_TEXT and self._kind == "text"):
            message = _("Expected rm() and a new {kind}, since a shape's {name} cannot be assigned.")
            raise ShapeError(message.format(kind=self._kind, name=name))
        super().__setattr__(name, value)

    def __repr__(self) -> str:
        return f"<{'' if self._entity in self._stage.entities else 'removed '}{self._kind} shape>"

    @property
    def position(self) -> tuple[float, float]:
        """Where it is now, as `(x, y)`.

        This is the point that it was made with: a circle's centre, the start of text, or a box's lower left corner
        (taken as if the box had not turned). For a polygon it is the centre of mass.
        """
        self._check_present()
        x, y = place_of(self._actor.body.body, self._stage.space) if self._actor else self._start
        return self._given[0] + (x - self._start[0]) / UNIT, self._given[1] - (y - self._start[1]) / UNIT

    def fix(self) -> Self:
        """Hold it still for good, like a wall or a floor. Other shapes bounce off it."""
        actor = self._simulated("fix")
        if self._stage.space.now in self._pushed.values():
            message = _(
                "Expected a shape with no velocity or acceleration to fix, but {shape} has just been given one."
            )
            raise ShapeError(message.format(shape=self))
        self._stage.fix(actor)
        return self

    def mass(self, m: float) -> Self:
        """Set its mass, which must be positive. A heavier shape is pushed less in a collision."""
        weigh(self._simulated("mass").body, checks.positive("the mass m", m))
        return self

    def velocity(self, vx: float, vy: float) -> Self:
        """Set its speed to the right and upwards, in units a second. It must not be fixed."""
        actor, vector = self._push("velocity", {"vx": vx, "vy": vy})
        throw(actor.body.body, self._stage.space, vector)
        return self

    def accel(self, ax: float, ay: float) -> Self:
        """Give it a steady acceleration besides gravity, until the next call. It must not be fixed."""
        actor, vector = self._push("accel", {"ax": ax, "ay": ay})
        self._stage.space.thrust[actor.body.body] = vector
        return self

    def bounce(self, e: float) -> Self:
        """Set the share of its speed that it keeps in a collision, from 0 (it stops dead) to 1 (it loses none).

        This overrules the default of whatever it hits. If both shapes have had theirs set, the lower one counts.
        """
        actor = self._simulated("bounce")
        actor.bounce = checks.share("the bounce e", e)
        self._stage.heed(actor)
        return self

    def on_collision(self, f: Callable[..., object]) -> Self:
        """Call `f(other)` whenever it starts to touch another shape, just after the bounce.

        A function that needs two arguments is called as `f(shape, other)`, and one that takes none as `f()`.
        It may make and remove shapes. Both shapes are told, and either one that is removed meanwhile can be used,
        and removed again, until they have been.
        """
        actor = self._simulated("on_collision")
        count = checks.arguments(f, (1, 2, 0), N_("a function that takes (other), (shape, other) or nothing"))
        actor.listeners.append(lambda other: f(*(self, other)[2 - count :]))
        self._stage.heed(actor)
        return self

    def rm(self) -> None:
        """Remove it. Any use of it after that is a mistake, but see `on_collision`."""
        self._check_present()
        self._stage.remove(self._entity, self._actor)

    def _check_present(self) -> None:
        if self._entity not in self._stage.entities:
            message = _("Expected a shape that is still there, but this {kind} has been removed with rm().")
            raise ShapeError(message.format(kind=self._kind))

    def _simulated(self, method: str) -> Actor:
        self._check_present()
        if not self._actor:
            message = _("Expected a shape at level 0 for {method}(), but this {kind} is at level {level}.")
            raise ShapeError(message.format(method=method, kind=self._kind, level=self._level))
        return self._actor

    def _push(self, method: str, given: dict[str, float]) -> tuple[Actor, Point]:
        actor = self._simulated(method)
        if actor.fixed:
            message = _("Expected a shape that can move for {method}(), but this {kind} is fixed.")
            raise ShapeError(message.format(method=method, kind=self._kind))
        across, up = (checks.number(name, value) for name, value in given.items())
        self._pushed[method] = self._stage.space.now if across or up else -1
        return actor, (across * UNIT, -up * UNIT)
