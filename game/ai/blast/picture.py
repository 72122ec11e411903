"""What one bot makes of a view, and what it expects to follow from a bomb or a kick."""

from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from components.blast.things import ALOFT, Body, Bomb, Flying, Gear, Motion, Sliding
from components.blast.view import Briefing, View
from components.common import Dice
from game.ai.blast.board import board_of, cell_set
from game.ai.blast.levels import Level
from game.ai.blast.outlook import THOUGHT, Outlook, outlook_of
from game.ai.blast.routes import Gait
from systems.blast.rules.danger import Forecast, Spell
from systems.blast.rules.layout import body_at, layout_of
from systems.dice import roll

Bombs = tuple[tuple[Bomb, Motion | None], ...]

NEAR = 8  # steps, within which another mech matters


class Mech(NamedTuple):
    seat: int
    body: Body
    gear: Gear


class Picture:
    def __init__(self, briefing: Briefing, view: View, body: Body, level: Level, seed: int) -> None:
        self.briefing, self.view, self.body, self.level = briefing, view, body, level
        self.gear, self.layout, teams = view.gear[view.seat], layout_of(briefing.arena), briefing.teams
        self.board = board = board_of(self.layout, view.ground, briefing.tables.bombs)
        self.free = board.open & ~cell_set([bomb.cell for bomb, _motion in view.bombs])
        self.stock = min(self.gear.bombs, level.bombs) - [bomb.seat for bomb, _motion in view.bombs].count(view.seat)
        around = board.flood(1 << body.cell, board.open, NEAR)
        others = [
            Mech(seat, other, view.gear[seat]) for seat, other in enumerate(view.bodies) if other and seat != view.seat
        ]
        self.near = [mech for mech in others if around >> mech.body.cell & 1]
        self.rivals = [mech for mech in self.near if teams[mech.seat] != teams[view.seat]]
        self.mates = [mech for mech in others if teams[mech.seat] == teams[view.seat]]
        self.prey = cell_set([mech.body.cell for mech in others if teams[mech.seat] != teams[view.seat]])
        self.bombs = tuple([entry for entry in view.bombs if self._has_noticed(entry[0], seed)])
        self.gait = self.gait_of(body, self.gear)

    def _has_noticed(self, bomb: Bomb, seed: int) -> bool:
        soonest, latest = self.level.notice
        age = self.view.tick + self.briefing.tables.bombs.fuse - bomb.due
        if not latest or age >= latest or bomb.seat == self.view.seat:
            return True
        return age >= soonest + roll(Dice(seed, bomb.number), latest - soonest + 1)

    def gait_of(self, body: Body, gear: Gear, hopeful: bool = False) -> Gait:
        return Gait(self.board, body, gear.speed, self.briefing.tables.mechs, hopeful)

    def gait_from(self, cell: int) -> Gait:
        """Its own, once it has got there."""
        return self.gait_of(body_at(self.layout, cell), self.gear)

    @cached_property
    def outlook(self) -> Outlook:
        """If nobody acts."""
        return self.foresee(self.bombs)

    def foresee(self, bombs: Bombs, alone: bool = False, all_walls: bool = False) -> Outlook:
        """With these bombs for those that it has noticed. If they are `alone`, no mech stops one that slides.

        Like a player, it heeds a wall once the shadow shows. Bots that heed `all_walls` just queue for the last cell.
        """
        view = self.view
        bodies = (None,) * len(view.bodies) if alone else view.bodies
        forecast = Forecast(self.briefing, replace(view, bombs=bombs, bodies=bodies), all_walls)
        barred = forecast.barred
        if len(self.bombs) < len(view.bombs):
            unnoticed = [bomb for bomb, motion in view.bombs if (bomb, motion) not in self.bombs]
            barred += [Spell((bomb.cell,), view.tick, bomb.due) for bomb in unnoticed]
        harmful, safe_until = forecast.burning, self.gear.safe_until
        if safe_until > view.tick:
            harmful = [Spell(cells, max(start, safe_until), end) for cells, start, end in harmful if end > safe_until]
        return outlook_of(view.tick, harmful, barred, forecast.walled)

    def planted(self, cell: int, beat: int = 0) -> Bombs:
        """The bombs with one more. One to be planted in a later beat is, to the forecast, one that lands then."""
        soon = self.view.tick + 1
        bomb = Bomb(0, self.view.seat, ALOFT if beat else cell, self.gear.range, soon + self.briefing.tables.bombs.fuse)
        return *self.bombs, (bomb, Flying(cell, cell, soon + beat * THOUGHT) if beat else None)

    def kicked(self, bombs: Bombs, cell: int, heading: int, beat: int) -> Bombs:
        sliding = Sliding(heading, self.view.tick + 1 + beat * THOUGHT)
        return tuple([(bomb, sliding if bomb.cell == cell else motion) for bomb, motion in bombs])
