"""Where things lie in the world, in pixels at zoom 1, and which of the theme's images shows them now."""

from components.blast.scene import Stage
from components.blast.tables import CELL, TICK_RATE
from components.images import Point
from components.palette import SEATS, WHITE
from components.scene import Layer
from systems.scene.effects import is_calm


def centre(stage: Stage, cell: int) -> Point:
    row, column = divmod(cell, stage.layout.width)
    return column * stage.theme.tile[0], row * stage.theme.tile[1]


def cell_at(stage: Stage, x: float, y: float) -> int | None:
    column, row = round(x / stage.theme.tile[0]), round(y / stage.theme.tile[1])
    inside = 0 <= column < stage.layout.width and 0 <= row < stage.layout.height
    return row * stage.layout.width + column if inside else None


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def feet(stage: Stage, seat: int) -> Point | None:
    """Where a mech is drawn. None for a wreck."""
    own = stage.foreseen
    return _in_pixels(stage, own.at) if own and own.seat == seat else true_feet(stage, seat)


def true_feet(stage: Stage, seat: int) -> Point | None:
    """Between the last two views, so that a mech glides at any frame rate."""
    view, before = stage.view, stage.before
    if not (body := view.bodies[seat]):
        return None
    was = (before.round == view.round and before.bodies[seat]) or body
    share = (view.tick - stage.now) / max(1, view.tick - before.tick)
    return _in_pixels(stage, between((body.x, body.y), (was.x, was.y), share))


def _in_pixels(stage: Stage, steps: Point) -> Point:
    return steps[0] * stage.theme.tile[0] / CELL, steps[1] * stage.theme.tile[1] / CELL


def unit(stage: Stage) -> float:
    """The size of this theme's cells against the shipped ones'."""
    return stage.theme.tile[0] / 64


def frame_of(stage: Stage, role: str) -> int:
    rate = stage.theme.rate(role)
    return int(stage.now / TICK_RATE * rate) if rate and not is_calm() else 0


def art(stage: Stage, role: str, x: float = 0, y: float = 0, tint: str = WHITE, scale: float = 1) -> tuple[Layer, ...]:
    """One layer, or none if the theme does without it."""
    frames = stage.theme.frames(role)
    return (Layer(frames[frame_of(stage, role) % len(frames)], x, y, tint, scale),) if frames else ()


def liveried(stage: Stage, role: str, seat: int, x: float = 0, y: float = 0, scale: float = 1) -> tuple[Layer, ...]:
    """In the seat's colour: by its team layer or, for a player's image that has none, all over."""
    team = art(stage, f"{role}.team", x, y, SEATS[seat], scale)
    return art(stage, role, x, y, WHITE if team else SEATS[seat], scale) + team
