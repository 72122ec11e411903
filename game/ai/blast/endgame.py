"""The last seconds of sudden death, when nobody can survive and the last to fall wins."""

from typing import NamedTuple

from game.ai.blast.attacks import TRAP, spots
from game.ai.blast.goals import Goal
from game.ai.blast.outlook import THOUGHT
from game.ai.blast.picture import Picture
from game.ai.blast.routes import Routes
from systems.blast.rules.collapse import walls_landing
from systems.blast.rules.danger import horizon


class Stand(NamedTuple):
    goal: Goal
    routes: Routes
    plant: bool = False


def last_word(picture: Picture, former: int) -> Stand | None:
    """A way to outlast every rival: by being further in, or by a bomb that shuts them out of the last cells."""
    if not (picture.level.cunning and picture.rivals and _end_in_sight(picture)):
        return None
    board, here = picture.board, picture.body.cell
    routes = Routes(board, picture.foresee(picture.bombs, all_walls=True), picture.gait)
    if _outlasts(picture, routes):
        return Stand(Goal(TRAP, *routes.last_stand()), routes)
    if picture.stock <= 0:
        return None
    if picture.free >> here & 1:
        after = Routes(board, picture.foresee(picture.planted(here), all_walls=True), picture.gait)
        if _outlasts(picture, after):
            return Stand(Goal(TRAP, *after.last_stand()), after, plant=True)
    for cell, beat in spots(routes, picture.free & ~picture.prey & ~(1 << here), former):
        outlook = picture.foresee(picture.planted(cell, beat + 1), all_walls=True)
        if _outlasts(picture, Routes(board, outlook, picture.gait_from(cell), beat + 1)):
            return Stand(Goal(TRAP, cell, beat), routes)
    return None


def _end_in_sight(picture: Picture) -> bool:
    """Whether the last wall lands within the forecast."""
    tables = picture.briefing.tables
    rounds, then = tables.rounds, picture.view.tick - picture.view.since + horizon(tables)
    return then >= rounds.sudden_death and not walls_landing(picture.layout, rounds, then, then + rounds.wall_gap)


def _outlasts(picture: Picture, routes: Routes) -> bool:
    """Whether every rival falls first, and soon enough for the verdict to come before a new bomb goes off."""
    tables = picture.briefing.tables
    end = min(routes.last_stand()[1], (tables.bombs.fuse - tables.rounds.last_stand) // THOUGHT - 1)
    theirs = (Routes(picture.board, routes.outlook, picture.gait_of(mech.body, mech.gear)) for mech in picture.rivals)
    return all(not way.survives and way.last_stand()[1] < end for way in theirs)
