"""How a mech moves in one tick."""

from collections.abc import Container

from components.blast.arena import ICE, PITS, SOLID
from components.blast.commands import Controls
from components.blast.game import Layout
from components.blast.tables import CELL, Mechs
from components.blast.things import EAST, NORTH, SOUTH, WEST, Body
from systems.blast.rules.layout import cell_at

HALF = CELL // 2


def speed_on(letter: str, speed: int, table: Mechs) -> int:
    return speed + speed * table.ice_bonus // 100 if letter == ICE else speed


def past_centre(body: Body, heading: int) -> int:
    """Steps by which the mech is beyond its cell's centre, in that heading. Negative if it is short of it."""
    offset = ((body.x if heading % 2 else body.y) + HALF) % CELL - HALF
    return offset if heading in (EAST, SOUTH) else -offset


def walk(
    body: Body, controls: Controls, speed: int, layout: Layout, ground: str, bombs: Container[int], table: Mechs
) -> None:
    """Moves the body. Only entering a cell can be barred, so a bomb underfoot holds nobody."""
    heading, otherwise, steps = controls.heading, controls.otherwise, layout.steps
    if heading is None:
        return
    if otherwise is not None and (otherwise - heading) % 2 == 0:  # only a key at right angles counts
        otherwise = None
    speed, body.facing = speed_on(ground[body.cell], speed, table), heading
    ahead = body.cell + steps[heading]
    if ground[ahead] not in SOLID and ahead not in bombs:
        _follow_lane(body, heading, speed, layout)
    elif (short := -past_centre(body, heading)) > 0:
        _shift(body, heading, min(speed, short), layout)
    elif otherwise is not None and _is_safe(body.cell + steps[otherwise], ground, bombs):
        body.facing = otherwise
        _follow_lane(body, otherwise, speed, layout)
    elif otherwise is not None and (short := -past_centre(body, otherwise)) > 0:
        body.facing = otherwise
        _shift(body, otherwise, min(speed, short), layout)
    else:
        side, off = _lean(body, heading)
        corner = body.cell + steps[side], ahead + steps[side]
        if off >= table.slide_from and all(_is_safe(cell, ground, bombs) for cell in corner):
            _shift(body, side, speed, layout)


def _is_safe(cell: int, ground: str, bombs: Container[int]) -> bool:
    """A mech goes into a hole only when it is steered straight at it."""
    return ground[cell] not in SOLID + PITS and cell not in bombs


def _lean(body: Body, heading: int) -> tuple[int, int]:
    """To which side of its lane the mech is, and by how many steps."""
    side = SOUTH if heading % 2 else EAST
    off = past_centre(body, side)
    return (side, off) if off >= 0 else ((side + 2) % 4, -off)


def _follow_lane(body: Body, heading: int, speed: int, layout: Layout) -> None:
    """First onto the lane's middle line and then along it, so that a turn costs no speed."""
    side, off = _lean(body, heading)
    if off:
        _shift(body, side, -min(off, speed), layout)
    if speed > off:
        _shift(body, heading, speed - off, layout)


def _shift(body: Body, heading: int, steps: int, layout: Layout) -> None:
    steps = -steps if heading in (NORTH, WEST) else steps
    if heading % 2:
        body.x += steps
    else:
        body.y += steps
    body.cell = cell_at(layout, body.x, body.y)
