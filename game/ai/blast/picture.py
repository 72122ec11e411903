"""What one bot makes of a view, and what it expects to follow from a bomb or a kick."""

from msgspec.structs import replace

from components.blast.arena import ARROWS
from components.blast.things import ALOFT, Body, Bomb, Flying, Gear, Motion, Sliding
from components.blast.view import Briefing, View
from components.common import Dice
from game.ai.blast.board import board_of, cell_set
from game.ai.blast.levels import Level
from game.ai.blast.outlook import THOUGHT, Outlook, outlook_of, with_margin
from game.ai.blast.routes import Gait, Routes
from systems.blast.rules.danger import Forecast, Spell
from systems.blast.rules.layout import cells_between, layout_of
from systems.dice import roll

Bombs = tuple[tuple[Bomb, Motion | None], ...]
Mech = tuple[Body, Gear]

MARGIN = 4  # beats that it likes to have in hand when it leaves a cell that will burn
NEAR = 8  # cells, within which another mech matters
CUT_OFF = 4  # cells that an enemy is expected to run in order to shut a way out


class Picture:
    def __init__(self, briefing: Briefing, view: View, body: Body, level: Level, seed: int) -> None:
        self.briefing, self.view, self.body, self.level = briefing, view, body, level
        self.gear, self.layout, teams = view.gear[view.seat], layout_of(briefing.arena), briefing.teams
        self.board = board_of(self.layout, view.ground)
        self.free = self.board.open & ~cell_set(bomb.cell for bomb, _motion in view.bombs)
        owners = [bomb.seat for bomb, _motion in view.bombs]
        self.stock = min(self.gear.bombs, level.bombs) - owners.count(view.seat)
        self.enemies: list[Mech] = []
        self.mates: list[Mech] = []
        self.rivals: list[Mech] = []  # the enemies that are near
        self._armed: list[Mech] = []
        for seat, (other, gear) in enumerate(zip(view.bodies, view.gear, strict=True)):
            if other and seat != view.seat:
                hostile = teams[seat] != teams[view.seat]
                (self.enemies if hostile else self.mates).append((other, gear))
                if cells_between(self.layout, body.cell, other.cell) <= NEAR:
                    self.rivals += [(other, gear)] * hostile
                    self._armed += [(other, gear)] * (owners.count(seat) < gear.bombs)
        self.bombs = tuple(entry for entry in view.bombs if self._has_noticed(entry[0], seed))
        self.gait = self.gait_of(body, self.gear)
        self.outlook = self.foresee(self.bombs)

    def _has_noticed(self, bomb: Bomb, seed: int) -> bool:
        soonest, latest = self.level.notice
        age = self.view.tick + self.briefing.tables.bombs.fuse - bomb.due
        if age >= latest or bomb.seat == self.view.seat:
            return True
        return age >= soonest + roll(Dice(seed, bomb.number), latest - soonest + 1)

    def gait_of(self, body: Body, gear: Gear, hopeful: bool = False) -> Gait:
        return Gait(self.board, body, gear.speed, self.briefing.tables.mechs, hopeful)

    def foresee(self, bombs: Bombs) -> Outlook:
        """With these bombs in place of those that it has noticed."""
        view = replace(self.view, bombs=bombs)
        forecast = Forecast(self.briefing, view)
        burning, barred = forecast.burning, forecast.barred
        if any(isinstance(motion, Sliding) or view.ground[bomb.cell] in ARROWS for bomb, motion in bombs):
            # The forecast has every mech stand still, but one that stops a bomb may as well step aside.
            unhindered = Forecast(self.briefing, replace(view, bodies=(None,) * len(view.bodies)))
            burning, barred = burning + unhindered.burning, barred + unhindered.barred
        if len(self.bombs) < len(self.view.bombs):
            unnoticed = [bomb for bomb, motion in self.view.bombs if (bomb, motion) not in self.bombs]
            barred += [Spell((bomb.cell,), view.tick, bomb.due) for bomb in unnoticed]
        harmful = [spell for spell in burning if spell.until > self.gear.safe_until]
        return outlook_of(view.tick, harmful, barred, forecast.walled)

    def if_planted(self, cell: int, beat: int = 0) -> Outlook:
        """A bomb that will be planted in a later beat is, to the forecast, one that lands then."""
        soon = self.view.tick + 1
        bomb = Bomb(0, self.view.seat, ALOFT if beat else cell, self.gear.range, soon + self.briefing.tables.bombs.fuse)
        return self.foresee((*self.bombs, (bomb, Flying(cell, cell, soon + beat * THOUGHT) if beat else None)))

    def if_kicked(self, heading: int, beat: int) -> Outlook:
        cell, kicked = self.body.cell + self.layout.steps[heading], self.view.tick + 1 + beat * THOUGHT
        return self.foresee(
            tuple((bomb, Sliding(heading, kicked) if bomb.cell == cell else motion) for bomb, motion in self.bombs)
        )

    def careful_routes(self, outlook: Outlook, gait: Gait, idle: int = 0) -> Routes:
        """Those with time in hand and, for a cunning bot, with no way out that another could shut first."""
        if not outlook.threatened[0]:
            return Routes(self.board, outlook, gait, idle)
        outlook = with_margin(outlook, MARGIN)
        for body, gear in self._armed if self.level.cunning else ():
            outlook = self._cut_off(outlook, self.gait_of(body, gear, hopeful=True))
        return Routes(self.board, outlook, gait, idle)

    def _cut_off(self, outlook: Outlook, enemy: Gait) -> Outlook:
        board, shut, taken = self.board, list(outlook.shut), 1 << enemy.cell
        ways_out, free = board.beside(outlook.threatened[0]), board.open & ~shut[0]
        soonest = min(enemy.exits)
        spreads = range(soonest + 1, soonest + 1 + CUT_OFF * enemy.stride, enemy.stride)
        for beat in range(len(shut) - 1):
            if beat in spreads:
                taken |= board.beside(taken) & free
            shut[beat] |= taken & ways_out
        return outlook._replace(shut=shut)
