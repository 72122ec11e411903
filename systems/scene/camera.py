"""Scrolling and zoom, and the sums between the window and the world."""

from math import hypot

import esper

from components.images import Point
from components.input import Bindings, Input
from components.scene import Camera, Clock, Viewport
from components.settings import Settings
from systems.world import the

ZOOMS = (0.4, 0.5, 0.7, 1.0, 1.4, 2.0)
SPEED = 900  # window pixels a second
EDGE = 4  # pixels at the window's edge that scroll it
GLIDE = 9  # how quickly it closes on where it is heading, a second


class CameraSystem(esper.Processor):
    def __init__(self, modifiers: frozenset[str] = frozenset()) -> None:
        """While one of the `modifiers` is held, keys mean something else and do not scroll."""
        self._modifiers = modifiers
        self._wheel = 0.0  # touchpads scroll in fractions of a notch

    def process(self) -> None:
        camera, state, viewport, seconds = the(Camera), the(Input), the(Viewport), the(Clock).step
        taken = state.modal or state.focus or state.held & self._modifiers
        across, down = (0, 0) if taken else _direction(state, viewport)
        _shift(camera, across * SPEED * seconds, down * SPEED * seconds)
        for action in state.actions:
            if action.name == "drag":
                _shift(camera, -action.value[0], -action.value[1])
            elif action.name == "zoom":
                self._wheel += action.value
                notches = int(self._wheel)
                self._wheel -= notches
                _zoom(camera, viewport, state, notches)
        left, top, right, bottom = _limits(camera, viewport)
        if camera.heading:
            x, y = min(max(camera.heading[0], left), right), min(max(camera.heading[1], top), bottom)
            arrived = hypot(x - camera.x, y - camera.y) < 2 or the(Settings).reduced_motion
            share = 1 if arrived else min(1, GLIDE * seconds)
            camera.x, camera.y = camera.x + (x - camera.x) * share, camera.y + (y - camera.y) * share
            camera.heading = None if arrived else camera.heading
        camera.x, camera.y = min(max(camera.x, left), right), min(max(camera.y, top), bottom)


def _limits(camera: Camera, viewport: Viewport) -> tuple[float, float, float, float]:
    """Where the window's middle may be: far enough to bring the map's edges clear of the panels, and no further."""
    left, top, right, bottom = camera.bounds
    half_x, half_y = viewport.width / 2, viewport.height / 2
    west, north = left + (half_x - 90) / camera.zoom, top + (half_y - 50 - _headroom(camera)) / camera.zoom
    east, south = right - (half_x - 220) / camera.zoom, bottom - (half_y - 240) / camera.zoom
    middle_x, middle_y = (west + east) / 2, (north + south) / 2
    return min(west, middle_x), min(north, middle_y), max(east, middle_x), max(south, middle_y)


def _direction(state: Input, viewport: Viewport) -> tuple[int, int]:
    """The cursor's keys scroll too until it is brought out."""
    bound = filter(None, map(the(Bindings).keys.get, state.held))
    panning = ("pan",) if state.cursor_out else ("pan", "nudge")
    ways = {action.value for action in bound if action.name in panning}
    if ways:
        return sum(way[0] for way in ways), sum(way[1] for way in ways)
    if not (the(Settings).edge_scrolling and state.inside) or state.held:
        return 0, 0
    return (state.x >= viewport.width - EDGE) - (state.x < EDGE), (state.y >= viewport.height - EDGE) - (state.y < EDGE)


def _shift(camera: Camera, across: float, down: float) -> None:
    if across or down:
        camera.x, camera.y, camera.heading = camera.x + across / camera.zoom, camera.y + down / camera.zoom, None


def _zoom(camera: Camera, viewport: Viewport, state: Input, notches: int) -> None:
    """Keep the point under the pointer where it is."""
    pivot = (state.x, state.y) if state.inside else (viewport.width / 2, viewport.height / 2)
    before = to_world(camera, viewport, *pivot)
    camera.zoom = ZOOMS[min(max(ZOOMS.index(camera.zoom) + notches, 0), len(ZOOMS) - 1)]
    after = to_world(camera, viewport, *pivot)
    camera.x, camera.y = camera.x + before[0] - after[0], camera.y + before[1] - after[1]


def to_world(camera: Camera, viewport: Viewport, x: float, y: float) -> Point:
    return camera.x + (x - viewport.width / 2) / camera.zoom, camera.y + (y - viewport.height / 2) / camera.zoom


def to_window(camera: Camera, viewport: Viewport, x: float, y: float) -> Point:
    return (x - camera.x) * camera.zoom + viewport.width / 2, (y - camera.y) * camera.zoom + viewport.height / 2


def corner_of(camera: Camera, viewport: Viewport) -> tuple[int, int]:
    """The window's top left in the zoomed world, in whole device pixels so that the backdrop copies exactly."""
    x, y = to_window(camera, viewport, 0, 0)
    return round(-x * viewport.scale), round(-y * viewport.scale)


def _headroom(camera: Camera) -> float:
    """Window pixels above a unit's feet that it, its tag and the status bar take."""
    return 70 + 100 * camera.zoom


def in_window(point: Point) -> bool:
    viewport = the(Viewport)
    x, y = to_window(the(Camera), viewport, *point)
    return 0 <= x < viewport.width and 0 <= y < viewport.height


def in_clear_view(point: Point) -> bool:
    """Whether a point of the world is away from the window's edges and its panels."""
    viewport = the(Viewport)
    x, y = to_window(the(Camera), viewport, *point)
    return 70 < x < viewport.width - 210 and _headroom(the(Camera)) < y < viewport.height - 220


def look_at(subject: Point, other: Point | None = None, always: bool = False) -> None:
    """Glide to the subject, leaning towards the other point, unless the subject will be in clear view as it is."""
    camera, viewport = the(Camera), the(Viewport)
    to_x, to_y = camera.heading or (camera.x, camera.y)
    if always or not in_clear_view((subject[0] + camera.x - to_x, subject[1] + camera.y - to_y)):
        (x, y), (other_x, other_y) = subject, other or subject
        slack_x, slack_y = (
            (viewport.width / 2 - 230) / camera.zoom,
            max(0, viewport.height / 2 - 60 - _headroom(camera)) / camera.zoom,
        )
        x += min(max((other_x - x) / 2, -slack_x), slack_x)
        y += min(max((other_y - y) / 2, -slack_y), slack_y)
        camera.heading = x, y + 50 / camera.zoom
