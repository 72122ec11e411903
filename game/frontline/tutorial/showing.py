"""The camera's part in a lesson: what the coach means stays clear of the card and the panels."""

from math import dist

import esper

from components.frontline.board import Hex
from components.frontline.scene import Cursor, Ground, Knowledge, Preview
from components.images import Point
from components.input import Input, Rect
from components.scene import Camera, Clock, Viewport
from game.frontline.hud.layout import layout
from game.frontline.tutorial.coach import Coaching
from systems.scene.camera import to_window
from systems.scene.frontline.cursor import HEAD
from systems.scene.frontline.layout import bounds_of, centre
from systems.scene.frontline.planning import unit_at
from systems.scene.input import contains
from systems.world import the

PATIENCE = 2  # seconds for which the pupil may look elsewhere before the camera returns


def clear_area() -> Rect:
    """Where the advised hex's centre may be, with it and all that stands over it clear of the card and the panels."""
    viewport, at, coaching = the(Viewport), layout(the(Viewport)), the(Coaching)
    manned = coaching.advice and unit_at(the(Knowledge), coaching.advice.hex)
    top = coaching.card_bottom + (100 * the(Camera).zoom + 42 if manned else 56 if at.compact else 110)
    bottom = at.orders.y - (90 if not at.compact else 66 if manned else 36)  # the odds of a shot push the orders up
    return Rect(90, min(top, bottom - 20), viewport.width - 330, max(20, bottom - top))


class ShowingSystem(esper.Processor):
    """Brings the hex that is pointed at into the clear, with as much of the way from the mech as fits."""

    def __init__(self) -> None:
        self._shown: object = None
        self._cursor: Hex | None = None  # where the keys have it
        if layout(the(Viewport)).compact:  # the card takes much of what the panels leave
            the(Camera).zoom = 0.5
        self._rested: tuple[Point, float] = ((0, 0), 0)  # where the camera stands, and since when

    def process(self) -> None:
        camera, advice, now, area = the(Camera), the(Coaching).advice, the(Clock).now, clear_area()
        left, top, right, bottom = bounds_of(the(Ground))
        spare = max(area.x + area.width, area.y + area.height) / 2 / camera.zoom  # so that any hex can be shown there
        camera.bounds = left - spare, top - spare, right + spare, bottom + spare
        if dist(self._rested[0], (camera.x, camera.y)) > 1:
            self._rested = (camera.x, camera.y), now
        shown, self._shown = self._shown, (advice, area)
        steered, self._cursor = self._cursor, None if the(Input).inside else the(Cursor).hex
        mech, fresh = the(Preview).trail[-1].hex if the(Preview).unit else None, shown != self._shown
        if not advice:
            return
        if not advice.hex:
            if fresh and mech:
                _uncover(mech)
        elif fresh:
            _show(area, advice.hex, mech or advice.hex)
        elif self._cursor and self._cursor != steered:  # the cursor's own scrolling knows nothing of the card
            camera.heading = None
            _show(area, self._cursor, advice.hex)
        elif now - self._rested[1] >= PATIENCE and not _is_in(area, advice.hex):
            _show(area, advice.hex, mech or advice.hex)


def _is_in(area: Rect, place: Hex) -> bool:
    return contains(area, *to_window(the(Camera), the(Viewport), *centre(the(Ground), place)))


def _show(area: Rect, place: Hex, beside: Hex) -> None:
    camera, viewport = the(Camera), the(Viewport)
    if camera.heading or not (_is_in(area, place) and _is_in(area, beside)):
        subject, other = centre(the(Ground), place), centre(the(Ground), beside)
        camera.heading = (
            _framed(subject[0], other[0], area.x - viewport.width / 2, area.width, camera.zoom),
            _framed(subject[1], other[1], area.y - viewport.height / 2, area.height, camera.zoom),
        )


def _uncover(mech: Hex) -> None:
    """Scroll just enough to bring its head out from under the card."""
    camera = the(Camera)
    x, y = camera.heading or (camera.x, camera.y)
    lowest = (
        centre(the(Ground), mech)[1] - HEAD + (the(Viewport).height / 2 - the(Coaching).card_bottom - 8) / camera.zoom
    )
    if y > lowest:
        camera.heading = x, lowest


def _framed(subject: float, other: float, start: float, length: float, zoom: float) -> float:
    """The camera's place along one axis. The clear area begins `start` pixels from the window's middle."""
    slack = length / 2 - 6
    offset = min(max((subject - other) / 2 * zoom, -slack), slack)
    return subject - (start + length / 2 + offset) / zoom
