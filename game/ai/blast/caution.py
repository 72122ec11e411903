"""The routes that stay safe whatever the others do next."""

from collections.abc import Iterator

from components.blast.arena import ARROWS
from components.blast.things import Sliding
from game.ai.blast.board import Cells
from game.ai.blast.outlook import THOUGHT, Outlook, either, with_margin
from game.ai.blast.picture import Bombs, Mech, Picture
from game.ai.blast.routes import Gait, Routes

# From the most careful down: the beats that it has in hand when it leaves a cell that will burn, and the cells that
# another mech is expected to run in order to shut a way out.
CARE = (4, 4), (1, 2), (0, 0)
SHELTER = 18  # beats within which it wants to be clear of a bomb that it plants in company
KICKS_FEARED = 2  # at once


def careful_routes(picture: Picture, bombs: Bombs, outlook: Outlook, gait: Gait, idle: int = 0) -> Iterator[Routes]:
    """For each degree of care. A cunning bot's have no way out that another could shut first or kick a bomb into."""
    if outlook.threatened[0]:
        for other in _other_outlooks(picture, bombs):
            outlook = either(outlook, other)
    for margin, run in CARE:
        feared = with_margin(outlook, margin)
        for mech in picture.near if picture.level.cunning and outlook.threatened[0] else ():
            feared = _cut_off(picture, feared, mech, run)
        yield Routes(picture.board, feared, gait, idle)


def ways_out(
    picture: Picture, bombs: Bombs, outlook: Outlook, gait: Gait, idle: int = 0, bold: bool = False
) -> Routes | None:
    """The most careful routes, if there are any. In company a cunning bot also wants a corner, unless it is `bold`."""
    routes = next(careful_routes(picture, bombs, outlook, gait, idle))
    if picture.level.cunning and picture.near and not bold:
        reached = routes.at(idle + SHELTER) | routes.settled << gait.cell
        return routes if reached & picture.board.corners(calm(picture, routes)) else None
    return routes if routes.survives else None


def calm(picture: Picture, routes: Routes) -> Cells:
    return picture.free & ~routes.outlook.threatened[0]


def _other_outlooks(picture: Picture, bombs: Bombs) -> Iterator[Outlook]:
    """The forecast has every mech stand still, but one may step out of a sliding bomb's way, or kick one."""
    view = picture.view
    if any(isinstance(motion, Sliding) or view.ground[bomb.cell] in ARROWS for bomb, motion in bombs):
        yield picture.foresee(bombs, alone=True)
    for cell, heading, beat in sorted(_kicks(picture, bombs), key=lambda kick: kick[2])[:KICKS_FEARED]:
        yield picture.foresee(picture.kicked(bombs, cell, heading, beat), alone=True)


def _kicks(picture: Picture, bombs: Bombs) -> Iterator[tuple[int, int, int]]:
    """The cell, heading and beat of each kick that another mech could give from its own cell or the next."""
    board, steps = picture.board, picture.layout.steps
    for mech in picture.near if picture.level.cunning else ():
        if mech.gear.kick:
            stances = board.flood(1 << mech.body.cell, picture.free, 1)
            for cell in [bomb.cell for bomb, motion in bombs if not motion]:
                for heading, step in enumerate(steps):
                    if stances >> cell - step & picture.free >> cell + step & 1:
                        yield cell, heading, 0 if cell - step == mech.body.cell else 2


def _cut_off(picture: Picture, outlook: Outlook, mech: Mech, run: int) -> Outlook:
    """As if that mech left a bomb in every cell near the danger, as soon as it could get there with one."""
    board, view, gait = picture.board, picture.view, picture.gait_of(mech.body, mech.gear, hopeful=True)
    out = [bomb.due for bomb, _motion in view.bombs if bomb.seat == mech.seat]
    armed = 0 if len(out) < mech.gear.bombs else (min(out) - view.tick) // THOUGHT
    shut, taken = list(outlook.shut), 1 << gait.cell
    doorways, free = board.flood(outlook.threatened[0], board.open, 2), board.open & ~shut[0]
    start, end = 0, min(gait.exits) + 1
    for step in range(run + 1):
        kicked = board.in_line(1 << gait.cell, 2 * step) if mech.gear.kick else 0  # a bomb slides twice as fast
        span, cells = slice(max(start, armed), end if step < run else None), (taken | kicked) & doorways
        shut[span] = [barred | cells for barred in shut[span]]
        start, end, taken = end, end + gait.stride, taken | board.beside(taken) & free
    return outlook._replace(shut=shut)
