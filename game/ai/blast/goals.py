"""What each cell is worth going to: pick-ups, crates, enemies, and the middle once the walls fall."""

from functools import lru_cache
from typing import NamedTuple

from components.blast.game import Layout
from components.blast.tables import TICK_RATE, Rounds
from game.ai.blast.board import Cells, cell_set, each_cell
from game.ai.blast.caution import calm
from game.ai.blast.picture import NEAR, Picture
from game.ai.blast.routes import Routes
from systems.blast.rules.collapse import walls_landing
from systems.blast.rules.gear import improved

REST = 0.02  # the worth of any cell that is safe; a crate is worth 1
APPROACH = 0.5  # of the cell from which to go on to the enemy, as a share of a shot at one
RESTLESS = 1500  # ticks of the fight, in which that worth doubles
LOB = 0.2  # of a mortar
CORNERED = 0.05  # what is left of a cell's worth if it is a trap
LOYALTY = 1.3  # the favour for the goal that it already has
PATIENCE = 10  # beats of walking that halve a cell's worth
WEIGHED = 16  # cells, after which it looks only for pick-ups and enemies
HAVENS = 6  # arrivals that it compares when it is in trouble
STALKING = 6  # steps from an enemy, within which it waits for a chance
HIDING = 6  # cells that it will run from its own bomb
CRATE_STEPS = 4  # the detour that it would sooner take than break a crate
LAST_CELLS = 8  # that count as the middle, however few are left
FOREBODING = 300  # ticks before the first wall, from which it makes for the middle


class Goal(NamedTuple):
    score: float
    cell: int
    beat: int  # of arrival


def weigh(picture: Picture, routes: Routes, former: int, vain: int) -> list[Goal]:
    """The cells that it considered, the best first. It has found that it dares not plant in the `vain` one."""
    board, havens = picture.board, routes.havens()
    wishes = _Wishes(picture, routes, sum([cells for _beat, cells in havens]), vain)
    prizes = wishes.pickups | wishes.approach | 1 << former
    useful = prizes | wishes.firing | board.arrows | board.mortars
    goals: list[Goal] = []
    best, homeless = 0.0, True
    for beat, cells in havens:
        for cell in each_cell(cells if homeless else cells & (useful if len(goals) < WEIGHED else prizes)):
            shunned = wishes.shunned >> cell & 1
            favour = (CORNERED if shunned else 1) * (LOYALTY if cell == former else 1) * PATIENCE / (PATIENCE + beat)
            worth, blow = picture.level.greed if wishes.pickups >> cell & 1 else REST, wishes.blow(cell)
            if (worth + blow) * favour > best and not _has_cover(picture, cell):  # slow, so only for a new favourite
                blow = 0
            goals.append(Goal((worth + blow) * favour, cell, beat))
            best, homeless = max(best, goals[-1].score), homeless and bool(shunned)
    return sorted(goals, reverse=True)


class _Wishes:
    def __init__(self, picture: Picture, routes: Routes, within: Cells, vain: int) -> None:
        """`within` are the cells that the mech can get to and stay in."""
        board, view, prey, middle = picture.board, picture.view, picture.prey, _middle(picture)
        self._picture, self._vain, self._crates = picture, vain, standing_crates(picture)
        self.pickups = _wanted_pickups(picture)
        self.firing = board.in_line(self._crates | prey, picture.gear.range)
        stations = self.firing & ~(board.arrows | board.mortars) | (middle or board.flood(prey, board.open, STALKING))
        self.approach = _approach(picture, middle or prey, within & stations & ~(prey | 1 << vain))
        self.shunned = _cramped(picture, routes) | (board.open & ~middle & ~self.approach if middle & within else 0)
        self.shunned |= cell_set([flame.cell for flame in view.flames if flame.until <= picture.gear.safe_until])
        self._urge = APPROACH * picture.level.malice * (1 + (view.tick - view.since) / RESTLESS)

    def blow(self, cell: int) -> float:
        """What it is worth to plant a bomb there, or to be there with one."""
        picture, bit = self._picture, 1 << cell
        if cell == self._vain:
            return 0
        flames = picture.board.footprint(cell, picture.gear.range)
        worth = (flames & self._crates).bit_count() + (self._urge if bit & self.approach else 0)
        if flames & picture.prey and not bit & picture.prey:
            worth += picture.level.malice
        return worth + LOB if bit & picture.board.mortars and picture.stock > 0 else worth


def _has_cover(picture: Picture, cell: int) -> bool:
    """From a bomb planted there."""
    board = picture.board
    return bool(board.flood(1 << cell, picture.free, HIDING) & ~board.footprint(cell, picture.gear.range))


def shelter(picture: Picture, routes: Routes, former: int) -> Goal:
    """For a mech in trouble: the nearest haven, with a little favour for its goal and for one that has room."""
    cramped = _cramped(picture, routes)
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
    table, fought = picture.briefing.tables.rounds, picture.view.tick - picture.view.since
    if fought < table.sudden_death - FOREBODING:
        return 0
    return _last_half(picture.layout, table, fought - fought % TICK_RATE)


@lru_cache(maxsize=2)
def _last_half(layout: Layout, table: Rounds, fought: int) -> Cells:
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


def _cramped(picture: Picture, routes: Routes) -> Cells:
    """The dead ends, and the nooks between flames, that an enemy is near enough to shut from outside."""
    if not (picture.level.cunning and picture.rivals):
        return 0
    board, rivals = picture.board, cell_set(mech.body.cell for mech in picture.rivals)
    quiet, dead_ends = calm(picture, routes), board.dead_ends(picture.free, NEAR // 2)
    dead_ends &= ~board.flood(rivals & dead_ends, dead_ends, NEAR // 2)
    nooks = board.flood(routes.outlook.threatened[0], quiet, 3) & ~board.flood(board.corners(quiet), quiet, 1)
    return (dead_ends | nooks) & board.flood(rivals, board.open, NEAR)
