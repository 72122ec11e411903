"""When to plant a bomb or kick one, and where to go in order to trap an enemy."""

from collections.abc import Iterator

from components.blast.things import HEADINGS
from game.ai.blast.board import Cells, each_cell
from game.ai.blast.caution import ways_out
from game.ai.blast.goals import Goal, standing_crates
from game.ai.blast.outlook import THOUGHT, Outlook
from game.ai.blast.picture import Mech, Picture
from game.ai.blast.routes import Routes
from systems.blast.rules.bombs import next_slide
from systems.blast.rules.walking import past_centre

TRAP = 20  # the score of a cell from which to trap an enemy; a crate is worth 1
TRAP_BEATS = 14  # that it will run to set one
TRAPS_TRIED = 3  # cells in one decision
AMBUSH = 5  # steps from an enemy, within which any bomb might be a trap
NOOSE = 3  # steps from an enemy, within which it looks for a place to set one
PRESS = 2  # steps from an enemy, within which a spare bomb's flames narrow its choices
STARTLE = 5  # beats that a mech at rest is expected to lose


def plant(picture: Picture, goal: int, pressing: bool) -> Routes | None:
    """The ways out, if a bomb here and now is worth planting and there are any."""
    board, cell, cunning = picture.board, picture.body.cell, picture.level.cunning
    if picture.stock <= 0 or not picture.free >> cell & 1 or picture.gear.safe_until > picture.view.tick:
        return None
    flames = board.footprint(cell, picture.gear.range)
    if any(flames >> mate.body.cell & 1 for mate in picture.mates):
        return None
    useful = _is_useful(picture, flames, cell == goal, pressing)
    if not useful and not (cunning and board.flood(1 << cell, picture.free, AMBUSH) & picture.prey):
        return None
    outlook = picture.foresee(bombs := picture.planted(cell))
    if _endangers_mates(picture, outlook):
        return None
    deadly = cunning and _traps(picture, outlook)
    bold = deadly or not (pressing or picture.view.bombs)  # so that no stand-off lasts
    return ways_out(picture, bombs, outlook, picture.gait, bold=bold) if useful or deadly else None


def _is_useful(picture: Picture, flames: Cells, at_goal: bool, pressing: bool) -> bool:
    """A cunning bot spends its spare bombs on the way: near enemies, and on crates if it burns no pick-up."""
    board, here, spare = picture.board, 1 << picture.body.cell, picture.level.cunning and picture.stock > 1
    if flames & board.flood(picture.prey, picture.free, PRESS if spare and pressing else 0):
        return True
    digs = flames & standing_crates(picture)
    if at_goal:
        return bool(digs or here & board.mortars)
    return bool(spare and digs) and not any(flames >> pickup.cell & 1 for pickup in picture.view.pickups)


def trap(picture: Picture, routes: Routes, former: int) -> Goal | None:
    """A cell nearby in which a bomb would leave an enemy no way out, and the bot one."""
    board, free = picture.board, picture.free
    if not (picture.level.cunning and picture.rivals and picture.stock > 0):
        return None
    hemmed_in = board.dead_ends(free, AMBUSH) | board.flood(picture.outlook.threatened[0], free, PRESS) | ~free
    around = board.flood(picture.prey & hemmed_in, free, NOOSE) & ~picture.prey & ~(1 << picture.body.cell)
    for cell, beat in spots(routes, around, former):
        outlook = picture.foresee(bombs := picture.planted(cell, beat + 1))
        if _traps(picture, outlook, beat) and not _endangers_mates(picture, outlook):
            there = picture.gait_from(cell)
            if ways_out(picture, bombs, outlook, there, beat + 2, bold=True):
                return Goal(TRAP, cell, beat)
    return None


def spots(routes: Routes, cells: Cells, former: int) -> list[tuple[int, int]]:
    """A few of these cells with the beat of arrival: the one that it is making for, and then the nearest."""
    near = []
    for beat in range(TRAP_BEATS if cells else 0):
        found = routes.at(beat) & cells
        cells ^= found
        near += [(cell, beat) for cell in each_cell(found)]
    return sorted(near, key=lambda spot: spot[0] != former)[:TRAPS_TRIED]


def kick(picture: Picture, desperate: bool) -> int | None:
    """The heading of a kick that traps an enemy or, for a `desperate` mech, of any that opens a way out."""
    for heading, beat in _kicks(picture):
        bombs = picture.kicked(picture.bombs, picture.body.cell + picture.layout.steps[heading], heading, beat)
        outlook = picture.foresee(bombs)
        if desperate and Routes(picture.board, outlook, picture.gait, beat).survives:
            return heading
        deadly = not desperate and _traps(picture, outlook) and not _endangers_mates(picture, outlook)
        if deadly and ways_out(picture, bombs, outlook, picture.gait, beat + 1, bold=True):
            return heading
    return None


def _kicks(picture: Picture) -> Iterator[tuple[int, int]]:
    """The heading and the beat of each kick that would move a bomb."""
    view, body, layout = picture.view, picture.body, picture.layout
    if not (picture.level.kicks and picture.gear.kick):
        return
    still = {bomb.cell for bomb, motion in picture.bombs if not motion}
    taken = {bomb.cell for bomb, _motion in view.bombs} | {other.cell for other in view.bodies if other}
    for heading in HEADINGS:
        cell = body.cell + layout.steps[heading]
        if cell in still and next_slide(layout, view.ground, cell, heading, taken) is not None:
            yield heading, max(0, -(past_centre(body, heading) // (picture.gear.speed * THOUGHT)))


def _traps(picture: Picture, outlook: Outlook, beat: int = 0) -> bool:
    """Whether this outlook dooms an enemy that has a way out now. One that is safe stays put until that beat."""
    return any(
        _is_doomed(picture, outlook, rival, beat) and not _is_doomed(picture, picture.outlook, rival, beat)
        for rival in picture.rivals
    )


def _endangers_mates(picture: Picture, outlook: Outlook) -> bool:
    return any(_is_doomed(picture, outlook, mate, 0) for mate in picture.mates)


def _is_doomed(picture: Picture, outlook: Outlook, mech: Mech, beat: int) -> bool:
    _seat, body, gear = mech
    if not outlook.threatened[0] >> body.cell & 1:
        return False
    idle = 0 if picture.outlook.threatened[0] >> body.cell & 1 else beat + STARTLE
    return not Routes(picture.board, outlook, picture.gait_of(body, gear), idle).survives
