"""What the bombs, flames and falling walls will do if nobody acts. It leaps from one event to the next."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from components.blast.arena import ARROWS, CRATE, FLOOR, ICE, MORTAR, PITS, WALL
from components.blast.tables import Tables
from components.blast.things import ALOFT, Flying, Gear, Loaded, Motion, Sliding
from components.blast.view import Briefing, Phase, View
from systems.blast.rules.bombs import blast, next_slide
from systems.blast.rules.collapse import walls_landing
from systems.blast.rules.layout import layout_of, with_cell

_MOVERS = ARROWS + MORTAR


class Spell(NamedTuple):
    """Some cells, from one tick up to the tick before another."""

    cells: Collection[int]
    start: int
    until: int


@dataclass(slots=True)
class _Bomb:
    cell: int
    range: int
    due: int
    motion: Motion | None
    since: int  # when it took its cell


def horizon(tables: Tables) -> int:
    """Ticks within which every bomb that can be foreseen has burnt out, even one planted in the coming tick."""
    bombs = tables.bombs
    return max(bombs.fuse, bombs.flight + bombs.landed_fuse) + bombs.flame + 1


def danger_map(briefing: Briefing, view: View) -> dict[int, int]:
    """For each threatened cell, a mask in which bit k means that it kills at `view.tick + k`, up to the horizon.

    A bomb that a mortar has yet to aim is left out, because the dice will choose its cell. Walls are
    expected for as long as two sides are standing now.
    """
    if view.phase is not Phase.FIGHT:
        return {}
    danger: dict[int, int] = {}
    forecast = Forecast(briefing, view)
    for cells, start, until in forecast.burning + forecast.walled:
        ticks = (1 << until - view.tick) - (1 << start - view.tick)
        for cell in cells:
            danger[cell] = danger.get(cell, 0) | ticks
    return danger


class Forecast:
    """Its steps come in the order of `schedule.FIGHT`."""

    def __init__(self, briefing: Briefing, view: View, all_walls: bool = True) -> None:
        """Without `all_walls`, it has only those whose shadows show."""
        self._layout, self._tables, self._view = layout_of(briefing.arena), briefing.tables, view
        now, self._end = view.tick, view.tick + horizon(briefing.tables) + 1
        self._ground = view.ground
        self._mechs = [body.cell if body else None for body in view.bodies]
        lit: dict[int, list[int]] = {}
        for flame in view.flames:
            lit.setdefault(flame.until, []).append(flame.cell)
        self.burning = [Spell(cells, now, until) for until, cells in lit.items()]
        self.walled: list[Spell] = []
        self.barred: list[Spell] = []  # by bombs
        self._flames = {flame.cell: flame.until for flame in view.flames}
        self._bombs = [_Bomb(bomb.cell, bomb.range, bomb.due, motion, now) for bomb, motion in view.bombs]
        self._walls: dict[int, list[int]] = {}
        rounds, fought, last = self._tables.rounds, now - view.since, self._end - 1 - view.since
        if view.verdict_at is None:
            last = last if all_walls else min(last, fought + rounds.wall_warning)
            for cell, tick in walls_landing(self._layout, rounds, fought + 1, last):
                self._walls.setdefault(view.since + tick, []).append(cell)
        self._run(now + 1)

    def _run(self, tick: int) -> None:
        stirring = tick  # the latest tick in which something may have cleared the way for a bomb on an arrow
        while tick < self._end:
            ground, changes = self._ground, len(self.barred)
            restless = [bomb for bomb in self._bombs if bomb.motion or ground[bomb.cell] in _MOVERS]
            if restless:
                self._slide(restless, tick)
                self._lob(restless, tick)
            self._burn(tick)
            for cell in self._walls.pop(tick, ()):
                self._drop_wall(cell, tick)
            stirred = tick == stirring or len(self.barred) > changes or any(map(self._flames.__contains__, self._mechs))
            stirring = self._next_event(restless)
            waits = stirred and any(not bomb.motion and ground[bomb.cell] in ARROWS for bomb in restless)
            tick = tick + 1 if waits else stirring

    def _next_event(self, restless: list[_Bomb]) -> int:
        """A flame that goes out is an event only if a bomb might slide to where its crate was."""
        ticks = [self._end, *self._walls, *[bomb.due for bomb in self._bombs]]
        for bomb in restless:
            match bomb.motion:
                case Sliding(arrives=when) | Loaded(fires=when) | Flying(lands=when):
                    ticks.append(when)
        return min(ticks + list(self._flames.values()) if restless else ticks)

    def _slide(self, restless: list[_Bomb], tick: int) -> None:
        ground, moves, taken = self._ground, [], None
        for bomb in restless:
            sliding = bomb.motion if isinstance(bomb.motion, Sliding) else None
            if sliding.arrives <= tick if sliding else ground[bomb.cell] in ARROWS:
                taken = taken or {other.cell for other in self._bombs} | self._standing(tick)
                heading = next_slide(self._layout, ground, bomb.cell, sliding.heading if sliding else None, taken)
                bomb.motion = None
                if ground[bomb.cell] in PITS:
                    self._remove(bomb, tick)
                elif heading is not None:
                    moves.append((bomb, bomb.cell + self._layout.steps[heading], heading))
        rivals = Counter(cell for _bomb, cell, _heading in moves) if len(moves) > 1 else None
        for bomb, cell, heading in moves:
            if not rivals or rivals[cell] == 1:
                self.barred.append(Spell((bomb.cell,), bomb.since, tick))
                bomb.cell, bomb.since, bomb.motion = cell, tick, Sliding(heading, tick + self._tables.bombs.slide)

    def _standing(self, tick: int) -> set[int]:
        """The cells of the mechs that will not have fallen, and so stop a sliding bomb."""
        return {
            cell
            for cell, gear in zip(self._mechs, self._view.gear, strict=True)
            if cell and self._ground[cell] != WALL and not self._has_burnt(cell, gear, tick)
        }

    def _has_burnt(self, cell: int, gear: Gear, tick: int) -> bool:
        shield, safe_until = gear.shield, max(gear.safe_until, self._view.tick + 1)
        for cells, start, until in self.burning:
            if cell in cells:
                if shield and max(start, safe_until) < until:
                    shield, safe_until = False, max(start, safe_until) + self._tables.mechs.shield_grace
                if max(start, safe_until) < min(until, tick):
                    return True
        return False

    def _lob(self, restless: list[_Bomb], tick: int) -> None:
        table = self._tables.bombs
        for bomb in restless:
            match bomb.motion:
                case None if self._ground[bomb.cell] == MORTAR:
                    bomb.motion = Loaded(tick + table.mortar_hold)
                    bomb.due = bomb.motion.fires + table.flight + table.landed_fuse
                case Loaded(fires) if fires <= tick:
                    self._remove(bomb, tick)
                case Flying(target=target, lands=lands) if lands <= tick:
                    if self._ground[target] in FLOOR + ICE and all(other.cell != target for other in self._bombs):
                        bomb.cell, bomb.since, bomb.motion = target, tick, None
                    else:
                        self._remove(bomb, tick)

    def _burn(self, tick: int) -> None:
        flames, table = self._flames, self._tables.bombs
        for cell in [cell for cell, until in flames.items() if until <= tick]:
            del flames[cell]
            if self._ground[cell] == CRATE:
                self._ground = with_cell(self._ground, cell, FLOOR)
        for bomb in [bomb for bomb in self._bombs if bomb.due <= tick]:
            self._remove(bomb, tick)
            cells = blast(self._layout, self._ground, bomb.cell, bomb.range)
            self.burning.append(Spell(cells, tick, tick + table.flame))
            flames.update(dict.fromkeys(cells, tick + table.flame))
        for bomb in self._bombs:
            if bomb.cell in flames:
                bomb.due = min(bomb.due, tick + table.chain)

    def _drop_wall(self, cell: int, tick: int) -> None:
        self._ground = with_cell(self._ground, cell, WALL)
        self.walled.append(Spell((cell,), tick, self._end))
        self._flames.pop(cell, None)
        for bomb in [bomb for bomb in self._bombs if bomb.cell == cell]:
            self._remove(bomb, tick)

    def _remove(self, bomb: _Bomb, tick: int) -> None:
        self._bombs = [other for other in self._bombs if other is not bomb]
        bomb.motion = None
        if bomb.cell != ALOFT:
            self.barred.append(Spell((bomb.cell,), bomb.since, tick))
