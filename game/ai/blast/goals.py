"""What each cell is worth going to: pick-ups, crates, enemies, and the middle once the walls fall."""

from typing import NamedTuple

from game.ai.blast.board import Cells, cell_set, each_cell
from game.ai.blast.caution import calm
from game.ai.blast.picture import Picture
from game.ai.blast.routes import Routes
from systems.blast.rules.collapse import walls_landing
from systems.blast.rules.gear import improved

REST = 0.02  # the worth of any cell that is safe; a crate is worth 1
APPROACH = 0.5  # of the cell from which to go on to the enemy, as a share of a shot at one
LOB = 0.2  # of a mortar
CORNERED = 0.05  # what is left of a cell's worth if it is a trap
LOYALTY = 1.3  # the favour for the goal that it already has
PATIENCE = 10  # beats of walking that halve a cell's worth
WEIGHED = 16  # cells, after which it looks only for pick-ups and enemies
HAVENS = 6  # arrivals that it compares when it is in trouble
HIDING = 6  # cells that it will run from its own bomb
CRATE_STEPS = 4  # the detour that it would sooner take than break a crate
LAST_CELLS = 8  # that count as the middle, however few are left
FOREBODING = 300  # ticks before the first wall, from which it makes for the middle


class Goal(NamedTuple):
    score: float
    cell: int
    beat: int  # of arrival


def weigh(picture: Picture, routes: Routes, former: int) -> list[Goal]:
    """The cells that it considered, the best first. There is one at least, if the mech survives."""
    board, level, prey, reach = picture.board, picture.level, picture.prey, picture.gear.range
    havens = routes.havens()
    within = sum([cells for _beat, cells in havens])
    crates, pickups, middle = standing_crates(picture), _wanted_pickups(picture), _middle(picture)
    approach = _approach(picture, middle or prey, within if middle else within & ~prey)
    shunned = _dead_ends(picture, routes) | (board.open & ~middle & ~approach if middle & within else 0)
    prizes = pickups | approach | 1 << former
    useful = prizes | board.in_line(crates | prey, reach) | board.arrows | board.mortars
    goals: list[Goal] = []
    best, resting = 0.0, True
    for beat, cells in havens:
        for cell in each_cell(cells if resting else cells & (useful if len(goals) < WEIGHED else prizes)):
            bit, flames = 1 << cell, board.footprint(cell, reach)
            resting = resting and bool(bit & shunned)
            favour = (CORNERED if bit & shunned else 1) * (LOYALTY if cell == former else 1)
            favour *= PATIENCE / (PATIENCE + beat)
            blow = (flames & crates).bit_count() + (level.malice if flames & prey and not bit & prey else 0)
            worth = level.greed if bit & pickups else REST
            if bit & board.mortars and picture.stock > 0:
                worth += LOB
            if bit & approach:
                worth += APPROACH * level.malice
            if blow and (worth + blow) * favour > best and not board.flood(bit, picture.free, HIDING) & ~flames:
                worth, blow = level.greed if bit & pickups else REST, 0  # a bomb here would leave nowhere to hide
            goals.append(Goal((worth + blow) * favour, cell, beat))
            best = max(best, goals[-1].score)
    return sorted(goals, reverse=True)


def shelter(picture: Picture, routes: Routes, former: int) -> Goal:
    """For a mech in trouble: the nearest haven, with a little favour for its goal and for one that has room."""
    cramped = _dead_ends(picture, routes)
    return max(
        Goal((LOYALTY if cell == former else 1) / (PATIENCE * (1 + (cramped >> cell & 1)) + beat), cell, beat)
        for beat, cells in routes.havens()[:HAVENS]
        for cell in each_cell(cells)
    )


def standing_crates(picture: Picture) -> Cells:
    """Those that no bomb is about to break."""
    return picture.board.crates & ~picture.outlook.threatened[0]


def _wanted_pickups(picture: Picture) -> Cells:
    gear, table = picture.gear, picture.briefing.tables.mechs
    return cell_set(pickup.cell for pickup in picture.view.pickups if improved(gear, pickup.kind, table) != gear)


def _middle(picture: Picture) -> Cells:
    """The half of what is left that the walls will reach last. Nothing, until they are about to fall."""
    layout, table, fought = picture.layout, picture.briefing.tables.rounds, picture.view.tick - picture.view.since
    if fought < table.sudden_death - FOREBODING:
        return 0
    left = len(layout.spiral) - len(walls_landing(layout, table, 0, fought))
    return cell_set(layout.spiral[-max(LAST_CELLS, left // 2) :])


def _approach(picture: Picture, targets: Cells, within: Cells) -> Cells:
    """Those of the cells within reach that are nearest to the targets: over land if there is a way, else over holes."""
    board = picture.board
    for ground in (board.open, board.open | board.holes):
        rings = [0] * CRATE_STEPS + [targets]
        while not rings[-1] & within and rings[-1] != rings[-1 - CRATE_STEPS]:
            rings.append(
                rings[-1] | board.beside(rings[-1]) & ground | board.beside(rings[-CRATE_STEPS]) & board.crates
            )
        if found := rings[-1] & within:
            return found
    return 0


def _dead_ends(picture: Picture, routes: Routes) -> Cells:
    """Those that an enemy is near enough to shut."""
    if not (picture.level.cunning and picture.rivals):
        return 0
    board, rivals = picture.board, cell_set(mech.body.cell for mech in picture.rivals)
    quiet = calm(picture, routes)
    cramped = board.dead_ends(picture.free, 4) | quiet & ~board.flood(board.corners(quiet), quiet, 1)
    return cramped & board.flood(rivals, board.open, 7)
