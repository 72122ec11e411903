"""Blast's bot."""

from msgspec.structs import replace

from components.blast.arena import CRATE, PITS, SOLID
from components.blast.commands import Controls
from components.blast.things import Bomb
from components.blast.view import Briefing, Phase, View
from components.common import Dice
from game.ai.blast.levels import Level
from systems.blast.rules.bombs import blast
from systems.blast.rules.danger import danger_map
from systems.blast.rules.layout import layout_of
from systems.dice import roll

THOUGHT = 4  # ticks between two decisions


class Bot:
    def __init__(self, level: Level | None, briefing: Briefing, seat: int, seed: int) -> None:
        self._level, self._briefing, self._seat, self._seed = level, briefing, seat, seed
        self._layout = layout_of(briefing.arena)
        self._scores: dict[int, float] = {}

    def decide(self, view: View) -> Controls:
        body, dice, self._scores = view.bodies[self._seat], Dice(self._seed + view.tick), {}
        if not body or view.phase is not Phase.FIGHT:
            return Controls()
        if not self._level:
            return Controls(roll(dice, 4), None, not roll(dice, 20))
        danger, gear = danger_map(self._briefing, view), view.gear[self._seat]
        routes = self._routes(view, body.cell, danger)
        prey = {other.cell for other in view.bodies if other and other is not body}
        for cell, (distance, _heading) in routes.items():
            if cell not in danger:
                hits = blast(self._layout, view.ground, cell, gear.range)
                worth = any(view.ground[hit] == CRATE or hit in prey for hit in hits)
                self._scores[cell] = (0.01 + worth + 3 * any(p.cell == cell for p in view.pickups)) / (2 + distance)
        if not self._scores or (body.cell not in danger and roll(dice, 100) < self._level.dawdle):
            return Controls()
        goal = self.explain()[0][0]
        if goal != body.cell:
            return Controls(routes[goal][1])
        bomb = Bomb(0, self._seat, goal, gear.range, view.tick + self._briefing.tables.bombs.fuse)
        after = danger_map(self._briefing, replace(view, bombs=(*view.bombs, (bomb, None))))
        return Controls(plant=any(cell not in after and route[0] < 7 for cell, route in routes.items()))

    def _routes(self, view: View, start: int, danger: dict[int, int]) -> dict[int, tuple[int, int | None]]:
        routes: dict[int, tuple[int, int | None]] = {start: (0, None)}
        bombs, queue = {bomb.cell for bomb, _motion in view.bombs}, [start]
        for cell in queue:
            distance, first = routes[cell]
            for heading, step in enumerate(self._layout.steps):
                near = cell + step
                if near in routes or near in bombs or view.ground[near] in SOLID + PITS or distance > 12:
                    continue
                if not danger.get(near, 0) >> 15 * distance & (1 << 36) - 1:
                    routes[near] = distance + 1, heading if first is None else first
                    queue.append(near)
        return routes

    def explain(self) -> tuple[tuple[int, float], ...]:
        return tuple(sorted(self._scores.items(), key=lambda scored: -scored[1]))

    def remember(self) -> bytes:
        return b""

    def recall(self, memory: bytes) -> None:
        """It goes by the view alone."""
