"""Where the player's own mech will be once a server has heard the keys that have been pressed."""

from copy import copy
from math import ceil, floor, hypot

import esper
from msgspec.structs import astuple

from components.blast.arena import PITS
from components.blast.commands import Controls
from components.blast.scene import Foreseen, Stage
from components.blast.tables import TICK_RATE
from components.blast.things import Body, Bomb
from components.blast.view import Phase, View
from components.images import Point
from components.link import Foresight
from components.scene import Clock
from systems.blast.rules.gear import improved
from systems.blast.rules.walking import walk
from systems.scene.blast.places import between, centre
from systems.scene.cues import cue
from systems.world import the

EASE, MOST_EASE = 0.15, 17  # the share of an error that goes in one tick, and the most steps


class PredictionSystem(esper.Processor):
    """Each frame it starts again from the newest view. Whatever that changes is taken up over the next few."""

    def __init__(self, seat: int) -> None:
        self._seat = seat
        self._last: tuple[int, float, Point] | None = None  # the round, the tick and the place of the frame before
        self._error: Point = 0, 0  # steps from where the mech should be to where it is drawn

    def process(self) -> None:
        stage, sight, seat = the(Stage), the(Foresight), self._seat
        view, shown = sight.view, stage.view.bodies[seat]
        if not shown or view.round != stage.view.round:
            stage.foreseen, stage.early_bombs, self._last = None, (), None
            return
        path, bombs = _play_on(stage, sight, seat) if view.bodies[seat] else ([shown], [])
        x, y = _place(path, sight.now - view.tick)
        if self._last and self._last[0] == view.round:
            (was_x, was_y), (is_x, is_y) = self._last[2], _place(path, self._last[1] - view.tick)
            self._error = _eased((self._error[0] + was_x - is_x, self._error[1] + was_y - is_y))
        else:
            self._error = 0, 0
        self._last = view.round, sight.now, (x, y)
        walking = _place(path, len(path) - 2) != _place(path, len(path) - 1)
        stage.foreseen = Foreseen(seat, path[-1], (x + self._error[0], y + self._error[1]), walking)
        self._show_bombs(stage, bombs)

    def _show_bombs(self, stage: Stage, bombs: list[Bomb]) -> None:
        drawn = {bomb.number for bomb, _motion in stage.view.bombs}
        early = tuple(bomb for bomb in bombs if bomb.seat == self._seat and bomb.number not in drawn)
        for cell in {bomb.cell for bomb in early} - {bomb.cell for bomb in stage.early_bombs}:
            cue("plant", centre(stage, cell))
        stage.early_bombs = early


def _play_on(stage: Stage, sight: Foresight, seat: int) -> tuple[list[Body], list[Bomb]]:
    """The mech at each tick from the view's on, and the bombs. Everything else is taken to stand still."""
    view: View = sight.view
    tables, body, gear = stage.briefing.tables, view.bodies[seat], view.gear[seat]
    assert body
    path, bombs, pickups = [body], [bomb for bomb, _motion in view.bombs], dict(map(astuple, view.pickups))
    controls, orders = sight.held or Controls(), list(sight.orders)
    for tick in range(view.tick + 1, ceil(sight.now) + 1):
        given = bool(orders) and orders[0].tick < tick
        controls = orders.pop(0).command if given else controls
        path.append(body := copy(body))
        if not _is_fought(stage, view, tick) or view.ground[body.cell] in PITS:
            continue
        lying = [bomb for bomb in bombs if bomb.due >= tick]
        taken = {bomb.cell for bomb in lying}
        if given and controls.plant and body.cell not in taken and sum(it.seat == seat for it in lying) < gear.bombs:
            bombs.append(Bomb(-tick, seat, body.cell, gear.range, tick + tables.bombs.fuse))
        walk(body, controls, gear.speed, stage.layout, view.ground, taken, tables.mechs)
        if kind := pickups.pop(body.cell, None):
            gear = improved(gear, kind, tables.mechs)
    return path, bombs


def _is_fought(stage: Stage, view: View, tick: int) -> bool:
    if view.phase is Phase.COUNTDOWN:
        return tick > view.since + stage.briefing.tables.rounds.countdown
    return view.phase is Phase.FIGHT and (view.verdict_at is None or tick <= view.verdict_at)


def _place(path: list[Body], ticks: float) -> Point:
    ticks = min(max(ticks, 0), len(path) - 1)
    start, end = path[floor(ticks)], path[ceil(ticks)]
    return between((start.x, start.y), (end.x, end.y), ticks % 1)


def _eased(error: Point) -> Point:
    size, ticks = hypot(*error), the(Clock).step * TICK_RATE
    left = max(size * (1 - EASE) ** ticks, size - MOST_EASE * ticks)
    return between((0, 0), error, left / size) if left > 0.5 else (0, 0)
