"""The lines over the map: the plan's trail, the path under the pointer, and the targeting line."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from math import dist

import esper

from components.frontline.forecast import Pose
from components.frontline.mech import Gait
from components.frontline.scene import Cursor, Ground, Preview
from components.images import Figure, Lettering, Point
from components.input import Input
from components.palette import BLUE, DANGER, GOLD, ICE, INK, NAVY, WHITE
from components.scene import Camera, Label, Layer, Level, Position, Sprite, Text, Tier, Viewport
from systems.scene.camera import to_world
from systems.scene.drawing import figure, oval, polygon, segment, stroke
from systems.scene.frontline import emblems
from systems.scene.frontline.effects import CHEST
from systems.scene.frontline.layout import along, centre, flat, hexagon
from systems.scene.frontline.units import mech_sprite, plate_sprite
from systems.world import the

DASH = 17  # pixels from one dash to the next
_HOVERED = figure(polygon(hexagon(0.94), line="#FFFFFFB0", width=2))
_GOAL = figure(polygon(hexagon(0.86), BLUE + "A0", WHITE, 2))
_STOP = figure(oval(0, 0, 9, 9, NAVY, WHITE, 2))
_BLOCKER = figure(
    polygon(hexagon(0.9), DANGER + "50", DANGER, 2.5),
    *(
        stroke([(-11, -9 * way), (11, 9 * way)], colour, width)
        for colour, width in ((INK, 7), (WHITE, 3.5))
        for way in (-1, 1)
    ),
)


class GuideSystem(esper.Processor):
    def __init__(self) -> None:
        self._drawn: object = None
        self._entities: list[int] = []

    def process(self) -> None:
        ground, preview, cursor, state = the(Ground), the(Preview), the(Cursor), the(Input)
        pointer = to_world(the(Camera), the(Viewport), state.x, state.y) if cursor.ranging else None
        if (preview, cursor.hex, pointer, ground.gap) == self._drawn:
            return
        self._drawn = preview, cursor.hex, pointer, ground.gap
        for entity in self._entities:
            esper.delete_entity(entity, immediate=True)
        self._entities = []
        if cursor.hex:
            goal = preview.hover and preview.hover[-1].hex != preview.hover[0].hex
            self._add(
                Level(Tier.PLATES - 1), Sprite((Layer(_GOAL if goal else _HOVERED, *centre(ground, cursor.hex)),))
            )
        if preview.unit and preview.card and len(preview.trail) > 1:
            end, seat = preview.trail[-1], preview.unit.seat
            mech = mech_sprite(ground.land.tables.mechs[preview.card.design].model, seat, 2 * end.facing)
            self._add(Level(Tier.PLATES - 1), Sprite(tuple(_route(ground, preview.trail, ICE))))
            self._add(Level(Tier.PLATES), plate_sprite(seat, True, 2 * end.facing), at=centre(ground, end.hex))
            self._add(Level(Tier.UNITS, flat(ground, end.hex)[1]), mech, at=centre(ground, end.hex))
        if preview.hover:
            self._add(Level(Tier.MARKS), *_path(ground, preview.hover))
        if preview.trail and (preview.targeting or pointer):
            self._add(Level(Tier.MARKS), Sprite(tuple(_shot(ground, preview, pointer))))

    def _add(self, level: Level, *drawn: Sprite | Text, at: Point = (0, 0)) -> None:
        self._entities.append(esper.create_entity(Position(*at), level, *drawn))


def _route(ground: Ground, trail: tuple[Pose, ...], colour: str, start: float = 0) -> Iterator[Layer]:
    points = [
        centre(ground, place)
        for place, _same in pairwise([*(pose.hex for pose in trail), None])
        if place != _same and place
    ]
    if len(points) > 1 and trail[-1].stride.gait is Gait.JUMP:
        yield from dashes(points[0], points[-1], 0.35, colour)
    elif len(points) > 1:
        points[0] = (
            points[0][0] + (points[1][0] - points[0][0]) * start,
            points[0][1] + (points[1][1] - points[0][1]) * start,
        )
        for paint, width in ((NAVY, 8), (colour, 4.5)):
            yield from (segment(*leg, paint, width) for leg in pairwise(points))


def _path(ground: Ground, trail: tuple[Pose, ...]) -> tuple[Sprite, Text]:
    """With the MP spent on entering each hex, and an arrow for the final facing."""
    end = trail[-1]
    stops = [after for before, after in pairwise(trail) if after.hex not in (before.hex, end.hex)]
    arrow = Layer(_arrow(end.facing, end.hex == trail[0].hex), *centre(ground, end.hex))
    layers = *_route(ground, trail, WHITE, 0.6), arrow, *(Layer(_STOP, *centre(ground, pose.hex)) for pose in stops)
    labels = (
        Label(Lettering(str(pose.stride.spent), 12, "Bold", 0.5), *centre(ground, pose.hex), WHITE) for pose in stops
    )
    return Sprite(layers), Text(tuple(labels))


@cache
def _arrow(facing: int, turning: bool) -> Figure:
    ahead = 0.75 if turning else -0.1
    points = [along(facing, ahead + forward, right) for forward, right in ((0, -0.36), (0.6, 0), (0, 0.36), (0.1, 0))]
    return figure(polygon(points, NAVY, NAVY, 4), polygon(points, WHITE))


def _shot(ground: Ground, preview: Preview, pointer: Point | None) -> Iterator[Layer]:
    shot, (x, y) = preview.targeting, centre(ground, preview.trail[-1].hex)
    colour = GOLD if shot and shot.mounts else DANGER
    if shot and shot.aim.sightline.blocker:
        yield Layer(_BLOCKER, *centre(ground, shot.aim.sightline.blocker))
    if shot and shot.attackable:
        feet = centre(ground, shot.hex)
        yield Layer(emblems.brackets(colour), *feet)
        pointer = pointer or (feet[0], feet[1] - CHEST)
    if pointer:
        yield from dashes((x, y - CHEST), pointer, 0.1, colour, skip=30)


def on_arc(start: Point, end: Point, bow: float, share: float) -> Point:
    lift = 4 * bow * min(500, dist(start, end)) * share * (1 - share)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share - lift


def dashes(start: Point, end: Point, bow: float, colour: str, skip: float = 0) -> Iterator[Layer]:
    length = max(1, dist(start, end))
    count = min(200, max(1, round((length * (1 + 2 * bow) - skip) / DASH)))
    first = min(0.9, skip / length)
    shares = [
        (first + (1 - first) * dash / count, first + (1 - first) * (dash + 0.55) / count) for dash in range(count)
    ]
    legs = [(on_arc(start, end, bow, a), on_arc(start, end, bow, b)) for a, b in shares]
    for paint, width in ((INK + "B0", 6), (colour, 3)):
        yield from (segment(*leg, paint, width) for leg in legs)
