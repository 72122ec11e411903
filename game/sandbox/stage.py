"""What a script has set up: its shapes, their physics, and the functions that wait for something to happen."""

from bisect import insort
from collections.abc import Callable
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import count
from math import inf, sqrt
from typing import Any

import esper
import pymunk

from components.images import Point
from components.shapes import Body, Space
from systems.scene.physics import disembody, embody, fix
from systems.scene.stepping import INSTANT, advance

UNIT = 720  # world pixels to a side of the unit square
TICK, CROWDED_TICK = 1 / 240, 1 / 120  # seconds
CROWD = 200  # bodies that can move
BOUNCE = 0.8
SHORTEST_STRIDE = 0.004 * UNIT  # under half of the thinnest wall that is promised to hold, 0.01
HIGHEST_LEVEL = 1_000_000
UNWATCHED = 10  # seconds that `run()` lasts with nobody there to end it
PLAIN, HEEDED = 0, 1  # pymunk's collision types. Only the second costs a call into Python.


def to_pixels(x: float, y: float) -> Point:
    return x * UNIT, (1 - y) * UNIT


def to_units(x: float, y: float) -> Point:
    return x / UNIT, 1 - y / UNIT


@dataclass(eq=False)
class Actor:
    """A shape at level 0."""

    body: Body
    shape: object  # as the script knows it
    bounce: float | None = None  # if the script has set one
    listeners: list[Callable[[object], object]] = field(default_factory=list)
    fixed: bool = False
    removed: bool = False


class Stage:
    """The one component of its kind in a sandbox's world. `play` is how `run` passes time."""

    def __init__(self, play: Callable[[Stage, float | None], None]) -> None:
        self.play, self.playing = play, False
        self.space = Space(pymunk.Space(), 0, TICK, arena=(-UNIT, -UNIT, 2 * UNIT, 2 * UNIT), call_back=self._call_back)
        self.entities: set[int] = set()
        self.key_listeners: list[Callable[[str], object]] = []
        self.click_listeners: list[Callable[[float, float], object]] = []
        self.held: set[str] = set()
        self._actors: dict[pymunk.Body, Actor] = {}
        self._thicknesses: list[float] = []  # of the bodies that can move, thinnest first
        self._timers: list[tuple[float, int, Callable[[], object]]] = []  # a heap
        self._serial = count()
        self._ringing = False  # whether a timer's function is running
        self._overdue: list[Callable[[], object]] = []  # timers that wait for the next step, so that time goes on
        self._stepped = 0.0  # the end of the latest step that the script has been told of
        self._leaving: dict[Actor, bool] = {}  # the two being told of a collision, and whether each is to be removed
        self._met: dict[frozenset[Actor], tuple[Actor, Actor]] = {}  # in this step; a concave shape has many parts
        space: Any = self.space.space
        for kind in (PLAIN, HEEDED):
            if hasattr(space, "on_collision"):
                space.on_collision(HEEDED, kind, begin=self._begin)
            else:  # pymunk 6.9, which pip installs because Arcade asks for it
                space.add_collision_handler(HEEDED, kind).begin = self._begin
        self._entity = esper.create_entity(self, self.space)

    def enlist(self, entity: int, shape: object) -> Actor:
        """Have a shape simulated."""
        actor = Actor(embody(entity, self.space, sqrt(BOUNCE)), shape)
        self._actors[actor.body.body] = actor
        insort(self._thicknesses, actor.body.thickness)
        self._pace()
        for part in actor.body.parts:  # so that only what has fallen far from everything is left to go as it likes
            (left, top, right, bottom), (west, north, east, south) = self.space.arena, part.bb
            self.space.arena = (
                min(left, west - UNIT),
                min(top, north - UNIT),
                max(right, east + UNIT),
                max(bottom, south + UNIT),
            )
        return actor

    def fix(self, actor: Actor) -> None:
        self._stop(actor)
        actor.fixed = True
        fix(actor.body, self.space)

    def heed(self, actor: Actor) -> None:
        """Take up the actor's bounce and listeners."""
        for part in actor.body.parts:
            part.collision_type, part.elasticity = HEEDED, sqrt(BOUNCE if actor.bounce is None else actor.bounce)

    def remove(self, entity: int, actor: Actor | None) -> None:
        """Either shape of a collision stays until both have been told of it."""
        if actor and actor in self._leaving:
            self._leaving[actor] = True
            return
        if actor:
            self._stop(actor)
            disembody(actor.body, self.space)
            actor.removed = True
            del self._actors[actor.body.body]
        self.entities.remove(entity)
        esper.delete_entity(entity, immediate=True)

    def strike(self) -> None:
        """Delete it, with all that its script made."""
        for entity in (*self.entities, self._entity):
            esper.delete_entity(entity, immediate=True)

    def _stop(self, actor: Actor) -> None:
        if not actor.fixed:
            self._thicknesses.remove(actor.body.thickness)
            self._pace()

    def _pace(self) -> None:
        """A body that moves less than its own thickness in a step cannot get its middle past anything."""
        self.space.stride = max(SHORTEST_STRIDE, 0.9 * self._thicknesses[0]) if self._thicknesses else inf
        self.space.tick = CROWDED_TICK if len(self._thicknesses) > CROWD else TICK

    def set_timer(self, time: float, function: Callable[[], object]) -> None:
        if self._ringing and time <= self.space.now + INSTANT:
            self._overdue.append(function)
        else:
            heappush(self._timers, (max(time, self.space.now), next(self._serial), function))
            self.space.alarm = self._timers[0][0]

    def last_timer(self) -> float:
        return max((time for time, _serial, _function in self._timers), default=0)

    def _begin(self, arbiter: pymunk.Arbiter, _space: pymunk.Space, _data: object) -> bool:
        """The script is told only after the step, when it may change the space and its errors are not swallowed."""
        first, second = (self._actors[part.body] for part in arbiter.shapes if part.body)
        arbiter.restitution = min((it.bounce for it in (first, second) if it.bounce is not None), default=BOUNCE)
        if first.listeners or second.listeners:
            self._met[frozenset((first, second))] = first, second
        return True

    def _call_back(self) -> None:
        """Tell the script of a step's collisions or, if there has been no step, of the time that has come."""
        if self._stepped == self.space.time:
            self._ring()
            return
        met, overdue = self._met, self._overdue
        self._met, self._overdue, self._stepped = {}, [], self.space.time
        for function in overdue:
            self.set_timer(self.space.now, function)
        for first, second in met.values():
            if not (first.removed or second.removed):
                self._tell(first, second)

    def _tell(self, first: Actor, second: Actor) -> None:
        self._leaving = {first: False, second: False}
        try:
            for actor, other in ((first, second), (second, first)):
                for listener in tuple(actor.listeners):
                    listener(other.shape)
        finally:
            leaving, self._leaving = self._leaving, {}
            for actor in filter(leaving.get, leaving):
                self.remove(actor.body.entity, actor)

    def _ring(self) -> None:
        function = heappop(self._timers)[2]
        self.space.alarm, self._ringing = self._timers[0][0] if self._timers else inf, True
        try:
            function()
        finally:
            self._ringing = False


def play_at_once(stage: Stage, seconds: float | None) -> None:
    now = stage.space.now
    advance(stage.space, max(now + UNWATCHED, stage.last_timer()) if seconds is None else now + seconds)


def current_stage() -> Stage:
    """A script that was started by Python itself has none yet, and gets one with a window."""
    for _entity, stage in esper.get_component(Stage):
        return stage
    from game.sandbox.own_window import OwnWindow

    return OwnWindow.for_this_program()
